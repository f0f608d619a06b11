//! Whether a side has the material to mate.

use crate::board::{Army, Bitboard, Role, Side};
use crate::rules::Position;

impl Position {
    /// Whether `side` could mate if the other side helped, judged by material alone.
    pub fn has_mating_material(&self, side: Side) -> bool {
        if self.is_insufficient_material() {
            return false;
        }
        if self.armies == [Army::Chess; 2] {
            return self.has_chess_mating_material(side);
        }
        let material = |side| {
            let in_hand: u32 = self.droppable(side).into_iter().map(u32::from).sum();
            self.occupied_by(side).len() - 1 + in_hand
        };
        // What the other side must own for a bare royal to mate it.
        let needed = match (self.army(side), self.army(!side)) {
            // An ōgi king drops what it captures, and any king checks a general from a diagonal neighbour.
            (Army::Ogi, _) | (Army::Chess, Army::Xiongqi) => 1,
            // A general checks a cornered king from afar, and two of the king's own pieces must close the other line.
            (Army::Xiongqi, Army::Chess | Army::Ogi) => 2,
            // Like royals never check each other.
            (Army::Chess, _) | (Army::Xiongqi, Army::Xiongqi) => u32::MAX,
        };
        material(side) > 0 || material(!side) >= needed
    }

    fn has_chess_mating_material(&self, side: Side) -> bool {
        let (board, own) = (&self.board, self.occupied_by(side) ^ self.king_square(side).bit());
        if own.is_empty() || (own & (board.foot | board.orthogonals)).any() {
            return own.any();
        }
        if (own & board.leapers).any() {
            // A lone knight needs a piece that hems the king in, and a queen there could always take the knight.
            let hemming = self.occupied_by(!side) & !self.pieces(!side, Role::Chief) & !self.king_square(!side).bit();
            return own.several() || hemming.any();
        }
        // Bishops of one colour need a piece on the other colour that cannot step into the check, as a rook could.
        let bishops = board.with_role(Role::Bishop);
        (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any() || (board.foot | board.leapers).any()
    }
}
