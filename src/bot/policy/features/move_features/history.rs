//! How the move relates to the last few moves.

use super::super::attack_maps::CLASSES;
use super::super::encoding::{bucket, combine, flag};
use super::MoveFeatures;
use crate::board::{Side, Square, attacks};

impl MoveFeatures<'_> {
    pub(super) fn nearness_to_the_last_move(&self) -> usize {
        let Some(last) = self.root.last else { return 64 };
        combine([self.it.to, self.it.mv.from()].map(|square| (square.distance(last.to).into(), 8)))
    }

    pub(super) fn reply_to_the_last_move(&self) -> usize {
        let Some(last) = self.root.last else { return 0 };
        let it = self.it;
        let takes = if it.to == last.to { 1 + usize::from(last.captured) } else { 0 };
        let menaced = last.attacks & self.root.position.occupied_by(self.root.position.side);
        let ties = [
            last.attacks.contains(it.mv.from()),
            last.attacks.contains(it.to),
            it.attacks.contains(last.to),
            (it.attacks & !it.old_attacks & menaced & !it.mv.from().bit()).any(),
            it.to == last.from || attacks::between(it.mv.from(), it.to).contains(last.from),
        ];
        combine([(combine(ties.map(flag)), 32), (takes, 3)])
    }

    pub(super) fn follow_up(&self) -> usize {
        let Some(own) = self.root.own_last else { return 0 };
        let (from, to) = (self.it.mv.from(), self.it.to);
        let ties = [
            from == own.to,
            to == own.from,
            attacks::between(from, to).contains(own.from),
            own.attacks.contains(to),
            (own.attacks & self.it.attacks & self.it.after.occupied_by(self.it.after.side)).any(),
            self.root.own_earlier.is_some_and(|earlier| earlier.to == from),
            self.it.is_capture(),
        ];
        combine(ties.map(flag))
    }

    /// Whether the same move could have been played a turn ago. What was overlooked once is overlooked again.
    pub(super) fn was_playable_before(&self) -> usize {
        let (Some(own), Some(old)) = (self.root.own_last, &self.root.old_maps) else { return 0 };
        let (from, to) = (self.it.mv.from(), self.it.to);
        let was_possible = own.before.piece_at(from).is_some()
            && [from, to].iter().all(|&square| own.before.piece_at(square) == self.root.position.piece_at(square))
            && (attacks::between(from, to) & own.before.board.occupied()).is_empty();
        let was_attacked = usize::from(old.theirs.once.contains(to));
        let history = if was_possible { 2 + was_attacked } else { usize::from(old.their_risks.contains(to)) };
        let ignored = old.our_risks & self.root.maps.our_risks & !self.it.maps.our_risks;
        combine([(history, 4), (self.it.victim, 7), flag(ignored.any())])
    }

    /// For how long the move has been there to be played.
    pub(super) fn age(&self) -> usize {
        let Some(ages) = &self.root.ages else { return 0 };
        let (from, to) = (self.it.mv.from(), self.it.to);
        let path = attacks::between(from, to) | from.bit() | to.bit();
        let age = path.into_iter().map(|square| ages[square.index()]).min().unwrap_or(0);
        let loss = bucket(self.best.score - self.it.score, [1, 30, 80, 200]);
        1 + combine([bucket(age.into(), [2, 3, 4, 5, 7, 11, 19]), self.kind(), loss, flag(self.it.gain > 50)])
    }

    pub(super) fn age_of_the_squares(&self) -> usize {
        let Some(ages) = &self.root.ages else { return 0 };
        let age = |square: Square| bucket(ages[square.index()].into(), [3, 5, 9, 15, 25]);
        1 + combine([self.class(), age(self.it.mv.from()), age(self.it.to)])
    }

    pub(super) fn after_their_piece(&self) -> usize {
        let Some(last) = self.root.last else { return 0 };
        1 + combine([(last.class, CLASSES), flag(last.captured), self.class(), self.kind()])
    }

    pub(super) fn after_own_piece(&self) -> usize {
        let Some(own) = self.root.own_last else { return 0 };
        let kind = if own.checked { 2 } else { own.captured.into() };
        1 + combine([(own.class, CLASSES), (kind, 3), self.class(), flag(self.it.kind() > 0)])
    }

    pub(super) fn nearness_to_earlier_moves(&self) -> usize {
        let Some(own) = self.root.own_last else { return 0 };
        let it = self.it;
        let [to, from] = [it.to, it.mv.from()].map(|square| (square.distance(own.to).into(), 6));
        let heading = |from: Square, to: Square| (to.file().cmp(&from.file()), to.rank().cmp(&from.rank()));
        let goes_on = heading(own.from, own.to) == heading(it.mv.from(), it.to);
        let answers = self
            .root
            .their_earlier
            .map_or(0, |earlier| if earlier.to == it.to { 2 } else { usize::from(it.attacks.contains(earlier.to)) });
        1 + combine([to, from, flag(goes_on), (answers, 3)])
    }

    pub(super) fn offset_from_the_last_move(&self) -> usize {
        let Some(last) = self.root.last else { return 0 };
        let is_copy = [(last.from, self.it.mv.from()), (last.to, self.it.to)]
            .iter()
            .all(|&(theirs, own)| theirs.relative_to(Side::Black) == own);
        if is_copy { 1 } else { 2 + combine([self.class(), self.offset_from(last.to, 4)]) }
    }

    /// What the opponent's last move changed: what it attacked, and what it left unguarded.
    pub(super) fn use_of_the_last_move(&self) -> usize {
        let Some(old) = &self.root.last_maps else { return 0 };
        let (it, maps) = (self.it, &self.root.maps);
        let (threatened, left) = (maps.our_risks & !old.our_risks, old.theirs.once & !maps.theirs.once);
        let facts = [
            threatened.any(),
            threatened.contains(it.mv.from()),
            (threatened & it.maps.our_risks).any(),
            (maps.their_risks & !old.their_risks).contains(it.to),
            left.contains(it.to),
            (left & it.attacks & it.after.occupied_by(it.after.side)).any(),
            (maps.theirs.once & !old.theirs.once).contains(it.to),
        ];
        1 + combine(facts.map(flag))
    }
}
