//! A piece on its square, and what it attacks from there.

use crate::board::{Bitboard, Piece, Role, Side, Square, attacks};
use crate::rules::Position;
use crate::rules::worth::piece_value;

/// A royal outranks every other piece.
const ROYAL_WORTH: i32 = 10_000;

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// What it is, and whose.
    pub piece: Piece,
    /// Where it stands.
    pub square: Square,
}

impl Placed {
    /// The piece on a square that has one.
    #[inline(never)]
    pub(super) fn on(position: &Position, square: Square) -> Self {
        Self { piece: position.piece_at(square).expect("the square is occupied"), square }
    }

    #[inline(never)]
    pub(super) fn royal(position: &Position, side: Side) -> Self {
        Self::on(position, position.king_square(side))
    }

    pub(super) fn role(self) -> Role {
        self.piece.kind.role()
    }

    pub(super) fn is_royal(self) -> bool {
        self.role() == Role::Royal
    }

    /// Its conventional worth in centipawns.
    #[inline(never)]
    pub(super) fn worth(self, position: &Position) -> i32 {
        if self.is_royal() { ROYAL_WORTH } else { piece_value(position.army(self.piece.side), self.role()) }
    }

    /// The squares that it attacks.
    pub(super) fn attacks(self, position: &Position) -> Bitboard {
        self.attacks_through(position, Bitboard::EMPTY)
    }

    /// The squares that it would attack if those in `ignored` were empty.
    #[inline(never)]
    pub(super) fn attacks_through(self, position: &Position, ignored: Bitboard) -> Bitboard {
        let side = self.piece.side;
        attacks::piece(side, position.army(side), self.role(), self.square, position.board.occupied() & !ignored)
    }

    /// The piece that it would also attack if the one on `front` were gone.
    #[inline(never)]
    pub(super) fn behind(self, position: &Position, front: Square) -> Option<Self> {
        let uncovered = self.attacks_through(position, front.bit()) & !self.attacks(position);
        (uncovered & position.board.occupied()).first().map(|square| Self::on(position, square))
    }

    /// Whether a piece of its own side guards its square, if only through an attacker.
    #[inline(never)]
    pub(super) fn is_defended(self, position: &Position) -> bool {
        let attackers = position.attackers(self.square, !self.piece.side);
        position.attackers_through(self.square, self.piece.side, position.board.occupied() & !attackers).any()
    }
}

/// The pieces on some occupied squares.
pub(super) fn pieces_on(position: &Position, squares: Bitboard) -> impl Iterator<Item = Placed> {
    squares.into_iter().map(|square| Placed::on(position, square))
}
