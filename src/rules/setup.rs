//! A position as an editor or a parser describes it, and the checks that make it a [`Position`].

use super::{Position, Rules, Wing};
use crate::board::cpu::Cpu;
use crate::board::{Army, Bitboard, Piece, PieceKind, Placement, Role, Side, Square};
use crate::error::{Error, ErrorKind, Result};

/// A position that has not been checked. Any material is allowed, as long as each side has one royal.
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
}

impl Setup {
    /// An empty board, with White to move.
    pub fn empty(rules: Rules, armies: [Army; 2]) -> Self {
        Self {
            rules,
            armies,
            squares: [None; 64],
            side_to_move: Side::White,
            castling_rooks: Bitboard::EMPTY,
            double_steps: Bitboard::FULL,
            en_passant: None,
            hands: [[0; 12]; 2],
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

    /// The position, with its counters at the start, or the reason why there is none.
    pub fn build(&self) -> Result<Position> {
        if self.rules != Rules::Sanki && self.armies != [Army::Chess; 2] {
            return Err(Error::new(ErrorKind::Unsupported, "ogi and xiongqi are played under Sanki rules only"));
        }
        let by_kind = self.squares_by_kind();
        let position = self.assemble(&by_kind);
        for side in Side::ALL {
            self.check_pieces(&position, side, &by_kind[side])?;
        }
        self.check_hands(&position)?;
        self.check_castling(&position)?;
        check_en_passant(&position)?;
        let waiting = !position.side;
        if let Some(attacker) = position.attackers(position.royals[waiting], position.side).first() {
            let message = format!("{waiting} is in check from {attacker}, but it is {}'s move", position.side);
            return Err(Error::new(ErrorKind::OpponentInCheck, message));
        }
        Ok(position)
    }

    pub(super) fn build_unchecked(&self) -> Position {
        self.assemble(&self.squares_by_kind())
    }

    /// By side and by the kind's number. Each bit of the numbers is gathered eight squares at a time.
    fn squares_by_kind(&self) -> [[Bitboard; 13]; 2] {
        let codes = self.squares.map(|piece| piece.map_or(0, |piece| piece.kind as u8 | (piece.side as u8) << 4));
        let planes: [u64; 5] = std::array::from_fn(|bit| {
            let gather = |rank: u64| (rank >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            codes.as_chunks().0.iter().rev().fold(0, |plane, &rank| plane << 8 | gather(u64::from_le_bytes(rank)))
        });
        let with_code = |code: usize| {
            Bitboard((0..5).fold(!0, |set, bit| set & if code >> bit & 1 == 1 { planes[bit] } else { !planes[bit] }))
        };
        std::array::from_fn(|side| std::array::from_fn(|kind| with_code(kind | side << 4)))
    }

    fn assemble(&self, by_kind: &[[Bitboard; 13]; 2]) -> Position {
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
            royals: board.sides.map(|own| (own & royals).first().unwrap_or(Square::at(0, 0))),
            armies: self.armies,
            side: self.side_to_move,
            skipped: self.en_passant,
            rules: self.rules,
            cpu: Cpu::detect(),
            halfmove_clock: 0,
            plies: if self.rules == Rules::Sanki { 0 } else { self.side_to_move as u32 },
        }
    }

    fn check_pieces(&self, position: &Position, side: Side, by_kind: &[Bitboard; 13]) -> Result<()> {
        let army = self.armies[side];
        // Only the army's own kinds were placed.
        let pieces = by_kind[1..].iter().fold(Bitboard::EMPTY, |pieces, &set| pieces | set);
        if let Some(square) = (pieces & !position.board.sides[side]).first()
            && let Some(piece) = self.squares[square.index()]
        {
            let (name, army) = (piece.kind.name(army), army.name());
            let message = format!("{side}'s {name} on {square} is not a piece of the {army} army");
            return Err(Error::new(ErrorKind::ForeignPiece, message));
        }
        let name = |role| army.kind(role).name(army);
        let royals = position.pieces(side, Role::Royal).len();
        if royals != 1 {
            let message = format!("{side} must have one {}, and has {royals}", name(Role::Royal));
            return Err(Error::new(ErrorKind::Kings, message));
        }
        // Only a dropped fu can stand on its own first rank.
        let barred = Bitboard::own_rank(side, 7) | Bitboard::own_rank(side, 0).when(army != Army::Ogi);
        if let Some(square) = (position.pieces(side, Role::Foot) & barred).first() {
            let message = format!("{side}'s {} on {square} is on a rank where it cannot stand", name(Role::Foot));
            return Err(Error::new(ErrorKind::PawnRank, message));
        }
        Ok(())
    }

    fn check_hands(&self, position: &Position) -> Result<()> {
        if self.hands == [[0; 12]; 2] {
            return Ok(());
        }
        if self.rules != Rules::Sanki {
            return Err(Error::new(ErrorKind::Hand, "only Sanki has pieces in hand"));
        }
        let mut total = position.board.occupied().len();
        for side in Side::ALL {
            let army = position.hand_army(side);
            for (kind, held) in PieceKind::ALL.into_iter().zip(self.hands[side]) {
                if held > 0 && !(army.has(kind) && Role::HELD.contains(&kind.role())) {
                    let message = format!("no capture can put a {} in {side}'s hand", kind.name(army));
                    return Err(Error::new(ErrorKind::Hand, message));
                }
                total += u32::from(held);
            }
        }
        if total > 64 {
            let message = format!("the board and the hands hold {total} pieces, and the limit is 64");
            return Err(Error::new(ErrorKind::Hand, message));
        }
        Ok(())
    }

    fn check_castling(&self, position: &Position) -> Result<()> {
        for rook in self.castling_rooks {
            let side = if rook.rank() < 4 { Side::White } else { Side::Black };
            let (royal, home) = (position.royals[side], Bitboard::own_rank(side, 0));
            let wing = Wing::of(royal, rook);
            let fault = if !(position.pieces(side, Role::Rook) & home).contains(rook) {
                "no rook stands there on its first rank"
            } else if !home.contains(royal) {
                "the king has left its first rank"
            } else if self.rules != Rules::Chess960 && (royal.file() != 4 || rook != wing.corner(side)) {
                "the king or the rook is not on its starting square, and the rules are not Chess960"
            } else if position.castling_rook(side, wing) != Some(rook) {
                "another rook on that wing has the right too"
            } else {
                continue;
            };
            return Err(Error::new(ErrorKind::Castling, format!("{side} cannot castle with {rook}: {fault}")));
        }
        Ok(())
    }
}

fn check_en_passant(position: &Position) -> Result<()> {
    let Some(square) = position.skipped else { return Ok(()) };
    let mover = !position.side;
    let vacated = square.bit() | square.offset(-mover.forward()).bit();
    let fault = if !Bitboard::own_rank(mover, 2).contains(square) {
        format!("with {} to move it must be on rank {}", position.side, [6, 3][position.side])
    } else if !position.pieces(mover, Role::Foot).contains(square.offset(mover.forward())) {
        let army = position.armies[mover];
        format!("{mover} has no {} on {}", army.kind(Role::Foot).name(army), square.offset(mover.forward()))
    } else if (position.board.occupied() & vacated).any() {
        "a double step would have left it and the square behind it empty".to_owned()
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::EnPassant, format!("{square} cannot be the en passant square: {fault}")))
}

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
        }
    }
}
