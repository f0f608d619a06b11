//! How the move compares with the others.

use super::super::encoding::{bucket, combine, flag, signed_bucket};
use super::MoveFeatures;

impl MoveFeatures<'_> {
    pub(super) fn loss(&self) -> usize {
        let bounds = [1, 8, 16, 25, 35, 48, 62, 80, 100, 125, 155, 190, 240, 300, 380, 480, 620, 800, 1100, 1600];
        combine([bucket(self.best.score - self.it.score, bounds), bucket(self.best.score.abs(), [200, 500])])
    }

    pub(super) fn rank(&self) -> usize {
        let better = self.all.iter().filter(|other| other.score > self.it.score).count();
        combine([bucket(better as i32, [1, 2, 3, 4, 6, 8, 11, 15, 22]), flag(self.best.is_capture())])
    }

    pub(super) fn rank_for_the_piece(&self) -> usize {
        let own = || self.all.iter().filter(|other| other.mv.from() == self.it.mv.from());
        let better = own().filter(|other| other.score > self.it.score).count();
        let safe = own().filter(|other| other.is_safe()).count();
        let is_at_risk = self.root.maps.our_risks.contains(self.it.mv.from());
        combine([(better, 4), bucket(safe as i32, [1, 2, 3, 5, 8]), flag(is_at_risk)])
    }

    pub(super) fn static_gain(&self) -> usize {
        let bounds = [8, 20, 35, 55, 80, 120, 180, 280, 420, 700];
        combine([signed_bucket(self.it.eval_after - self.root.static_eval, bounds), flag(self.it.is_capture())])
    }

    pub(super) fn material(&self) -> usize {
        let bounds = [50, 150, 350, 650];
        combine([signed_bucket(self.it.gain, bounds), signed_bucket(self.best.gain, bounds)])
    }

    /// Whether a lesser piece, or another of the same class, can go to the same square.
    pub(super) fn other_piece_to_the_square(&self) -> usize {
        let rivals = self.all.iter().filter(|other| other.to == self.it.to && other.mv.from() != self.it.mv.from());
        let least = rivals.map(|other| other.class).min().filter(|&class| class <= self.it.class);
        let rivalry = least.map_or(0, |class| 1 + usize::from(class < self.it.class));
        combine([(rivalry, 3), self.class(), flag(self.it.is_capture())])
    }

    pub(super) fn margin(&self) -> usize {
        let lead = self.best.score - self.second_score;
        let rival = if self.it.mv == self.best.mv { self.second_score } else { self.best.score };
        combine([signed_bucket(self.it.score - rival, [15, 40, 90, 200, 450]), bucket(lead, [30, 90, 250])])
    }

    /// A person picks among the captures, or among the checks.
    pub(super) fn rank_for_its_kind(&self) -> usize {
        let (mut count, mut better, mut best) = (0, 0, self.it.score);
        for other in self.all.iter().filter(|other| other.kind() == self.it.kind()) {
            (count, better, best) =
                (count + 1, better + usize::from(other.score > self.it.score), best.max(other.score));
        }
        combine([self.kind(), (better, 4), bucket(best - self.it.score, [15, 50, 120, 300]), bucket(count, [2, 4])])
    }

    pub(super) fn standing(&self) -> usize {
        combine([self.it.score, self.best.score].map(|score| signed_bucket(score, [50, 150, 300, 500, 900])))
    }

    pub(super) fn likeness_to_the_best(&self) -> usize {
        let (it, best) = (self.it, self.best);
        let ties = [
            it.mv.from() == best.mv.from(),
            it.to == best.to,
            it.class == best.class,
            (it.attacks & !it.old_attacks).contains(best.to),
            self.root.last.is_some_and(|last| last.to == best.to),
            best.is_safe(),
        ];
        combine([(combine(ties.map(flag)), 64), (best.kind(), 3)])
    }

    pub(super) fn gain_over_passing(&self) -> usize {
        let Some(passed) = self.root.after_passing else { return 0 };
        let gain = signed_bucket(self.it.score + passed.score, [10, 25, 50, 100, 200, 400]);
        1 + combine([gain, bucket(self.root.danger(), [60, 150, 400]), self.kind()])
    }
}
