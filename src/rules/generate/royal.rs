//! Moves of the king and the general, castling included.

use super::{Generator, MoveVisitor};
use crate::board::cpu::Kernels;
use crate::board::{Army, Bitboard, attacks};
use crate::rules::Castle;

impl<K: Kernels> Generator<'_, K> {
    #[inline(always)]
    pub(super) fn royal_moves(&self, visitor: &mut impl MoveVisitor) {
        let Self { position, kernels, turn, occupied, .. } = *self;
        let royal = position.royals[turn.side];
        if !self.filter.from.contains(royal) {
            return;
        }
        let reach = if self.army == Army::Xiongqi {
            attacks::rook(royal, occupied) & (attacks::king(royal) | self.enemies)
        } else {
            attacks::king(royal)
        };
        let steps = reach & self.targets;
        let rooks = self.rooks_in_sight();
        if (steps | rooks).is_empty() {
            return;
        }
        // A royal in check is taken off the board, so that a slider also attacks the squares behind it.
        let lifted = royal.bit().when(self.masks.is_check);
        let attacked = position.attack_map(kernels, turn, !turn.side, occupied ^ lifted);
        visitor.piece(kernels, royal, steps & !attacked);
        // In Chess960 the rook may be all that shields the king's landing square.
        for rook in rooks & !self.masks.orthogonal_pins {
            let castle = Castle::new(royal, rook);
            let mv = castle.to_move(position.rules);
            if (castle.clearance() & occupied | castle.royal_path() & attacked).is_empty()
                && self.filter.to.contains(mv.to())
            {
                visitor.single(mv);
            }
        }
    }

    /// The castling rooks with nothing between them and the royal.
    #[inline(always)]
    fn rooks_in_sight(&self) -> Bitboard {
        let rooks = self.position.castling_rooks(self.turn.side);
        if rooks.is_empty() || !self.filter.quiet || self.masks.is_check {
            return Bitboard::EMPTY;
        }
        rooks & attacks::rook_along_rank(self.position.royals[self.turn.side], self.occupied)
    }
}
