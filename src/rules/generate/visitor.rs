//! The visitors that receive the generator's sets of moves: they list them, count them or gather their targets.

use crate::board::cpu::Kernels;
use crate::board::{Bitboard, Move, MoveFamily, MoveWriter, Officers, PieceKind, Square};

pub(crate) trait MoveVisitor {
    /// The family's move to each of `targets`.
    fn family(&mut self, kernels: impl Kernels, family: MoveFamily, targets: Bitboard);

    /// A step of `offset` to each of `targets`, once for each choice of promotion.
    fn promotions(&mut self, offset: i32, targets: Bitboard, choices: &[PieceKind]);

    fn single(&mut self, mv: Move);

    /// The moves of one piece.
    #[inline(always)]
    fn piece(&mut self, kernels: impl Kernels, from: Square, targets: Bitboard) {
        self.family(kernels, MoveFamily::from_square(from), targets);
    }

    /// Every move of the officers to `targets`.
    fn officers(&mut self, kernels: impl Kernels, officers: Officers, occupied: Bitboard, targets: Bitboard);
}

pub(crate) struct Lister<'a, 'list>(pub &'a mut MoveWriter<'list>);

impl MoveVisitor for Lister<'_, '_> {
    #[inline(always)]
    fn family(&mut self, kernels: impl Kernels, family: MoveFamily, targets: Bitboard) {
        kernels.write_family(self.0, family, targets);
    }

    #[inline(always)]
    fn promotions(&mut self, offset: i32, targets: Bitboard, choices: &[PieceKind]) {
        for to in targets {
            for &kind in choices {
                self.0.push(Move::promoting(to.offset(-offset), to, kind));
            }
        }
    }

    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.0.push(mv);
    }

    #[inline(always)]
    fn officers(&mut self, kernels: impl Kernels, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        kernels.write_officers(self.0, officers, occupied, targets);
    }
}

pub(crate) struct Counter(pub u32);

impl MoveVisitor for Counter {
    #[inline(always)]
    fn family(&mut self, _: impl Kernels, _: MoveFamily, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, targets: Bitboard, choices: &[PieceKind]) {
        self.0 += targets.len() * choices.len() as u32;
    }

    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn officers(&mut self, kernels: impl Kernels, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        self.0 += kernels.count_moves(officers, occupied, targets);
    }
}

/// Gathers the squares that the moves go to.
pub(super) struct Targets(pub Bitboard);

impl MoveVisitor for Targets {
    #[inline(always)]
    fn family(&mut self, _: impl Kernels, _: MoveFamily, targets: Bitboard) {
        self.0 |= targets;
    }

    #[inline(always)]
    fn promotions(&mut self, _: i32, targets: Bitboard, _: &[PieceKind]) {
        self.0 |= targets;
    }

    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.0 |= mv.to().bit();
    }

    #[inline(always)]
    fn officers(&mut self, kernels: impl Kernels, officers: Officers, occupied: Bitboard, targets: Bitboard) {
        self.0 |= kernels.attacked(officers, occupied) & targets;
    }
}
