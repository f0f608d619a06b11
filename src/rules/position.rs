//! A legal position, and the rules that it is played under.

use std::fmt;
use std::str::FromStr;

use crate::board::cpu::Cpu;
use crate::board::{Army, Bitboard, Piece, PieceKind, Placement, Role, Side, Square};
use crate::error::{Error, ErrorKind, Result, quoted};

/// The largest half-move clock or move number. Counters stop there, so that every position can be read back.
pub const MAX_COUNTER: u32 = 1_000_000;
pub(super) const MAX_PLIES: u32 = 2 * MAX_COUNTER - 1;

pub(crate) fn check_counters(halfmove_clock: u32, plies: u32) -> Result<()> {
    if halfmove_clock > MAX_COUNTER || plies > MAX_PLIES {
        return Err(Error::new(ErrorKind::Counter, format!("a move counter is above the limit of {MAX_COUNTER}")));
    }
    Ok(())
}

/// The ply count to store. Outside Sanki it comes from a move number, so its parity is made to match the side to move.
pub(super) fn counted_plies(rules: Rules, side_to_move: Side, plies: u32) -> u32 {
    if rules == Rules::Sanki { plies } else { plies & !1 | side_to_move as u32 }
}

/// The rules that a position is played under. As text they are `fide`, `chess960` or `sanki`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Standard chess.
    Fide,
    /// Standard chess with Chess960 castling, which is written as king takes rook.
    Chess960,
    /// Any two armies, with Sanki's automatic endings.
    Sanki,
}

impl Rules {
    const fn name(self) -> &'static str {
        ["fide", "chess960", "sanki"][self as usize]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = [Self::Fide, Self::Chess960, Self::Sanki];
        all.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            Error::new(ErrorKind::InvalidArgument, format!("{} is not fide, chess960 or sanki", quoted(text)))
        })
    }
}

/// A legal position: the pieces, the side to move, the rights and the counters.
///
/// It is a small value that never changes: a move gives a new one. It reads and prints as FEN, or as FEEN for Sanki.
///
/// ```
/// use chess::Position;
///
/// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 30".parse()?;
/// assert_eq!(position.legal_moves().len(), 16);
///
/// let next = position.play(position.parse_move("Ra8")?)?;
/// assert!(next.is_checkmate());
/// assert_eq!(next.to_string(), "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 30");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    pub(crate) board: Placement,
    /// The rooks that may still castle, and the foot soldiers that may still double-step.
    pub(crate) unmoved: Bitboard,
    /// What each side has captured, by role. Kept under Sanki rules only.
    pub(crate) hands: [[u8; 8]; 2],
    pub(crate) royals: [Square; 2],
    pub(crate) armies: [Army; 2],
    pub(crate) side: Side,
    /// The en passant square: the one that a double step has just skipped, whether or not a capture is possible.
    pub(crate) skipped: Option<Square>,
    pub(crate) rules: Rules,
    /// Carried here so that no call detects the processor again, and no global remembers it.
    pub(crate) cpu: Cpu,
    pub(crate) halfmove_clock: u32,
    pub(crate) plies: u32,
}

/// The side to move, and whether the rules are Sanki's.
///
/// Inlined code that is given constants here is compiled without its branches for the other side and the other armies.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub side: Side,
    pub sanki: bool,
}

impl Turn {
    #[inline(always)]
    pub fn chess(side: Side) -> Self {
        Self { side, sanki: false }
    }

    /// Sanki's turn. Moves are generated rightly with it under any rules, since chess is one of Sanki's armies.
    #[inline(always)]
    pub fn general(side: Side) -> Self {
        Self { side, sanki: true }
    }

    #[inline(always)]
    pub fn army(self, position: &Position, side: Side) -> Army {
        if self.sanki { position.armies[side] } else { Army::Chess }
    }
}

/// Evaluates `$work` with `$turn` bound to the position's turn, compiled once for chess and once for Sanki.
macro_rules! with_turn {
    ($position:expr, |$turn:ident| $work:expr) => {
        if $position.rules == $crate::rules::Rules::Sanki {
            let $turn = $crate::rules::position::Turn { side: $position.side, sanki: true };
            $work
        } else {
            let $turn = $crate::rules::position::Turn { side: $position.side, sanki: false };
            $work
        }
    };
}
pub(super) use with_turn;

impl Position {
    /// The same position with another half-move clock, and another count of the plies played before it.
    pub fn with_counters(&self, halfmove_clock: u32, plies: u32) -> Result<Self> {
        check_counters(halfmove_clock, plies)?;
        Ok(Self { halfmove_clock, plies: counted_plies(self.rules, self.side, plies), ..*self })
    }

    /// The rules that it is played under.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The army that `side` plays.
    #[inline]
    pub fn army(&self, side: Side) -> Army {
        self.armies[side]
    }

    /// Whose move it is.
    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.board.sides[Side::Black].contains(square) { Side::Black } else { Side::White };
        let kind = self.armies[side].kind(self.board.role_on(square));
        self.board.occupied().contains(square).then_some(Piece { side, kind })
    }

    /// The squares of all the pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.board.occupied()
    }

    /// The squares on which this piece stands, whose [`len`](Bitboard::len) counts it. There are none if its side's
    /// army has no such kind.
    #[inline]
    pub fn pieces_of(&self, Piece { side, kind }: Piece) -> Bitboard {
        self.pieces(side, kind.role()).when(self.armies[side].has(kind))
    }

    /// The squares of all of a side's pieces.
    #[inline]
    pub fn occupied_by(&self, side: Side) -> Bitboard {
        self.board.sides[side]
    }

    /// A side's pieces other than its royal and its foot soldiers.
    #[inline(always)]
    pub(crate) fn officers_of(&self, side: Side) -> Bitboard {
        self.board.sides[side] & !self.board.foot & !self.royals[side].bit()
    }

    /// The square of a side's king or general.
    #[inline]
    pub fn king_square(&self, side: Side) -> Square {
        self.royals[side]
    }

    /// The square that the last move skipped, if it was a double step. No capture need be possible.
    pub fn en_passant_square(&self) -> Option<Square> {
        self.skipped
    }

    /// The plies since the last capture or move of a foot soldier.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The plies played since the start of the game, which Sanki's move cap counts.
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The move number: 1 at the start, and one more after each move of Black.
    pub fn fullmove_number(&self) -> u32 {
        (self.plies.saturating_add((!self.side) as u32) / 2 + 1).min(MAX_COUNTER)
    }

    /// How many of `kind` a Sanki side holds: droppable in an ōgi hand, inert in another army's tray.
    pub fn hand_count(&self, side: Side, kind: PieceKind) -> u8 {
        if self.hand_army(side).has(kind) { self.hands[side][kind.role() as usize] } else { 0 }
    }

    /// The army whose pieces fill a side's hand: ōgi converts what it takes, and the others keep it as it was.
    pub(crate) fn hand_army(&self, side: Side) -> Army {
        if self.armies[side] == Army::Ogi { Army::Ogi } else { self.armies[!side] }
    }

    /// The counts by role of what `side` can drop. A tray gives none.
    #[inline(always)]
    pub(crate) fn droppable(&self, side: Side) -> [u8; 8] {
        if self.armies[side] == Army::Ogi { self.hands[side] } else { [0; 8] }
    }

    #[inline(always)]
    pub(crate) fn can_drop(&self, side: Side) -> bool {
        self.droppable(side) != [0; 8]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.board.sides[side] & self.board.with_role(role)
    }

    #[inline(always)]
    pub(crate) fn castling_rooks(&self, side: Side) -> Bitboard {
        self.unmoved & Bitboard::own_rank(side, 0)
    }

    /// For code that is not hot enough to be compiled once for chess and once for Sanki.
    #[inline(always)]
    pub(super) fn turn(&self) -> Turn {
        Turn { side: self.side, sanki: self.rules == Rules::Sanki }
    }

    /// The same position, handled by another instruction set from here on.
    #[doc(hidden)]
    pub fn with_cpu(&self, cpu: Cpu) -> Self {
        Self { cpu, ..*self }
    }

    fn identity(&self) -> impl Eq + std::hash::Hash {
        let Self { board, unmoved, hands, armies, side, skipped, rules, halfmove_clock, plies, .. } = *self;
        // A FEEN keeps a double step only if it can be captured, and a position equals what its text reads as.
        let skipped = if rules == Rules::Sanki { self.legal_en_passant_square() } else { skipped };
        (board, unmoved, hands, armies, side, skipped, rules, halfmove_clock, plies)
    }
}

/// Positions are equal when everything is, counters included. [`Position::key`] is what a repetition compares.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
