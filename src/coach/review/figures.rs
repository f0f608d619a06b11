//! How each side played a reviewed game, in figures.

use std::cmp::Reverse;

use super::{MoveClass, Review, Verdict};
use crate::board::{Move, Side};
use crate::bot::chances::decay;
use crate::bot::people::Estimate;
use crate::bot::{MAX_RATING, MIN_RATING};
use crate::coach::expectation::expected_permille;
use crate::coach::motifs::Motif;
use crate::coach::phase::Phase;
use crate::game::Outcome;
use crate::sort::sort_short_by_key;

/// The loss, in thousandths of a point, that halves a move's accuracy.
const HALVING_LOSS: u32 = 150;
/// The weight in the mean of a move in a level position. A move gains as much again for each `LOSS_PER_WEIGHT` lost.
const FULL_WEIGHT: u32 = 1000;
const LOSS_PER_WEIGHT: u32 = 50;
/// The weight of a move that has nothing to decide: a forced one, a book move, or one in a game that is as good as over.
const LEAST_WEIGHT: u32 = 50;
/// Fewer moves than this have no accuracy of their phase, and none in the story.
pub(super) const TELLING_MOVES: usize = 3;
/// Fewer moves than this give no rating.
const RATED_MOVES: u32 = 10;
/// The usual accuracy in thousandths at a rating of 0, and its rise for each 100 points. They were fitted to 58 games
/// between club players.
const USUAL_ACCURACY: (i32, i32) = (510, 13);
/// The rating points for each percent of accuracy. A winner is usually 10 percent ahead, and so plays 150 points higher.
const POINTS_PER_PERCENT: i32 = 15;
/// A side is on top from this score on.
const ON_TOP_CP: i32 = 150;

/// How often a side overlooked one motif.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Oversight {
    /// The motif.
    pub motif: Motif,
    /// The times that the side could have used it.
    pub missed: u32,
    /// The times that the side let its opponent use it.
    pub allowed: u32,
}

impl Review {
    /// A side's accuracy in thousandths, if it has a reviewed move. It is the mean of `2^(-loss_permille / 150)` over
    /// its moves, in which those that decided the game count the most.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        mean_accuracy(self.moves_of(side).map(|(_, verdict)| verdict))
    }

    /// A side's accuracy in one phase, if it has three reviewed moves there.
    pub fn phase_accuracy(&self, side: Side, phase: Phase) -> Option<u32> {
        let verdicts = || self.moves_of(side).map(|(_, verdict)| verdict).filter(|verdict| verdict.phase == phase);
        mean_accuracy(verdicts()).filter(|_| verdicts().count() >= TELLING_MOVES)
    }

    /// The rating that a side played like in this game, if each side has ten reviewed moves.
    ///
    /// The style of both sides' moves gives the level of the game, and accuracy moves each side above or below it. So
    /// the more accurate side is never rated lower, and nor is the winner.
    pub fn rating(&self, side: Side) -> Option<Estimate> {
        let [own, other] = [side, !side].map(|side| self.raters[side].estimate());
        if own.moves.min(other.moves) < RATED_MOVES {
            return None;
        }
        let (mut accuracy, others_accuracy) = (self.accuracy(side)?, self.accuracy(!side)?);
        let more_accurate = if accuracy > others_accuracy { side } else { !side };
        // The accuracies and the result disagree, so nothing says who played better.
        if self.ending().is_some_and(|ending| ending.outcome == Some(Outcome::Win(!more_accurate))) {
            accuracy = (accuracy + others_accuracy) / 2;
        }
        let level = (own.rating + other.rating) as i32 / 2;
        let usual = USUAL_ACCURACY.0 + USUAL_ACCURACY.1 * level / 100;
        let rating = level + POINTS_PER_PERCENT * (accuracy as i32 - usual) / 10;
        Some(Estimate { rating: rating.clamp(MIN_RATING as i32, MAX_RATING as i32) as u32, ..own })
    }

    /// The plies of the blunders, and of the mistakes that changed who was on top, in order. A side is on top from 150
    /// centipawns on.
    pub fn turning_points(&self) -> impl Iterator<Item = usize> {
        let standing = |score_cp: i32| (score_cp / ON_TOP_CP).signum();
        let turns = move |it: &Verdict| {
            it.class == MoveClass::Blunder
                || it.class == MoveClass::Mistake && standing(it.best.score_cp) != standing(it.played.score_cp)
        };
        self.verdicts.iter().enumerate().filter(move |(_, verdict)| turns(verdict)).map(|(ply, _)| ply)
    }

    /// The motifs in the reasons for a side's bad moves, the most frequent first.
    pub fn oversights(&self, side: Side) -> Vec<Oversight> {
        let mut all = Motif::ALL.map(|motif| Oversight { motif, missed: 0, allowed: 0 }).to_vec();
        for reason in self.moves_of(side).filter_map(|(_, verdict)| verdict.reason.as_ref()) {
            let Some(tactic) = reason.tactic else { continue };
            let counts = &mut all[tactic.motif as usize];
            if reason.is_missed() { counts.missed += 1 } else { counts.allowed += 1 }
        }
        all.retain(|it| it.missed + it.allowed > 0);
        sort_short_by_key(&mut all, |it| Reverse(it.missed + it.allowed));
        all
    }

    /// The plies and the verdicts of a side's reviewed moves.
    pub(in crate::coach) fn moves_of(&self, side: Side) -> impl Iterator<Item = (usize, &Verdict)> {
        let moves_first = self.line.position(0).is_ok_and(|start| start.side_to_move() == side);
        let own = self.verdicts.iter().enumerate().skip(usize::from(!moves_first)).step_by(2);
        own.filter(|(_, verdict)| verdict.played.mv != Move::NONE)
    }
}

/// A move's loss, or that of its class if that is more: a piece that is given away in a lost game is still a mistake.
pub(in crate::coach) fn counted_loss(verdict: &Verdict) -> u32 {
    match verdict.class {
        MoveClass::Mistake => verdict.loss_permille.max(100),
        _ => verdict.loss_permille,
    }
}

fn mean_accuracy<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<u32> {
    let (mut sum, mut weights) = (0, 0);
    for verdict in verdicts {
        let weight = u64::from(weight(verdict));
        sum += weight * u64::from(decay(counted_loss(verdict), HALVING_LOSS));
        weights += weight;
    }
    (sum + weights / 2).checked_div(weights).map(|mean| mean as u32)
}

fn weight(verdict: &Verdict) -> u32 {
    let expected = expected_permille(verdict.best.score_cp);
    let is_chosen = !verdict.marks.is_forced && !verdict.marks.is_book;
    // The variance of the result, which is highest in a level position.
    let at_stake = if is_chosen { 4 * expected * (1000 - expected) / 1000 } else { 0 };
    at_stake.max(LEAST_WEIGHT) + FULL_WEIGHT * counted_loss(verdict) / LOSS_PER_WEIGHT
}
