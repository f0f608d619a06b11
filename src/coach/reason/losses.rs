//! Material that a move loses or misses. It counts only if it is proved, and if the other move does not come to the
//! same.

use super::forcing_line::ForcingLine;
use super::hanging::{counter_capture, is_free_sacrifice, is_needless_sacrifice};
use super::point::traded_cp;
use super::{Comparison, Reason, ReasonKind};
use crate::board::Role;
use crate::coach::material::{
    LEAST_CP, MAX_PROOF_LENGTH, MaterialGain, OFFICER_CP, PAWN_CP, quiet_points, settled_gain, with_captures_resolved,
};
use crate::coach::messages::NamedPiece;
use crate::coach::messages::topics::reasons;
use crate::coach::minimax::Minimax;
use crate::coach::motifs::Motif;
use crate::coach::phase::Phase;
use crate::coach::placed::Placed;
use crate::coach::variation::{Step, Variation, is_recapture};
use crate::rules::Position;

/// A piece that the other line takes within this many plies falls whichever move is played.
const SAME_FATE_PLIES: usize = 8;
/// Material that the other line loses within this many more plies is only put off.
const LATER_PLIES: usize = 6;
/// The fall of the score that shows a pawn to be won for good.
const SURE_PAWN_CP: i32 = 130;
/// With this lead after either move, scores say little about material.
const DECIDED_CP: i32 = 330;

impl Comparison<'_> {
    /// What the move loses that the best one keeps.
    pub fn loss(&self) -> Option<MaterialGain> {
        let counted_from = usize::from(self.captures_as_best_does());
        let loss = MaterialGain::proved_from(&self.played_line, !self.side(), counted_from)?;
        (self.is_borne_out(&loss, &self.played_line, &self.best_line) && !self.best_loses_likewise(&loss))
            .then_some(loss)
    }

    /// What the best move wins that the played one does not.
    pub fn missed_gain(&self) -> Option<MaterialGain> {
        let gain = MaterialGain::proved(&self.best_line, self.side())?;
        self.is_borne_out(&gain, &self.best_line, &self.played_line).then_some(gain)
    }

    /// A proof shows that material can be won, but not that it matters. For that the lines and the scores must agree.
    fn is_borne_out(&self, gain: &MaterialGain, own: &Variation, other: &Variation) -> bool {
        let fall_cp = self.fall_cp();
        let fits = match gain.material_cp {
            // A pawn often comes back in the end, and then the score hardly falls. In an endgame a loose one
            // often falls sooner or later whatever is played.
            ..=PAWN_CP if Phase::of(self.game.position()) == Phase::Endgame => false,
            ..=PAWN_CP => {
                fall_cp >= gain.material_cp && self.material_gap() >= LEAST_CP && keeps(gain, own, MAX_PROOF_LENGTH, 0)
            }
            _ => gain.moves() <= 2 || fall_cp >= gain.material_cp / 2,
        };
        fits && differs(gain, other)
    }

    /// A sentence says "win" only where a longer search would hardly count otherwise. Its own line must give nothing back
    /// soon, and the score must fall by all of it if it is a mere pawn, or takes long in a game that is decided anyway.
    fn is_beyond_doubt(&self, gain: &MaterialGain, own: &Variation) -> bool {
        let is_decided = self.played.score_cp >= DECIDED_CP || self.best.score_cp <= -DECIDED_CP;
        let least_cp = match gain.material_cp {
            ..=PAWN_CP => SURE_PAWN_CP,
            material_cp if is_decided && gain.moves() > 2 => material_cp,
            _ => PAWN_CP,
        };
        // If the other side takes a piece elsewhere, the count depends on who runs out of captures first.
        let is_race = gain.key_move().is_some_and(|it| counter_capture(it).is_some());
        // Of two forked pieces, the defender could give up the lesser.
        let fork = gain.tactic().filter(|it| it.motif == Motif::Fork).and_then(|it| it.target.zip(it.second));
        let is_chosen = fork.zip(gain.key_move().and_then(Step::victim)).is_some_and(|((first, second), victim)| {
            let worth = |it: Placed| it.worth(own.position(0));
            second.role() != Role::Foot && worth(victim) > worth(first).min(worth(second))
        });
        // Beside a rook or more, a pawn makes no difference.
        let slack_cp = if gain.material_cp >= 5 * PAWN_CP { PAWN_CP } else { 0 };
        self.fall_cp() >= least_cp && !is_race && !is_chosen && keeps(gain, own, LATER_PLIES, slack_cp)
    }

    /// Whether the same reply takes the same piece after the best move, and wins as much.
    fn best_loses_likewise(&self, loss: &MaterialGain) -> bool {
        let ([played, best], total_cp) = (self.first_steps(), loss.proof.gain(loss.winner, loss.proof.len()));
        let reply = played.reply().filter(|reply| best.after.is_legal(reply.mv));
        reply.is_some_and(|reply| {
            let guide = &self.played_line.moves()[2..];
            Minimax::new(&best.after.with_move(reply.mv), guide).wins(best.before, total_cp.max(loss.least_cp()))
        })
    }

    /// Whether the played move takes back, or takes as much as the best one, and keeps the piece that took. Then its
    /// capture is no part of what goes wrong afterwards.
    pub(super) fn captures_as_best_does(&self) -> bool {
        let [played, best] = self.first_steps();
        let worths = [played, best].map(|step| step.victim().map(|victim| victim.worth(step.before)));
        let is_safe = !played.is_taken() && played.after.winning_capture(played.mover().square).is_none();
        worths[0].is_some() && is_safe && (worths[0] == worths[1] || is_recapture(self.game, played.mv))
    }

    /// There is none if a sentence cannot show how the material goes.
    pub fn reason_of_loss(&self, loss: &MaterialGain) -> Option<Reason> {
        let loss = &claimed(loss, &self.best_line)?;
        let kind = if self.was_threatened(loss) { ReasonKind::IgnoresThreat } else { ReasonKind::Allows };
        let forcing = ForcingLine::first_in(&self.played_line, 1).filter(|it| it.leads_to(loss));
        claim(kind, loss).shown_by(forcing, self.is_beyond_doubt(loss, &self.played_line))
    }

    /// As [`Self::reason_of_loss`].
    pub fn reason_of_miss(&self, gain: &MaterialGain) -> Option<Reason> {
        let (gain, [played, best]) = (&claimed(gain, &self.played_line)?, self.first_steps());
        // To take back wins nothing, unless the line then gains more.
        let taken_cp = best.victim().map_or(0, |victim| victim.worth(best.before));
        let is_key_move = gain.key_move()?.ply == 0;
        if is_recapture(self.game, best.mv) && (is_key_move || gain.material_cp <= taken_cp) {
            let reason = Reason { tactic: None, ..claim(ReasonKind::MissesRecapture, gain) };
            let material_cp = if self.is_beyond_doubt(gain, &self.best_line) { reason.material_cp } else { 0 };
            return (is_key_move && !is_recapture(self.game, played.mv))
                .then(|| Reason { material_cp, ..reason }.explained());
        }
        let forcing = ForcingLine::first_in(&self.best_line, 0).filter(|it| it.leads_to(gain));
        let mut reason =
            claim(ReasonKind::Misses, gain).shown_by(forcing, self.is_beyond_doubt(gain, &self.best_line))?;
        let is_less = |victim: &Placed| !played.is_taken() && victim.worth(played.before) < gain.material_cp;
        if let Some(lesser) = played.victim().filter(is_less) {
            reason.messages.insert(0, reasons::takes_less(NamedPiece::new(played.before, lesser)));
        }
        Some(reason)
    }

    /// Whether a reason says that the reply takes a piece which the best move gives up as well.
    pub fn blames_a_shared_loss(&self, reason: &Reason) -> bool {
        let [played, best] = self.first_steps();
        let Some(reply) = played.reply().filter(|it| reason.names(it.mv)) else { return false };
        let Some(victim) = reply.victim().filter(|_| !reason.is_missed() && reason.line().len() <= 3) else {
            return false;
        };
        let worth = |it: Placed| it.worth(best.before);
        let origin = self.played_line.origin(1, victim.square);
        let same = origin
            .and_then(|it| self.best_line.step(self.best_line.capture_of(it)?))
            .filter(|it| Some(it.mv.to()) == origin);
        // Of two forked pieces, the best move may save the other.
        let like = best.reply().filter(|it| {
            victim.role() != Role::Foot && it.victim().map(worth) == Some(worth(victim)) && !best.is_taken()
        });
        let is_lost = |capture: Step<'_>| {
            let settled = self.best_line.len().min(capture.ply + 2);
            best.after.winning_capture(capture.mv.to()).is_some()
                && capture.before.exchanged(capture.mv) > traded_cp(victim)
                && self.best_line.gain(self.side(), settled) < played.variation.gain(self.side(), 1).max(0)
        };
        let is_repaid = best.victim().is_some_and(|it| worth(it) >= worth(victim));
        same.into_iter().chain(like).any(is_lost) && !is_repaid
    }

    /// The position after the reply, had the mover passed. There is none unless the reply was already possible, and
    /// did not depend on the move.
    pub fn reply_after_pass(&self) -> Option<Position> {
        let (played, passed) = (self.played_line.step(0)?, self.game.position().pass()?);
        let reply = played.reply().filter(|reply| reply.mv.to() != played.mover().square)?;
        let is_same =
            passed.is_legal(reply.mv) && passed.captured_role(reply.mv) == reply.before.captured_role(reply.mv);
        is_same.then(|| passed.with_move(reply.mv))
    }

    /// Whether the same reply would have won as much before the move, and by attacking pieces that have not moved.
    fn was_threatened(&self, loss: &MaterialGain) -> bool {
        let [played, _] = self.first_steps();
        let moved_piece_falls =
            loss.key_move().is_some_and(|it| played.capture_of(played.mover().square) == Some(it.ply));
        let guide = self.played_line.moves().get(2..).unwrap_or_default();
        let mut targets = loss.tactic().into_iter().flat_map(|it| [it.target, it.second]).flatten();
        !moved_piece_falls
            && targets.all(|it| it.piece.side != self.side() || played.before.piece_at(it.square) == Some(it.piece))
            && !played.gives_check()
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

/// Whether a line gives no more than `slack_cp` of a gain back for so many more plies, as far as it is trusted.
fn keeps(gain: &MaterialGain, line: &Variation, more_plies: usize, slack_cp: i32) -> bool {
    let line = with_captures_resolved(line);
    let total_cp = line.gain(gain.winner, gain.proof.len());
    quiet_points(&line)
        .filter(|plies| (gain.proof.len()..=gain.proof.len() + more_plies).contains(plies))
        .all(|plies| line.gain(gain.winner, plies) >= total_cp - slack_cp)
}

/// Whether the other line gives the winner clearly less, and not the same piece.
pub(super) fn differs(gain: &MaterialGain, other: &Variation) -> bool {
    let total_cp = gain.proof.gain(gain.winner, gain.proof.len());
    let anyway = MaterialGain::of(&other.prefix(MAX_PROOF_LENGTH.min(gain.proof.len() + LATER_PLIES)), gain.winner);
    let settled_cp = settled_gain(other, gain.winner);
    let anyway_cp = anyway.as_ref().map_or(settled_cp, |it| it.material_cp.max(settled_cp));
    // If an officer goes either way, a pawn more or less is no reason to name one.
    let both_lose_officers = anyway.is_some_and(|it| it.captures().won.iter().any(|piece| piece.role() != Role::Foot));
    total_cp - anyway_cp >= if both_lose_officers { 2 * LEAST_CP } else { LEAST_CP }
        && !falls_anyway(gain, other, anyway_cp >= LEAST_CP)
}

/// Whether the other line wins the same piece about as soon, or later on if it `gains` material.
fn falls_anyway(gain: &MaterialGain, other: &Variation, gains: bool) -> bool {
    let Some(key_move) = gain.key_move() else { return true };
    let origin = key_move.victim().and_then(|victim| gain.proof.origin(key_move.ply, victim.square));
    let capture = origin.and_then(|square| other.step(other.capture_of(square)?)).filter(|it| it.ply < SAME_FATE_PLIES);
    capture.is_some_and(|capture| {
        let takes_back = capture.ply.checked_sub(1).and_then(|ply| other.step(ply)).is_some_and(Step::is_taken);
        // A piece that is traded in the other line is not lost there.
        let settled = quiet_points(other).find(|&plies| plies > capture.ply).unwrap_or(other.len());
        let is_paid_for = capture.ply > 0 && other.gain(gain.winner, settled) < 0;
        let is_traded = takes_back || is_paid_for || capture.is_taken() && capture.before.exchanged(capture.mv) <= 0;
        !is_traded && (capture.ply <= key_move.ply + 2 || gains)
    })
}

/// What a sentence claims of a gain: as little of the line as shows it. There is none if that part of it is not forced, or
/// happens in the other line too.
fn claimed(gain: &MaterialGain, other: &Variation) -> Option<MaterialGain> {
    let gain = gain.shortened().unwrap_or_else(|| MaterialGain { proof: gain.proof.prefix(gain.proof.len()), ..*gain });
    // A tally that goes on past the line which a sentence shows could not be checked.
    let is_settled = gain.settled_plies() == Some(gain.proof.len())
        || gain.captures().promotion.is_some()
        || gain.key_move().is_some_and(|it| it.ply <= 1);
    // Another defence would give up another piece.
    let gives_up_a_piece = |it: Step<'_>| {
        let is_victim = gain.key_move().is_some_and(|key_move| key_move.ply == it.ply + 1);
        let is_minor = it.mover().worth(it.after) == OFFICER_CP;
        it.side() != gain.winner
            && it.ply > 0
            && (is_minor && is_free_sacrifice(it) || is_victim && is_needless_sacrifice(it))
    };
    (is_settled
        && !gain.proof.steps().any(gives_up_a_piece)
        && !gain.is_chosen_by_loser()
        && !falls_anyway(&gain, other, false))
    .then_some(gain)
}

fn claim(kind: ReasonKind, gain: &MaterialGain) -> Reason {
    let victim = gain.key_move().and_then(|key_move| key_move.victim());
    Reason { material_cp: gain.material_cp, victim, tactic: gain.tactic(), ..Reason::new(kind, &gain.proof) }
}
