//! Who attacks what: attackers of a square, checks and pins.

use super::Position;
use super::position::{Turn, with_turn};
use crate::board::cpu::{Kernels, dispatch_to_avx2};
use crate::board::{Army, Bitboard, Officers, Side, Square, attacks};

/// What limits the moves of every piece but the royal.
#[derive(Clone, Copy, Default)]
pub(super) struct ChecksAndPins {
    pub checkers: Bitboard,
    /// The squares between the royal and the sliders that check it.
    check_rays: Bitboard,
    /// The lines from the royal to each pinner, the pinner included.
    pub pins: Bitboard,
}

impl ChecksAndPins {
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        (self.checkers | self.pins).is_empty()
    }

    /// Where a move must end: anywhere out of check, on the checker or its ray in a single check, and nowhere in a
    /// double check.
    #[inline(always)]
    pub fn check_mask(&self) -> Bitboard {
        let single = (self.checkers | self.check_rays).when(!self.checkers.several());
        if self.checkers.is_empty() { Bitboard::FULL } else { single }
    }
}

impl Position {
    /// The pieces of `side` that attack `square`, pinned or not.
    #[inline(never)]
    pub fn attackers(&self, square: Square, side: Side) -> Bitboard {
        self.attackers_through(square, side, self.board.occupied())
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.royals[self.side], !self.side)
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        with_turn!(self, |turn| self.is_exposed(turn, self.royals[self.side], self.board.occupied(), Bitboard::EMPTY))
    }

    /// Whether the mover's royal would be in check on `square`, with only `occupied` squares holding pieces and any
    /// enemy on `captured` gone.
    #[inline(always)]
    pub(crate) fn is_exposed(&self, turn: Turn, square: Square, occupied: Bitboard, captured: Bitboard) -> bool {
        let enemies = self.attacking_officers(turn, !turn.side);
        let mut is_exposed = (self.close_attackers(turn, square, !turn.side) - captured).any();
        for slider in aimed_at(square, enemies) - captured {
            is_exposed |= (attacks::between(square, slider) & occupied).is_empty();
        }
        is_exposed
    }

    /// The pieces of `side` that alone shield its king or general from an enemy slider.
    pub fn pinned(&self, side: Side) -> Bitboard {
        self.checks_and_pins(Turn { side, ..self.turn() }).pins & self.board.sides[side]
    }

    /// As [`Self::attackers`], on a board where only `occupied` squares hold pieces.
    #[inline(always)]
    pub(crate) fn attackers_through(&self, square: Square, side: Side, occupied: Bitboard) -> Bitboard {
        with_turn!(self, |turn| {
            let officers = self.attacking_officers(turn, side);
            let sliders = attacks::bishop(square, occupied) & officers.diagonals
                | attacks::rook(square, occupied) & officers.orthogonals;
            (sliders | self.close_attackers(turn, square, side)) & occupied
        })
    }

    /// Every square that `side` attacks or defends, with pieces that are pinned or not.
    pub fn attacked_by(&self, side: Side) -> Bitboard {
        dispatch_to_avx2!(self.cpu, |kernels| self.attacked_with(kernels, side))
    }

    /// As [`Self::attacked_by`], for code that already has the kernels.
    #[inline(always)]
    pub(crate) fn attacked_with(&self, kernels: impl Kernels, side: Side) -> Bitboard {
        self.attack_map(kernels, self.turn(), side, self.board.occupied())
    }

    #[inline(always)]
    pub(super) fn attack_map(&self, kernels: impl Kernels, turn: Turn, side: Side, occupied: Bitboard) -> Bitboard {
        let (army, own) = (turn.army(self, side), self.board.sides[side]);
        let mut attacked = kernels.attacked(self.attacking_officers(turn, side), occupied)
            | attacks::foot(side, army, self.board.foot & own)
            | attacks::king(self.royals[side]).when(army != Army::Xiongqi);
        if army == Army::Ogi {
            for tokin in self.board.tokins & own {
                attacked |= attacks::tokin(side, tokin);
            }
        }
        attacked
    }

    #[inline(always)]
    pub(super) fn checks_and_pins(&self, turn: Turn) -> ChecksAndPins {
        let (us, royal) = (turn.side, self.royals[turn.side]);
        let enemies = self.attacking_officers(turn, !us);
        // A king can check only a general.
        let mut checkers =
            if turn.sanki { self.close_attackers(turn, royal, !us) } else { self.close_non_kings(turn, royal, !us) };
        let (mut check_rays, mut pins) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for slider in aimed_at(royal, enemies) {
            let gap = attacks::between(royal, slider);
            let blockers = gap & self.board.occupied();
            if blockers.is_empty() {
                checkers |= slider.bit();
                check_rays |= gap;
            } else if !blockers.several() && (blockers & self.board.sides[us]).any() {
                pins |= gap | slider.bit();
            }
        }
        ChecksAndPins { checkers, check_rays, pins }
    }

    /// A side's officers as attackers, among which a general is a rook.
    #[inline(always)]
    fn attacking_officers(&self, turn: Turn, side: Side) -> Officers {
        let mut officers = self.board.officers(self.board.sides[side]);
        officers.orthogonals |= self.royals[side].bit().when(turn.army(self, side) == Army::Xiongqi);
        officers
    }

    /// The attackers of `square` that cannot be blocked.
    #[inline(always)]
    fn close_attackers(&self, turn: Turn, square: Square, side: Side) -> Bitboard {
        let king = (attacks::king(square) & self.royals[side].bit()).when(turn.army(self, side) != Army::Xiongqi);
        self.close_non_kings(turn, square, side) | king & self.board.sides[side]
    }

    #[inline(always)]
    fn close_non_kings(&self, turn: Turn, square: Square, side: Side) -> Bitboard {
        let army = turn.army(self, side);
        let attackers = attacks::knight(square) & self.board.leapers
            | attacks::foot_origins(side, army, square) & self.board.foot
            | (attacks::tokin(!side, square) & self.board.tokins).when(army == Army::Ogi);
        attackers & self.board.sides[side]
    }
}

/// The sliders that would attack `square` on an empty board.
#[inline(always)]
fn aimed_at(square: Square, officers: Officers) -> Bitboard {
    attacks::rook_rays(square) & officers.orthogonals | attacks::bishop_rays(square) & officers.diagonals
}
