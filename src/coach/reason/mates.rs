//! Mates and draws that a move allows or misses.

use super::{Comparison, Reason, ReasonKind};
use crate::board::Side;
use crate::bot::Choice;
use crate::coach::material::{MAX_PROOF_LENGTH, mating_tactic};
use crate::coach::messages::NamedMove;
use crate::coach::messages::topics::reasons;
use crate::coach::minimax::Minimax;
use crate::coach::variation::{Step, Variation};

/// A stalemate further off than this may not be forced, and a person would not foresee it.
const STALEMATE_PLIES: usize = 5;
/// A score within this of 0 may be a draw.
const DRAWN_CP: i32 = 50;

impl Comparison<'_> {
    pub fn allowed_mate(&self) -> Option<Reason> {
        let mut reason =
            mate(ReasonKind::Allows, &self.played_line, !self.side()).filter(|_| self.played.mate_in < 0)?;
        let threat =
            self.reply_after_pass().map(|after| Minimax::new(&after, &reason.line()[2..]).mates_in(reason.mate_in - 1));
        if threat == Some(true) {
            reason.kind = ReasonKind::IgnoresThreat;
        }
        Some(reason.explained())
    }

    pub fn missed_mate(&self) -> Option<Reason> {
        // A move that mates too has missed only a mate in 1.
        let is_missed = self.best.mate_in == 1 || self.best.mate_in > 0 && self.played.mate_in <= 0;
        mate(ReasonKind::Misses, &self.best_line, self.side()).filter(|_| is_missed).map(Reason::explained)
    }

    pub fn allowed_draw(&self) -> Option<Reason> {
        let line = &self.played_line;
        if line.end().is_stalemate() && line.len() <= STALEMATE_PLIES {
            return Some(Reason::new(ReasonKind::Stalemate, line).explained());
        }
        let perpetual = is_perpetual_check(self.played, line, 1).then(|| Reason::new(ReasonKind::PerpetualCheck, line));
        perpetual.map(Reason::explained).or_else(|| self.allowed_repetition())
    }

    /// The move or its reply brings a position about for the third time.
    fn allowed_repetition(&self) -> Option<Reason> {
        let is_third =
            |step: &Step<'_>| self.game.positions().iter().filter(|it| it.key() == step.after.key()).count() >= 2;
        let step =
            self.played_line.steps().take(2).find(is_third).filter(|_| self.played.score_cp.abs() <= DRAWN_CP)?;
        let message = match step.ply {
            0 => reasons::repetition(),
            _ => reasons::allows_repetition(NamedMove::new(step.before, step.mv)),
        };
        Some(Reason::new(ReasonKind::Repetition, &self.played_line.prefix(step.ply + 1)).saying(message))
    }

    pub fn missed_draw(&self) -> Option<Reason> {
        let line = &self.best_line;
        is_perpetual_check(self.best, line, 0).then(|| Reason::new(ReasonKind::MissesPerpetualCheck, line).explained())
    }
}

fn mate(kind: ReasonKind, line: &Variation, winner: Side) -> Option<Reason> {
    let mate_in = line.len().div_ceil(2) as u32;
    (line.is_mate_by(winner) && line.len() <= MAX_PROOF_LENGTH).then(|| Reason {
        mate_in,
        tactic: mating_tactic(line),
        ..Reason::new(kind, line)
    })
}

/// Whether the side that moves at ply `first` checks with every move, until a position recurs, and that draws.
fn is_perpetual_check(choice: &Choice, line: &Variation, first: usize) -> bool {
    choice.score_cp.abs() <= DRAWN_CP
        && line.steps().skip(first).step_by(2).all(|step| step.gives_check())
        && line.len() <= MAX_PROOF_LENGTH
        && line.repeats()
}
