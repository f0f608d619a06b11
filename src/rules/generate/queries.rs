//! The questions that the generator answers.

use super::visitor::Targets;
use super::{Filter, Lister};
use crate::board::cpu::{Kernels, Plain, dispatch, dispatch_to_avx2};
use crate::board::{Bitboard, Move, MoveList, MoveSlots, MoveWriter};
use crate::rules::position::Turn;
use crate::rules::{Position, Rules};

impl Position {
    /// Every legal move, in an order that is the same on every platform.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_all(&mut moves);
        moves
    }

    /// Whether `mv` is one of the legal moves.
    pub fn is_legal(&self, mv: Move) -> bool {
        match self.rules {
            Rules::Sanki if mv.dropped().is_some() => self.is_legal_drop(mv),
            Rules::Sanki => self.is_well_formed(mv) && self.legal_targets(Filter::only(mv)).any(),
            _ => dispatch_to_avx2!(self.cpu, |_kernels| {
                let mut targets = Targets(Bitboard::EMPTY);
                self.generate(Plain, Turn::chess(self.side), Filter::only(mv), &mut targets);
                targets.0.any() && self.is_well_formed(mv)
            }),
        }
    }

    /// Whether a move is no drop, and names a promotion piece of the mover's army exactly if it promotes.
    #[inline(always)]
    fn is_well_formed(&self, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.to());
        if self.board.foot.contains(from) & Bitboard::own_rank(self.side, 7).contains(to) {
            self.armies[self.side].promotions().iter().any(|&kind| mv == Move::promoting(from, to, kind))
        } else {
            mv == Move::new(from, to)
        }
    }

    #[cold]
    fn is_legal_drop(&self, mv: Move) -> bool {
        let mut drops = MoveList::new();
        self.list(Filter::drops_on(mv.to().bit()), &mut drops);
        drops.contains(&mv)
    }

    /// Whether the side to move has any legal move.
    pub fn has_legal_move(&self) -> bool {
        self.legal_targets(Filter::ALL).any()
    }

    /// Replaces `moves` by all the legal moves.
    #[inline]
    pub(crate) fn list_all(&self, moves: &mut MoveList) {
        // SAFETY: it returns the number of slots that its writer has filled.
        unsafe { moves.overwrite(|slots| self.write_all(slots)) }
    }

    /// Writes all the legal moves from the first slot on, and gives their number.
    pub(crate) fn write_all(&self, slots: &mut MoveSlots) -> usize {
        if self.rules == Rules::Sanki {
            return self.write_filtered(Filter::ALL, slots);
        }
        dispatch!(self.cpu, |kernels| self.write_with(kernels, Turn::chess(self.side), Filter::ALL, slots))
    }

    /// Replaces `moves` by the legal moves that pass the filter.
    pub(crate) fn list(&self, filter: Filter, moves: &mut MoveList) {
        // SAFETY: as in `list_all`.
        unsafe { moves.overwrite(|slots| self.write_filtered(filter, slots)) }
    }

    /// As [`Self::list`], inlined so that a constant filter costs nothing in chess.
    #[inline(always)]
    pub(crate) fn list_by(&self, kernels: impl Kernels, filter: Filter, moves: &mut MoveList) {
        // SAFETY: as in `list_all`.
        unsafe {
            moves.overwrite(
                #[inline(always)]
                |slots| self.write_by(kernels, filter, slots),
            );
        }
    }

    /// The squares to which the legal moves that pass the filter go.
    #[inline(never)]
    pub(crate) fn legal_targets(&self, filter: Filter) -> Bitboard {
        let mut targets = Targets(Bitboard::EMPTY);
        self.generate(Plain, Turn::general(self.side), filter, &mut targets);
        targets.0
    }

    #[inline(always)]
    fn write_by(&self, kernels: impl Kernels, filter: Filter, slots: &mut MoveSlots) -> usize {
        if self.rules == Rules::Sanki {
            return self.write_filtered(filter, slots);
        }
        self.write_with(kernels, Turn::chess(self.side), filter, slots)
    }

    /// The one copy of the generator that serves every filter and every army.
    #[inline(never)]
    fn write_filtered(&self, filter: Filter, slots: &mut MoveSlots) -> usize {
        dispatch_to_avx2!(self.cpu, |kernels| self.write_with(kernels, Turn::general(self.side), filter, slots))
    }

    #[inline(always)]
    fn write_with(&self, kernels: impl Kernels, turn: Turn, filter: Filter, slots: &mut MoveSlots) -> usize {
        MoveWriter::fill(
            slots,
            #[inline(always)]
            |writer| self.generate(kernels, turn, filter, &mut Lister(writer)),
        )
    }
}
