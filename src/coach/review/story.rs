//! A reviewed game as a whole: where it turned, and how each side played.

use std::cmp::Reverse;

use super::{MoveClass, Review, Verdict};
use crate::board::{Move, Side};
use crate::bot::people::Estimate;
use crate::coach::motifs::Motif;
use crate::coach::phase::Phase;
use crate::coach::words::{self, listed};
use crate::notation::PieceLetters;

/// A side is on top from this score on.
const ON_TOP_CP: i32 = 150;
/// The story names this many of the greatest turning points.
const TURNS_TOLD: usize = 3;
/// The story gives no rating for fewer moves than this.
const RATED_MOVES: u32 = 10;
const PHASES: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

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
    /// The mean accuracy of a side's reviewed moves in thousandths, if it has any.
    /// A move's accuracy is `2^(-loss_permille / 150)`.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        mean_accuracy(self.verdicts_of(side))
    }

    /// The mean accuracy of a side's reviewed moves in one phase, if it has any there.
    pub fn phase_accuracy(&self, side: Side, phase: Phase) -> Option<u32> {
        mean_accuracy(self.verdicts_of(side).filter(|verdict| verdict.phase == phase))
    }

    /// The rating that a side's reviewed moves suggest, if it has any.
    pub fn rating(&self, side: Side) -> Option<Estimate> {
        Some(self.raters[side].estimate()).filter(|estimate| estimate.moves > 0)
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
        for reason in self.verdicts_of(side).filter_map(|verdict| verdict.reason.as_ref()) {
            let Some(tactic) = reason.tactic else { continue };
            let counts = &mut all[tactic.motif as usize];
            if reason.is_missed() { counts.missed += 1 } else { counts.allowed += 1 }
        }
        all.retain(|it| it.missed + it.allowed > 0);
        all.sort_by_key(|it| Reverse(it.missed + it.allowed));
        all
    }

    /// The story of the reviewed moves in a few English sentences: where the game turned, and how each side played.
    pub fn story(&self) -> String {
        let sides = Side::ALL.into_iter().flat_map(|side| {
            [self.accuracy_sentence(side), self.rating_sentence(side), self.oversights_sentence(side)]
        });
        let first = [self.extent_sentence(), self.turning_points_sentence()];
        first.into_iter().chain(sides).flatten().collect::<Vec<_>>().join(" ")
    }

    /// Without it, the figures of an unfinished review would pass for the whole game's.
    fn extent_sentence(&self) -> Option<String> {
        let ply = self.verdicts.len().checked_sub(1).filter(|_| self.verdicts.len() < self.length())?;
        Some(format!(
            "The game has been reviewed only as far as move {}.",
            self.line.position(ply).ok()?.fullmove_number()
        ))
    }

    fn turning_points_sentence(&self) -> Option<String> {
        // Only the greatest so far are kept, so that the list stays small however long the game is.
        let mut plies = Vec::new();
        for ply in self.turning_points() {
            plies.push(ply);
            plies.sort_by_key(|&ply| Reverse(self.verdicts[ply].loss_permille));
            plies.truncate(TURNS_TOLD);
        }
        plies.sort_unstable();
        let numbered = |&ply: &usize| {
            let position = self.line.position(ply).ok()?;
            position.format_line(&[self.verdicts[ply].played.mv], &PieceLetters::ENGLISH).ok()
        };
        let moves: Vec<String> = plies.iter().filter_map(numbered).collect();
        (!moves.is_empty()).then(|| format!("The game turned at {}.", listed(&moves)))
    }

    fn accuracy_sentence(&self, side: Side) -> Option<String> {
        let percent = |permille: u32| (permille + 5) / 10;
        let in_phase = |phase| Some(format!("{}% in the {phase}", percent(self.phase_accuracy(side, phase)?)));
        let phases: Vec<String> = PHASES.into_iter().filter_map(in_phase).collect();
        (!phases.is_empty()).then(|| format!("{side}'s accuracy was {}.", listed(&phases)))
    }

    fn rating_sentence(&self, side: Side) -> Option<String> {
        let Estimate { rating, uncertainty, .. } =
            self.rating(side).filter(|estimate| estimate.moves >= RATED_MOVES)?;
        let [rating, uncertainty] = [rating, uncertainty].map(|points| (points + 25) / 50 * 50);
        Some(format!("{side} played like a player rated {rating}, give or take {uncertainty}."))
    }

    fn oversights_sentence(&self, side: Side) -> Option<String> {
        let repeated = self.oversights(side).into_iter().map(|it| (it.motif, it.missed + it.allowed));
        let habits: Vec<String> = (repeated.filter(|&(_, times)| times > 1))
            .map(|(motif, times)| format!("{} {}", words::motif(motif), words::times(times)))
            .collect();
        (!habits.is_empty()).then(|| format!("{side} overlooked {}.", listed(&habits)))
    }

    fn verdicts_of(&self, side: Side) -> impl Iterator<Item = &Verdict> {
        let moves_first = self.line.position(0).is_ok_and(|start| start.side_to_move() == side);
        self.verdicts.iter().skip(usize::from(!moves_first)).step_by(2).filter(|it| it.played.mv != Move::NONE)
    }
}

fn mean_accuracy<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<u32> {
    let (sum, count) = verdicts.fold((0, 0), |(sum, count), verdict| (sum + u64::from(verdict.accuracy()), count + 1));
    (sum + count / 2).checked_div(count).map(|mean| mean as u32)
}
