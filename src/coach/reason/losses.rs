//! Material that a move loses or misses. It counts only if it is proved, and if the other move does not come to the
//! same.

use super::pressure::Pressure;
use super::{Comparison, Reason, ReasonKind};
use crate::board::Side;
use crate::coach::material::{LEAST_CP, MaterialGain, NetCaptures, OFFICER_CP, quiet_points, with_captures_resolved};
use crate::coach::messages::NamedPiece;
use crate::coach::messages::topics::reasons;
use crate::coach::minimax::Minimax;
use crate::coach::variation::{Variation, is_recapture};
use crate::rules::Position;

/// A piece that the other line takes within this many plies falls whichever move is played.
const SAME_FATE_PLIES: usize = 8;

impl Comparison<'_> {
    /// What the move loses that the best one keeps.
    pub fn loss(&self) -> Option<MaterialGain> {
        let counted_from = usize::from(self.captures_as_best_does());
        let loss = MaterialGain::proved_from(&self.played_line, !self.side(), counted_from)?;
        differs(&loss, &self.best_line).then_some(loss)
    }

    /// What the best move wins that the played one does not.
    pub fn missed_gain(&self) -> Option<MaterialGain> {
        let gain = MaterialGain::proved(&self.best_line, self.side())?;
        differs(&gain, &self.played_line).then_some(gain)
    }

    /// Whether the played move takes back, or takes as much as the best one, and keeps the piece that took. Then its
    /// capture is no part of what goes wrong afterwards.
    fn captures_as_best_does(&self) -> bool {
        let [played, best] = self.first_steps();
        let worths = [played, best].map(|step| step.victim().map(|victim| victim.worth(step.before)));
        worths[0].is_some() && !played.is_taken() && (worths[0] == worths[1] || is_recapture(self.game, played.mv))
    }

    pub fn reason_of_loss(&self, loss: &MaterialGain) -> Reason {
        let kind = if self.was_threatened(loss) { ReasonKind::IgnoresThreat } else { ReasonKind::Allows };
        let reason = claim(kind, loss);
        let pressure = || Pressure::first_in(&self.played_line, 1).filter(|it| it.leads_to(loss));
        match reason.lesson().is_none().then(pressure).flatten() {
            Some(pressure) => reason.after_pressure(&pressure),
            None => reason.explained(),
        }
    }

    pub fn reason_of_miss(&self, gain: &MaterialGain) -> Reason {
        let [played, best] = self.first_steps();
        let takes_back = is_recapture(self.game, best.mv) && !is_recapture(self.game, played.mv);
        if takes_back && gain.key_move().is_some_and(|key_move| key_move.ply == 0) {
            return Reason { tactic: None, ..claim(ReasonKind::MissesRecapture, gain) }.explained();
        }
        let reason = claim(ReasonKind::Misses, gain);
        let pressure = || Pressure::first_in(&self.best_line, 0).filter(|it| it.leads_to(gain));
        let mut reason = match reason.lesson().is_none().then(pressure).flatten() {
            Some(pressure) => reason.after_pressure(&pressure),
            None => reason.explained(),
        };
        let lesser = MaterialGain::of(&self.played_line, self.side()).filter(|_| played.victim().is_some());
        if let Some(NetCaptures { won, given, promotion: None }) = lesser.map(|it| it.captures())
            && given.is_empty()
            && won.iter().eq(&played.victim())
        {
            reason.messages.insert(0, reasons::takes_less(NamedPiece::new(played.before, won[0])));
        }
        reason
    }

    /// The position after the reply, had the mover passed. There is none unless the reply was already possible, and
    /// did not depend on the move.
    pub fn reply_after_pass(&self) -> Option<Position> {
        let (played, passed) = (self.played_line.step(0)?, self.game.position().pass()?);
        let reply = played.reply().filter(|reply| reply.mv.to() != played.mover().square)?;
        let is_same =
            passed.is_legal(reply.mv) && passed.captured_role(reply.mv) == reply.before.captured_role(reply.mv);
        is_same.then(|| passed.after(reply.mv))
    }

    /// Whether the same reply would have won as much before the move, and of a piece that has not moved.
    fn was_threatened(&self, loss: &MaterialGain) -> bool {
        let [played, _] = self.first_steps();
        let moved_piece_falls =
            loss.key_move().is_some_and(|it| played.capture_of(played.mover().square) == Some(it.ply));
        let guide = self.played_line.moves().get(2..).unwrap_or_default();
        !moved_piece_falls
            && self
                .reply_after_pass()
                .is_some_and(|after| Minimax::new(&after, guide).wins(played.before, loss.least_cp()))
    }

    /// How much more material the best line has than the played one, once both are quiet. It is no proof, and only
    /// shows where to look.
    pub fn material_gap(&self) -> i32 {
        settled_gain(&self.best_line, self.side()) - settled_gain(&self.played_line, self.side())
    }
}

/// What a side has gained at the first quiet point from [`SAME_FATE_PLIES`] on, or at the line's end.
pub(super) fn settled_gain(line: &Variation, side: Side) -> i32 {
    let line = with_captures_resolved(line);
    line.gain(side, quiet_points(&line).find(|&plies| plies >= SAME_FATE_PLIES).unwrap_or(line.len()))
}

/// Whether the other line gives the winner clearly less, and not the same piece.
fn differs(gain: &MaterialGain, other: &Variation) -> bool {
    let Some(key_move) = gain.key_move() else { return false };
    let total_cp = gain.proof.gain(gain.winner, gain.proof.len());
    let anyway = MaterialGain::of(other, gain.winner);
    let settled_cp = settled_gain(other, gain.winner);
    let anyway_cp = anyway.as_ref().map_or(settled_cp, |it| it.material_cp.max(settled_cp));
    let takes_the_same = || {
        let origin = key_move.victim().and_then(|victim| gain.proof.origin(key_move.ply, victim.square));
        origin.and_then(|square| other.capture_of(square)).is_some_and(|ply| ply < SAME_FATE_PLIES)
    };
    // A piece that is traded in the other line is not lost there.
    let falls_anyway = anyway_cp >= LEAST_CP && total_cp - anyway_cp < OFFICER_CP && takes_the_same();
    total_cp - anyway_cp >= LEAST_CP && !falls_anyway
}

fn claim(kind: ReasonKind, gain: &MaterialGain) -> Reason {
    let victim = gain.key_move().and_then(|key_move| key_move.victim());
    Reason { material_cp: gain.material_cp, victim, tactic: gain.tactic(), ..Reason::new(kind, &gain.proof) }
}
