//! Moves of the pieces that leap or slide, and of tokins.

use super::{Generator, Sink};
use crate::board::cpu::Kernels;
use crate::board::{Bitboard, attacks};

impl<K: Kernels> Generator<'_, K> {
    #[inline(always)]
    pub(super) fn officer_moves(&self, sink: &mut impl Sink) {
        let Self { kernels, occupied, restraints, .. } = *self;
        let board = &self.position.board;
        let targets = self.targets & restraints.answers;
        sink.officers(kernels, board.officers(self.movers & !restraints.pins()), occupied, targets);
        if restraints.pins().is_empty() {
            return;
        }
        // No slide leads from one pin line to another of the same kind, so their union serves as each one's mask.
        for from in self.movers & board.diagonals & restraints.diagonal_pins {
            let along_pin = attacks::bishop(from, occupied) & restraints.diagonal_pins;
            sink.piece(kernels, from, along_pin & targets);
        }
        for from in self.movers & board.orthogonals & restraints.orthogonal_pins {
            let along_pin = attacks::rook(from, occupied) & restraints.orthogonal_pins;
            sink.piece(kernels, from, along_pin & targets);
        }
    }

    #[inline(always)]
    pub(super) fn tokin_moves(&self, sink: &mut impl Sink) {
        let restraints = self.restraints;
        for from in self.movers & self.position.board.tokins {
            let allowed = if restraints.orthogonal_pins.contains(from) {
                restraints.orthogonal_pins & attacks::rook_rays(from)
            } else if restraints.diagonal_pins.contains(from) {
                restraints.diagonal_pins & attacks::bishop_rays(from)
            } else {
                Bitboard::FULL
            };
            let targets = attacks::tokin(self.turn.side, from) & allowed & self.targets & restraints.answers;
            sink.piece(self.kernels, from, targets);
        }
    }
}
