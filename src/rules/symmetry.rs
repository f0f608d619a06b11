//! A board with its colours swapped, or seen in a mirror.

use super::position::counted_plies;
use super::{Position, Setup};
use crate::board::{Bitboard, Piece, Square};

impl Setup {
    /// The same game with the colours swapped: the ranks are reversed, and each side gets the other's pieces, army,
    /// hand, rights and turn.
    pub fn flipped(&self) -> Self {
        let ([white_army, black_army], [white_hand, black_hand]) = (self.armies, self.hands);
        let moved = self.with_squares_moved(|square| Square::at(square.file(), 7 - square.rank()));
        Self {
            armies: [black_army, white_army],
            squares: moved.squares.map(|piece| piece.map(|Piece { side, kind }| Piece { side: !side, kind })),
            side_to_move: !self.side_to_move,
            hands: [black_hand, white_hand],
            plies: counted_plies(self.rules, !self.side_to_move, self.plies),
            ..moved
        }
    }

    /// The board with its files reversed. Castling is not the same on both wings, so its rights are lost.
    pub fn mirrored(&self) -> Self {
        let moved = self.with_squares_moved(|square| Square::at(7 - square.file(), square.rank()));
        Self { castling_rooks: Bitboard::EMPTY, ..moved }
    }

    /// `opposite` is its own inverse.
    fn with_squares_moved(&self, opposite: fn(Square) -> Square) -> Self {
        Self {
            squares: std::array::from_fn(|index| self.squares[opposite(Square::wrapping(index as u32)).index()]),
            castling_rooks: self.castling_rooks.into_iter().map(opposite).collect(),
            double_steps: self.double_steps.into_iter().map(opposite).collect(),
            en_passant: self.en_passant.map(opposite),
            ..*self
        }
    }
}

impl Position {
    /// The same game with the colours swapped, as by [`Setup::flipped`].
    pub fn flipped(&self) -> Self {
        self.to_setup().flipped().build_unchecked()
    }

    /// The position with its files reversed and no castling rights, as by [`Setup::mirrored`].
    pub fn mirrored(&self) -> Self {
        self.to_setup().mirrored().build_unchecked()
    }
}
