//! The move itself.

use super::super::attack_maps::CHIEF;
use super::super::encoding::{bucket, combine, flag, signed_bucket};
use super::MoveFeatures;
use crate::board::Role;
use crate::rules::Wing;

impl MoveFeatures<'_> {
    pub(super) fn direction_and_distance(&self) -> usize {
        let (from, to) = (self.it.mv.from(), self.it.to);
        // A drop counts as a step forward.
        let ranks = if from == to { 1 } else { self.own_rank(to) - self.own_rank(from) };
        let distance = bucket(from.distance(to).into(), [2, 3, 4, 5]);
        combine([self.class(), signed_bucket(ranks, [1]), flag(from.file() == to.file()), distance])
    }

    pub(super) fn capture(&self) -> usize {
        combine([self.class(), (self.it.victim, 7), (self.it.exchange, 5)])
    }

    pub(super) fn special(&self) -> usize {
        let is_en_passant = self.it.is_capture() && self.root.position.piece_at(self.it.to).is_none();
        match (self.it.castle, self.it.mv.promotion().map(|kind| kind.role())) {
            (Some(castle), _) => 1 + usize::from(Wing::of(castle.royal_from, castle.rook_from) == Wing::Queen),
            (_, Some(Role::Chief | Role::Tokin)) => 3,
            (_, Some(_)) => 4,
            _ => 5 * usize::from(is_en_passant),
        }
    }

    pub(super) fn check(&self) -> usize {
        let (checkers, piece) = (self.it.checkers, self.it.to.bit());
        let kind = usize::from((checkers & piece).any()) + 2 * usize::from((checkers & !piece).any());
        let evasions = if kind == 0 { 0 } else { self.it.after.legal_moves().len() };
        combine([(kind, 4), bucket(evasions as i32, [1, 2, 4]), flag(self.it.is_safe())])
    }

    pub(super) fn mate(&self) -> usize {
        let (it, mates) = (self.it, self.it.checkers.any() && !self.it.after.has_legal_move());
        combine([mates, it.stalemates, it.allows_mate, it.threatens_mate, self.root.is_threatened_with_mate].map(flag))
    }

    pub(super) fn repetition(&self) -> usize {
        combine([(self.it.times_seen as usize, 3), signed_bucket(self.best.score, [80, 300])])
    }

    pub(super) fn trade(&self) -> usize {
        let is_trade = self.it.is_capture() && self.it.exchange == 2;
        let is_offer = self.it.is_safe() && self.it.maps.theirs.least_attacker(self.it.to) == self.it.class + 1;
        let kind = if is_trade { 1 } else { 3 * usize::from(is_offer) };
        let kind = if kind == 0 { 0 } else { kind + usize::from(self.it.class == CHIEF) };
        combine([(kind, 6), signed_bucket(self.root.lead, [50, 200, 500])])
    }
}
