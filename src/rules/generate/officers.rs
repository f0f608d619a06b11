//! Moves of the pieces that leap or slide, and of tokins.

use super::{Generator, MoveVisitor};
use crate::board::cpu::Kernels;
use crate::board::{Bitboard, attacks};

impl<K: Kernels> Generator<'_, K> {
    #[inline(always)]
    pub(super) fn officer_moves(&self, visitor: &mut impl MoveVisitor) {
        let Self { kernels, occupied, masks, .. } = *self;
        let board = &self.position.board;
        let targets = self.targets & masks.check_mask;
        visitor.officers(kernels, board.officers(self.movers & !masks.pins), occupied, targets);
        if masks.pins.is_empty() {
            return;
        }
        // A slider cannot get from one pin ray to another of the same kind, so the union of the rays serves as each
        // one's mask.
        for from in self.movers & board.diagonals & masks.diagonal_pins {
            let along_pin = attacks::bishop(from, occupied) & masks.diagonal_pins;
            visitor.piece(kernels, from, along_pin & targets);
        }
        for from in self.movers & board.orthogonals & masks.orthogonal_pins {
            let along_pin = attacks::rook(from, occupied) & masks.orthogonal_pins;
            visitor.piece(kernels, from, along_pin & targets);
        }
    }

    #[inline(always)]
    pub(super) fn tokin_moves(&self, visitor: &mut impl MoveVisitor) {
        let masks = self.masks;
        for from in self.movers & self.position.board.tokins {
            let allowed = if masks.orthogonal_pins.contains(from) {
                masks.orthogonal_pins & attacks::rook_rays(from)
            } else if masks.diagonal_pins.contains(from) {
                masks.diagonal_pins & attacks::bishop_rays(from)
            } else {
                Bitboard::FULL
            };
            let targets = attacks::tokin(self.turn.side, from) & allowed & self.targets & masks.check_mask;
            visitor.piece(self.kernels, from, targets);
        }
    }
}
