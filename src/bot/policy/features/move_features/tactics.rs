//! What the move risks and threatens.

use super::super::attack_maps::{AttackMap, AttackMaps, CLASSES, FOOT, ROYAL, attacks_from, attacks_through, class_on};
use super::super::encoding::{bucket, combine, flag, signed_bucket};
use super::super::shots::Shots;
use super::MoveFeatures;
use crate::board::{Bitboard, attacks};
use crate::rules::Position;

impl MoveFeatures<'_> {
    /// How hard the reply that punishes the move is to see.
    pub(super) fn refutation(&self) -> usize {
        let Some(reply) = self.it.reply.filter(|reply| reply.dropped().is_none()) else { return 0 };
        let is_old = self.root.maps.our_risks.contains(reply.to());
        let kind = if reply.to() == self.it.to { 1 } else { 2 + usize::from(is_old) };
        let distance = bucket(reply.from().distance(reply.to()).into(), [2, 3, 5]);
        combine([(kind, 4), (class_on(&self.it.after, reply.from()), CLASSES), distance])
    }

    pub(super) fn landing_attacker(&self) -> usize {
        let (maps, to) = (&self.it.maps, self.it.to);
        combine([self.class(), (maps.theirs.least_attacker(to), 7), flag(maps.ours.once.contains(to))])
    }

    pub(super) fn landing_balance(&self) -> usize {
        let (old, new, from, to) = (&self.root.maps, &self.it.maps, self.it.mv.from(), self.it.to);
        let counts = [new.ours.count(to), new.theirs.count(to), old.ours.count(from), old.theirs.count(from)];
        combine(counts.map(|count| (count, 3)))
    }

    pub(super) fn origin_attacker(&self) -> usize {
        let (maps, from) = (&self.root.maps, self.it.mv.from());
        let attacker = if self.it.mv.dropped().is_some() { 0 } else { maps.theirs.least_attacker(from) };
        combine([self.class(), (attacker, 7), flag(maps.ours.once.contains(from))])
    }

    pub(super) fn own_risks(&self) -> usize {
        let (old, new) = (&self.root.maps, &self.it.maps);
        let remaining = new.ours.greatest(new.our_risks & !self.it.to.bit());
        let flees = old.our_risks.contains(self.it.mv.from());
        combine([(old.ours.greatest(old.our_risks), 7), (remaining, 7), flag(flees)])
    }

    pub(super) fn threat(&self) -> usize {
        let new = self.it.maps.their_risks & !self.root.maps.their_risks;
        let (greatest, is_direct) = (self.it.maps.theirs.greatest(new), (new & self.it.attacks).any());
        combine([(greatest, 6), (new.len() as usize, 3), flag(is_direct), flag(self.it.is_safe())])
    }

    pub(super) fn targets(&self) -> usize {
        combine([(self.it.maps.theirs.classes(self.it.attacks), 64), flag(self.it.is_safe())])
    }

    pub(super) fn old_targets(&self) -> usize {
        self.root.maps.theirs.classes(self.it.old_attacks & !self.it.to.bit())
    }

    /// The greatest enemy that the piece aims at through another piece, and the same for the square that it leaves.
    pub(super) fn x_rays(&self) -> usize {
        let behind = |position, square, seen: Bitboard| {
            attacks_through(position, square, self.it.after.board.occupied() & !seen) & !seen
        };
        let (it, theirs) = (self.it, &self.it.maps.theirs);
        let new = behind(&it.after, it.to, it.attacks);
        let old = behind(self.root.position, it.mv.from(), it.old_attacks).when(it.mv.dropped().is_none());
        let through_enemy = (it.attacks & it.after.occupied_by(it.after.side)).any();
        combine([(theirs.greatest(new), 7), (theirs.greatest(old), 7), flag(through_enemy)])
    }

    /// The greatest attacked friends that the piece starts and stops defending.
    pub(super) fn defence(&self) -> usize {
        let (it, ours) = (self.it, &self.it.maps.ours);
        let attacked = it.maps.theirs.once & !it.to.bit() & !ours.pieces[ROYAL];
        let (gained, lost) = (it.attacks & !it.old_attacks & attacked, it.old_attacks & !it.attacks & attacked);
        let rescues = (gained & self.root.maps.our_risks).any();
        combine([(ours.greatest(gained), 7), (ours.greatest(lost), 7), flag(rescues)])
    }

    pub(super) fn king_zone_attacks(&self) -> usize {
        let zone = attacks::king(self.it.after.royals[self.it.after.side]);
        let (own, joint) = ((self.it.attacks & zone).len(), (self.it.maps.ours.twice & zone).len());
        combine([self.class(), (own as usize, 4), (joint as usize, 3)])
    }

    /// How it meets the capture that the opponent threatens.
    pub(super) fn answer_to_the_threat(&self) -> usize {
        let Some(threat) = self.root.after_passing.and_then(|passed| passed.first) else { return 0 };
        let (it, new) = (self.it, self.it.attacks & !self.it.old_attacks);
        let ways = [
            it.to == threat.from(),
            it.mv.from() == threat.to(),
            attacks::between(threat.from(), threat.to()).contains(it.to),
            new.contains(threat.to()),
            new.contains(threat.from()),
        ];
        let way = ways.iter().position(|&holds| holds).unwrap_or(ways.len());
        let is_new = self.root.last.is_some_and(|last| last.to == threat.from());
        let danger = bucket(self.root.danger(), [100, 200, 350, 600]);
        1 + combine([(way, 6), danger, flag(is_new), flag(it.reply == Some(threat)), flag(it.is_safe())])
    }

    /// What it wins if the opponent overlooks its threat.
    pub(super) fn hope(&self) -> usize {
        let Some(hope) = self.it.hope else { return 0 };
        let (gain, over_the_best) = (hope - self.it.score, hope - self.best.score);
        let size = bucket(gain, [30, 80, 150, 280, 450, 800]);
        1 + combine([
            size,
            signed_bucket(over_the_best, [60, 250, 600]),
            flag(self.it.is_safe()),
            flag(self.it.is_capture()),
        ])
    }

    pub(super) fn cost_of_the_reply(&self) -> usize {
        let Some(reply) = self.it.reply else { return 0 };
        let victim = self.it.maps.ours.greatest(reply.to().bit());
        let cost = bucket(self.it.eval_after - self.it.score, [25, 70, 150, 300, 550]);
        1 + combine([(victim, 7), cost, flag(reply.to() == self.it.to), self.kind()])
    }

    pub(super) fn pins_and_pressure(&self) -> usize {
        let (it, old, them) = (self.it, &self.root.maps, self.it.after.side);
        let (ours, theirs) = (it.after.pinned(!them), it.after.pinned(them));
        let (enemies, new) = (it.after.occupied_by(them), it.attacks & !it.old_attacks);
        let facts = [
            (theirs & !self.root.position.pinned(them)).any(),
            (theirs & new).any(),
            (self.root.position.pinned(!them) & !ours).any(),
            ours.contains(it.to),
            (new & enemies & !it.maps.theirs.once).any(),
            (new & enemies & it.maps.ours.twice & !it.maps.theirs.twice).any(),
            (enemies & it.maps.ours.once & !old.ours.once & !it.attacks).any(),
        ];
        combine(facts.map(flag))
    }

    pub(super) fn support(&self) -> usize {
        let (it, ours) = (self.it, &self.it.maps.ours);
        let loose = |map: &AttackMap| (map.officers() & !map.once).len() as i32;
        let lines_up =
            (it.attacks & ours.officers()).into_iter().any(|friend| attacks_from(&it.after, friend).contains(it.to));
        let change = signed_bucket(loose(ours) - loose(&self.root.maps.ours), [1]);
        combine([self.class(), (ours.least_attacker(it.to), 7), change, flag(lines_up)])
    }

    pub(super) fn their_shots(&self) -> usize {
        Shots::of(&self.it.after, self.it.after.side, &self.it.maps.theirs, &self.it.maps.ours)
            .since(self.root.their_shots)
    }

    pub(super) fn our_shots(&self) -> usize {
        Shots::of(&self.it.after, !self.it.after.side, &self.it.maps.ours, &self.it.maps.theirs)
            .since(self.root.our_shots)
    }

    /// The safe squares of the greatest enemy that it threatens, and its own.
    pub(super) fn flights(&self) -> usize {
        let (it, maps, them) = (self.it, &self.it.maps, self.it.after.side);
        let victim = maps.theirs.greatest(maps.their_risks & it.attacks);
        let hunted =
            victim.checked_sub(1).and_then(|class| (maps.theirs.pieces[class] & maps.their_risks & it.attacks).first());
        let open = !it.after.occupied_by(them) & !maps.ours.once;
        let theirs = hunted.map_or(0, |square| (attacks_from(&it.after, square) & open).len());
        let own = (it.attacks & !it.after.occupied_by(!them) & !maps.theirs.once).len();
        combine([(victim, 6), (theirs as usize, 4), bucket(own as i32, [1, 2, 4, 7]), flag(it.class == FOOT)])
    }

    pub(super) fn their_royals_room(&self) -> usize {
        let (it, them) = (self.it, self.it.after.side);
        let room = |position: &Position, attacked: Bitboard| {
            (attacks::king(position.royals[them]) & !position.occupied_by(them) & !attacked).len() as i32
        };
        let (old, new) = (room(self.root.position, self.root.maps.ours.once), room(&it.after, it.maps.ours.once));
        combine([self.class(), (new as usize, 6), signed_bucket(new - old, [1]), flag(it.checkers.any())])
    }

    pub(super) fn space(&self) -> usize {
        let (old, new) = (&self.root.maps, &self.it.maps);
        let change = |old: Bitboard, new: Bitboard| new.len() as i32 - old.len() as i32;
        let siege = |maps: &AttackMaps, position: &Position| {
            attacks::king(position.royals[self.root.position.side]) & maps.theirs.once & !maps.ours.twice
        };
        combine([
            signed_bucket(change(old.ours.once, new.ours.once), [1, 3, 6]),
            signed_bucket(change(old.theirs.once, new.theirs.once), [1, 3, 6]),
            signed_bucket(change(siege(old, self.root.position), siege(new, &self.it.after)), [1, 2]),
        ])
    }
}
