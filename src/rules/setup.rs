//! A position as an editor or a parser describes it.

use super::position::counted_plies;
use super::{Position, Rules};
use crate::board::cpu::Cpu;
use crate::board::{Army, Bitboard, Piece, PieceKind, Placement, Role, Side, Square};
use crate::error::{Error, ErrorKind, Result};

/// A position that has not been checked. Any material is allowed, as long as each side has one royal.
///
/// This is what a position editor holds. It reads and prints as FEN, or as FEEN for Sanki, legal or not.
///
/// ```
/// use chess::rules::FaultKind;
/// use chess::{Piece, Setup};
///
/// let mut setup: Setup = "8/8/8/8/8/8/4P3/4K3".parse()?;
/// assert_eq!(setup.faults()[0].kind, FaultKind::Kings);
/// assert_eq!(setup.faults()[0].to_string(), "Black must have one king, and has 0");
///
/// setup.squares[60] = Piece::from_letter('k');
/// assert_eq!(setup.build()?.to_string(), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules to play under.
    pub rules: Rules,
    /// White's army and Black's. Both are chess outside Sanki.
    pub armies: [Army; 2],
    /// The pieces, from a1 to h8.
    pub squares: [Option<Piece>; 64],
    /// Whose move it is.
    pub side_to_move: Side,
    /// The rooks that have the right to castle.
    pub castling_rooks: Bitboard,
    /// Under Sanki rules, a foot soldier on its second rank may double-step only if its square is in this set.
    pub double_steps: Bitboard,
    /// The square that the last move's double step skipped.
    pub en_passant: Option<Square>,
    /// By side, then in the order of [`PieceKind::ALL`]: the counts in the hands and trays of Sanki.
    pub hands: [[u8; 12]; 2],
    /// The plies since the last capture or move of a foot soldier.
    pub halfmove_clock: u32,
    /// The plies played before the position. Outside Sanki, `plies / 2 + 1` is the move number.
    pub plies: u32,
}

impl Setup {
    /// An empty board, with White to move.
    pub fn empty(rules: Rules, armies: [Army; 2]) -> Self {
        Self {
            rules,
            armies,
            squares: const { [None; 64] },
            side_to_move: Side::White,
            castling_rooks: Bitboard::EMPTY,
            double_steps: Bitboard::FULL,
            en_passant: None,
            hands: [[0; 12]; 2],
            halfmove_clock: 0,
            plies: 0,
        }
    }

    pub(super) fn start(rules: Rules, armies: [Army; 2]) -> Self {
        use Role::*;
        Self::with_back_rank(rules, armies, [Rook, Knight, Bishop, Chief, Royal, Bishop, Knight, Rook])
    }

    /// The numbering is Scharnagl's: the digits of the number place the bishops, the queen and then the knights.
    pub(super) fn chess960(number: u32) -> Result<Self> {
        if number >= 960 {
            let message = format!("Chess960 start positions are numbered 0 to 959, not {number}");
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        let number = number as usize;
        let (first_knight, second_knight) =
            [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)][number / 96];
        let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
        let mut rank = vec![Role::Rook, Role::Royal, Role::Rook];
        rank.insert(first_knight, Role::Knight);
        rank.insert(second_knight, Role::Knight);
        rank.insert(number / 16 % 6, Role::Chief);
        rank.insert(light.min(dark), Role::Bishop);
        rank.insert(light.max(dark), Role::Bishop);
        Ok(Self::with_back_rank(Rules::Chess960, [Army::Chess; 2], std::array::from_fn(|file| rank[file])))
    }

    #[inline(never)]
    fn with_back_rank(rules: Rules, armies: [Army; 2], roles: [Role; 8]) -> Self {
        let mut setup = Self::empty(rules, armies);
        for side in Side::ALL {
            for (file, role) in (0..).zip(roles) {
                let square = |rank| Square::at(file, rank).relative_to(side);
                setup.squares[square(0).index()] = Some(Piece { side, kind: armies[side].kind(role) });
                setup.squares[square(1).index()] = Some(Piece { side, kind: armies[side].kind(Role::Foot) });
                setup.castling_rooks |= square(0).bit().when(role == Role::Rook);
            }
        }
        setup
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        Square::all().filter(|square| self.squares[square.index()].is_some()).collect()
    }

    /// The squares that hold this piece.
    pub(crate) fn squares_of(&self, piece: Piece) -> Bitboard {
        Square::all().filter(|square| self.squares[square.index()] == Some(piece)).collect()
    }

    /// The position, or the first reason why there is none. [`Self::faults`] gives them all.
    pub fn build(&self) -> Result<Position> {
        self.check(&mut |fault| Err(fault.into_error()))
    }

    pub(crate) fn build_unchecked(&self) -> Position {
        self.assemble(&self.squares_by_kind())
    }

    /// By side and by the kind's number. The sets for number 0 share the empty squares between them.
    pub(super) fn squares_by_kind(&self) -> [[Bitboard; 13]; 2] {
        let (mut by_kind, mut bit) = ([Bitboard::EMPTY; 2 * 13], 1);
        for rank in self.squares.as_chunks::<8>().0 {
            for (file, piece) in rank.iter().enumerate() {
                let index = piece.map_or(file % 2 * 13, |piece| piece.side as usize * 13 + piece.kind as usize);
                by_kind[index].0 |= bit;
                bit <<= 1;
            }
        }
        std::array::from_fn(|side| by_kind.as_chunks().0[side])
    }

    /// The unchecked position. Pieces of another army are left out. A side with no royal is given some square that it
    /// does not occupy, so that the checks can still run.
    pub(super) fn assemble(&self, by_kind: &[[Bitboard; 13]; 2]) -> Position {
        let mut board = Placement::default();
        let mut hands = [[0; 8]; 2];
        let mut double_steps = Bitboard::EMPTY;
        for side in Side::ALL {
            let army = self.armies[side];
            for role in Role::ALL {
                let kind = army.kind(role);
                board.put(side, army, role, by_kind[side][kind as usize].when(army.has(kind)));
            }
            if self.hands[side] != [0; 12] {
                for (kind, held) in PieceKind::ALL.into_iter().zip(self.hands[side]) {
                    hands[side][kind.role() as usize] |= held;
                }
            }
            double_steps |= board.foot & board.sides[side] & Bitboard::own_rank(side, 1);
        }
        if self.rules == Rules::Sanki {
            double_steps &= self.double_steps;
        }
        let royals = board.with_role(Role::Royal);
        Position {
            board,
            unmoved: self.castling_rooks | double_steps,
            hands,
            royals: board.sides.map(|own| (own & royals).first().or((!own).first()).unwrap_or(Square::at(0, 0))),
            armies: self.armies,
            side: self.side_to_move,
            skipped: self.en_passant,
            rules: self.rules,
            cpu: Cpu::detect(),
            halfmove_clock: self.halfmove_clock,
            plies: counted_plies(self.rules, self.side_to_move, self.plies),
        }
    }
}

/// An empty board for standard chess.
impl Default for Setup {
    fn default() -> Self {
        Self::empty(Rules::Fide, [Army::Chess; 2])
    }
}

impl Position {
    /// The start of a standard game.
    pub fn start() -> Self {
        Setup::start(Rules::Fide, [Army::Chess; 2]).build_unchecked()
    }

    /// The start of a Sanki game between two armies.
    pub fn start_sanki(white: Army, black: Army) -> Self {
        Setup::start(Rules::Sanki, [white, black]).build_unchecked()
    }

    /// The Chess960 start position with this number, from 0 to 959. Number 518 is the standard array.
    pub fn start_chess960(number: u32) -> Result<Self> {
        Ok(Setup::chess960(number)?.build_unchecked())
    }

    /// The position opened for editing, with its counters.
    pub fn to_setup(&self) -> Setup {
        Setup { halfmove_clock: self.halfmove_clock, plies: self.plies, ..self.into() }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

/// The counters start again at 0. [`Position::to_setup`] keeps them.
impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let back_ranks = Bitboard::rank(0) | Bitboard::rank(7);
        Self {
            rules: position.rules,
            armies: position.armies,
            squares: std::array::from_fn(|index| position.piece_at(Square::wrapping(index as u32))),
            side_to_move: position.side,
            castling_rooks: position.unmoved & back_ranks,
            double_steps: position.unmoved & !back_ranks,
            en_passant: position.skipped,
            hands: Side::ALL.map(|side| PieceKind::ALL.map(|kind| position.hand_count(side, kind))),
            halfmove_clock: 0,
            plies: 0,
        }
    }
}
