//! A passed pawn: its path, its square and its key squares.

use crate::board::{Bitboard, Role, Side, Square, attacks};
use crate::coach::facts;
use crate::coach::variation::Variation;
use crate::rules::Position;

/// A passed pawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Passer {
    pub side: Side,
    pub square: Square,
}

impl Passer {
    /// A side's passed pawns, the most advanced first.
    pub fn all(position: &Position, side: Side) -> impl Iterator<Item = Self> + use<> {
        let passed = facts::passed_pawns(position, side);
        (1..7)
            .rev()
            .flat_map(move |rank| passed & Bitboard::own_rank(side, rank))
            .map(move |square| Self { side, square })
    }

    pub fn on(position: &Position, square: Square) -> Option<Self> {
        Self::all(position, position.piece_at(square)?.side).find(|pawn| pawn.square == square)
    }

    /// The side's most advanced pawn that [outruns the king](Self::outruns_king).
    pub fn runner(position: &Position, side: Side) -> Option<Self> {
        Self::all(position, side).find(|pawn| pawn.outruns_king(position))
    }

    /// From 0, as its side counts.
    pub fn rank(self) -> u8 {
        self.square.relative_to(self.side).rank()
    }

    pub fn is_rook_pawn(self) -> bool {
        matches!(self.square.file(), 0 | 7)
    }

    /// The square directly in front of it.
    pub fn stop_square(self) -> Square {
        self.square.offset(self.side.forward())
    }

    pub fn promotion_square(self) -> Square {
        Square::at(self.square.file(), 7).relative_to(self.side)
    }

    /// The squares that it has yet to cross.
    pub fn path(self) -> Bitboard {
        facts::front_span(self.side, self.square.bit())
    }

    /// A pawn on its first square saves a move by its double step.
    pub fn moves_to_promote(self) -> u8 {
        7 - self.rank().max(2)
    }

    /// The rule of the square: whether a king on `king` catches it, if the pawn moves first.
    pub fn has_in_square(self, king: Square) -> bool {
        king.distance(self.promotion_square()) <= self.moves_to_promote()
    }

    /// Whether its path is clear, and only a king could stop it, which is outside its square and cannot step in.
    pub fn outruns_king(self, position: &Position) -> bool {
        let king = position.king_square(!self.side);
        let steps = attacks::king(king).when(position.side != self.side);
        position.officers_of(!self.side).is_empty()
            && (self.path() & position.occupied()).is_empty()
            && !(steps | king.bit()).into_iter().any(|square| self.has_in_square(square) || square == self.square)
    }

    /// The squares from which its king wins against a lone king, whoever is to move.
    #[inline(never)]
    pub fn key_squares(self) -> Bitboard {
        let (file, rank) = (Bitboard::file(self.square.file()), |rank| Bitboard::own_rank(self.side, rank));
        let ranks = match self.rank() {
            _ if self.is_rook_pawn() => return file.beside() & (rank(6) | rank(7)),
            own @ ..4 => rank(own + 2),
            4 => rank(5) | rank(6),
            _ => rank(6) | rank(7),
        };
        (file | file.beside()) & ranks & !self.square.bit()
    }

    /// The rooks of `side` that look at it from behind, along its file.
    pub fn rooks_behind(self, position: &Position, side: Side) -> Bitboard {
        let behind = facts::front_span(!self.side, self.square.bit());
        attacks::rook(self.square, position.occupied()) & behind & position.pieces(side, Role::Rook)
    }

    /// How many ranks it advances in a line.
    pub fn progress_in(self, line: &Variation) -> u8 {
        let mut square = self.square;
        for step in line.steps() {
            if step.victim().is_some_and(|victim| victim.square == square) {
                break;
            }
            if step.mv.from() == square {
                square = step.mv.to();
                if step.mv.promotion().is_some() {
                    break;
                }
            }
        }
        square.rank().abs_diff(self.square.rank())
    }

    pub fn promotes_in(self, line: &Variation) -> bool {
        self.rank() + self.progress_in(line) == 7
    }
}
