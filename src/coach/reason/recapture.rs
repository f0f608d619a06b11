//! A capture of a piece that only seems to be defended, since taking back loses.

use super::point::{Point, traded_cp};
use super::{Comparison, Reason, ReasonKind};
use crate::board::{Move, Role};
use crate::coach::analyst::Analyst;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::purpose::Threat;
use crate::coach::risk::{mate_in_one, mate_in_two};
use crate::coach::searches::Resumable;
use crate::coach::variation::{Step, Variation};
use crate::game::Game;

/// The node limit of the search for what punishes a recapture.
const ANSWER_NODES: u64 = 10_000;

impl Comparison<'_> {
    /// The reply or the best move is such a capture.
    pub(super) fn capture_of_defended_piece(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let is_other = |step: &Step<'_>| step.victim() != played.victim();
        let is_new =
            |reply: &Step<'_>| best.reply().is_none_or(|it| it.mv != reply.mv || it.is_taken()) && !played.is_taken();
        let steps = [played.reply().filter(is_new), Some(best)];
        let step = steps.into_iter().flatten().filter(is_other).find(|&step| self.failing_recapture(step).is_some())?;
        let (victim, mv) = (NamedPiece::new(step.before, step.victim()?), NamedMove::new(step.before, step.mv));
        let (kind, message) = match step.ply {
            0 => (ReasonKind::MissesForcingMove, reasons::misses_capture(self.side(), vec![mv], victim)),
            _ => (ReasonKind::AllowsForcingMove, reasons::allows_capture(self.side(), vec![mv], victim)),
        };
        Some(Reason::new(kind, &step.variation.prefix(step.ply + 1)).saying(message))
    }

    /// Adds why the capture that a reason starts with is not answered as a learner would expect.
    pub fn with_failing_recapture(&self, reason: Reason) -> Reason {
        let step = if reason.is_missed() { self.best_line.step(0) } else { self.played_line.step(1) };
        let is_named =
            |step: &Step<'_>| reason.mate_in == 0 && reason.messages.iter().any(|it| it.names_first(step.mv));
        let message = step.filter(is_named).and_then(|step| self.failing_recapture(step));
        reason.saying_if(message)
    }

    /// Searches for the forcing move that punishes a recapture which the line declines, where nothing plainer does.
    pub fn with_answers(mut self, analyst: &mut Analyst<'_>) -> Resumable<Self> {
        for (ply, line) in [&self.best_line, &self.played_line].into_iter().enumerate() {
            let Some(step) = line.step(ply) else { continue };
            let Some(recapture) = declined_recapture(step).filter(|&it| plain_answer(step, it).is_none()) else {
                continue;
            };
            let board = step.after.with_move(recapture);
            if board.has_legal_move() {
                let answer = analyst.within(ANSWER_NODES).best(&Game::new(board))?;
                let line_cp = if ply == 0 { self.best.score_cp } else { -self.played.score_cp };
                let is_forcing = Variation::new(&board, &[answer.mv])?.step(0).is_some_and(|it| {
                    it.gives_check()
                        || it.victim().is_some_and(|it| it.role() != Role::Foot && it.square != recapture.to())
                        || Point::of(it).is_some_and(|it| {
                            !matches!(it, Point::Attack(_))
                                && !matches!(it, Point::Capture(it) if it.role() == Role::Foot)
                        })
                });
                self.answers[ply] = Some(answer.mv).filter(|_| is_forcing && answer.score_cp >= line_cp / 2);
            }
        }
        Ok(self)
    }

    fn failing_recapture(&self, step: Step<'_>) -> Option<Message> {
        let recapture = declined_recapture(step)?;
        let answer = plain_answer(step, recapture).or(self.answers[step.ply])?;
        // The line may take back later with another piece, and then nothing is wrong with that.
        let later = step.capture_of(step.mv.to()).and_then(|ply| step.variation.step(ply));
        if later.is_some_and(|it| it.mv.to() == recapture.to() && it.mv != recapture && step.after.is_legal(it.mv)) {
            return None;
        }
        let answer = NamedMove::new(&step.after.with_move(recapture), answer);
        Some(reasons::recapture_fails(NamedMove::new(step.after, recapture), answer))
    }
}

/// The obvious answer to a capture that loses material or only trades, if the line does not make it.
fn declined_recapture(step: Step<'_>) -> Option<Move> {
    let victim =
        step.victim().filter(|_| step.reply().is_some() && !step.is_taken() && !step.is_taken_after_check())?;
    step.after.cheapest_capture(step.mv.to()).filter(|_| step.before.exchanged(step.mv) <= traded_cp(victim))
}

/// The move that punishes it at once, by a mate or by winning more than was given.
fn plain_answer(step: Step<'_>, recapture: Move) -> Option<Move> {
    let board = step.after.with_move(recapture);
    let given_cp = (step.mover().worth(step.after) - step.victim()?.worth(step.before)).max(0);
    let wins_more = |it: &&Threat| it.gain_cp > given_cp && it.mv.to() != recapture.to();
    (mate_in_one(&board).or_else(|| mate_in_two(&board)))
        .or_else(|| Threat::all(&board).first().filter(wins_more).map(|it| it.mv))
}
