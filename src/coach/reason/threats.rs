//! What a quiet move threatens, and what the best move has ready for the reply. Neither is in the search's lines: a threat
//! is met before it is carried out, and a reply that fails is not played. So each takes a short search of its own.

use super::point::Point;
use super::{Comparison, Reason, ReasonKind};
use crate::board::{Bitboard, Move, Role};
use crate::coach::analyst::Analyst;
use crate::coach::material::{MaterialGain, PAWN_CP};
use crate::coach::messages::topics::{purposes, reasons};
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::minimax::Minimax;
use crate::coach::motifs::Motif;
use crate::coach::placed::Placed;
use crate::coach::searches::Resumable;
use crate::coach::variation::{Step, Variation};
use crate::game::Game;

const PROBE_NODES: u64 = 5_000;
/// A threat is carried out within so many plies, or nobody would see it.
const THREAT_PLIES: usize = 5;
/// To ignore a threat costs at least this much.
const THREAT_CP: i32 = 150;
/// What is played within so many plies of the other line does not tell the two moves apart.
const ANYWAY_PLIES: usize = 4;

impl Comparison<'_> {
    pub fn with_threats(mut self, analyst: &mut Analyst<'_>) -> Resumable<Self> {
        if self.best.mate_in > 0 || self.played.mate_in < 0 {
            return Ok(self);
        }
        let analyst = &mut analyst.within(PROBE_NODES);
        let steps = [(self.best_line.step(0), self.best.score_cp), (self.played_line.step(1), -self.played.score_cp)];
        let mut threats = [None, None];
        for (step, score_cp) in steps {
            if let Some(step) = step.filter(|it| !(it.is_taken() || it.ply == 1 && it.before.is_check())) {
                threats[step.ply] = threat_of(analyst, step, score_cp)?;
            }
        }
        self.threats = threats;
        self.parry = self.search_parry(analyst)?;
        Ok(self)
    }

    /// The answer to the played move's reply, were it made after the best move.
    fn search_parry(&self, analyst: &mut Analyst<'_>) -> Resumable<Option<Move>> {
        let [played, best] = self.first_steps();
        let Some(reply) = played.reply().filter(|it| !played.is_taken() && best.after.is_legal(it.mv)) else {
            return Ok(None);
        };
        if best.reply().is_some_and(|it| it.mv == reply.mv) {
            return Ok(best.follow_up().map(|it| it.mv));
        }
        let board = best.after.with_move(reply.mv);
        board.has_legal_move().then(|| Ok(analyst.best(&Game::new(board))?.mv)).transpose()
    }

    /// The reply or the best move makes a threat that the other line does not have.
    pub fn quiet_threat(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let is_soon_in = |line: &Variation, step: Step<'_>| {
            line.steps().take(ANYWAY_PLIES).any(|it| it.mv == step.mv && it.side() == step.side())
        };
        let allowed = || {
            let is_new = |&it: &Step<'_>| !is_soon_in(&self.best_line, it) || self.parry(true).is_some();
            let reply = played.reply().filter(|it| it.victim().is_none() && is_new(it))?;
            let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2));
            Some(
                reason
                    .saying(reasons::allows_move(NamedMove::new(reply.before, reply.mv)))
                    .saying(self.threats[1].clone()?.1),
            )
        };
        let missed = || {
            let is_made_anyway = |mv| {
                let passed = played.after.pass().filter(|it| it.is_legal(mv));
                passed.is_some_and(|it| Minimax::new(&it.with_move(mv), &[]).wins(&it, 2 * PAWN_CP))
            };
            let is_new = |it: &(Move, _)| {
                best.victim().is_none() && !is_soon_in(&self.played_line, best) && !is_made_anyway(it.0)
            };
            let (_, threat) = self.threats[0].clone().filter(is_new)?;
            let reason = Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1));
            Some(reason.saying(reasons::misses_move(self.side(), NamedMove::new(best.before, best.mv))).saying(threat))
        };
        if self.best.score_cp + self.played.score_cp <= 0 {
            allowed().or_else(missed)
        } else {
            missed().or_else(allowed)
        }
    }

    /// Adds the threat of the capture that a reason names.
    pub fn with_threat(&self, reason: Reason) -> Reason {
        let step = if reason.is_missed() { self.best_line.step(0) } else { self.played_line.step(1) };
        let is_named = |it: &Step<'_>| {
            it.victim().is_some_and(|it| it.role() == Role::Foot)
                && reason.messages.last().is_some_and(|last| last.names_first(it.mv))
                && reason.line().len() == it.ply + 1
        };
        let threat = step.filter(is_named).and_then(|it| self.threats[it.ply].clone());
        reason.saying_if(threat.map(|it| it.1))
    }

    /// That the best move has an answer to the reply which the played move lacks. Unless the reason has named that reply, it
    /// must be one that a learner would worry about.
    pub fn parry(&self, is_named: bool) -> Option<Message> {
        let [played, best] = self.first_steps();
        let (reply, mv) = (played.reply()?, self.parry?);
        let line = Variation::new(best.before, &[best.mv, reply.mv, mv]).ok()?;
        let (there, answer) = (line.step(1)?, line.step(2)?);
        let least_cp = if there.is_taken() { 0 } else { answer.before.exchanged(mv) };
        let is_possible_anyway = reply.after.is_legal(mv) && reply.after.exchanged(mv) >= least_cp;
        let is_told = is_named && there.is_taken() && self.unguarded_square().is_some();
        let is_expected = best.reply().is_some_and(|it| it.mv == reply.mv);
        let is_by_best = mv.dropped().is_none() && mv.from() == best.mover().square;
        let is_advance = reply.mover().role() == Role::Foot || Bitboard::far_half(reply.side()).contains(reply.mv.to());
        let is_worth_saying = match (reply.victim(), answer.victim()) {
            // That a piece is defended goes without saying.
            (Some(_), _) if there.is_taken() || there.after.winning_capture(there.mv.to()).is_some() => false,
            (Some(_), taken) => (is_named || is_expected) && (taken.is_some() || answer.gives_check() || is_by_best),
            (None, _) if there.is_taken() => {
                is_named || is_advance || !best.before.attacked_by(self.side()).contains(reply.mv.to())
            }
            // Such a reply merely ignores what the best move attacks.
            (None, Some(_)) => false,
            (None, None) => {
                let is_active = reply.gives_check() || Point::of(reply).is_some() || self.threats[1].is_some();
                (is_named && is_active || is_expected) && !is_by_best && !best.before.is_legal(mv)
            }
        };
        let is_same = there.victim() == reply.victim() && there.gives_check() == reply.gives_check();
        (is_worth_saying
            && !is_told
            && is_same
            && !is_possible_anyway
            && !best.changes_material()
            && !played.gives_check())
        .then(|| purposes::ready_for(NamedMove::new(there.before, there.mv), NamedMove::new(answer.before, mv)))
    }
}

/// What a move would win if the other side passed, unless that is only the capture of what it attacks.
fn threat_of(analyst: &mut Analyst<'_>, step: Step<'_>, score_cp: i32) -> Resumable<Option<(Move, Message)>> {
    let Some(passed) = step.after.pass().filter(|it| it.has_legal_move()) else { return Ok(None) };
    let choice = analyst.best(&Game::new(passed))?;
    let line = Variation::new(&passed, choice.pv())?;
    let is_carried_out = step.follow_up().is_some_and(|it| it.mv == choice.mv);
    let matters = is_carried_out || choice.score_cp >= score_cp + THREAT_CP;
    let gain = MaterialGain::proved(&line, step.side()).filter(|it| it.material_cp > PAWN_CP && matters);
    let words = |gain: MaterialGain| {
        // Only checks, or a tactic with a name, leave no doubt which piece is won.
        let is_plain = |it: &Step<'_>| {
            let is_by_checks = line.steps().take(it.ply).step_by(2).all(Step::gives_check);
            is_by_checks || it.ply == 2 && gain.tactic().is_some_and(|it| it.ply == 0)
        };
        let capture = gain
            .key_move()
            .filter(|it| (2..THREAT_PLIES).contains(&it.ply) && is_plain(it) && choice.mv.promotion().is_none())?;
        let victim = Placed::on(&passed, line.origin(capture.ply, capture.victim()?.square)?);
        let (threat, named) = (NamedMove::new(&passed, choice.mv), |it| NamedPiece::new(&passed, it));
        let is_simple = victim.role() == Role::Foot
            || [victim.square, choice.mv.to()].iter().any(|&it| {
                passed.piece_at(it).is_some_and(|it| it.kind.role() != Role::Foot)
                    && passed.winning_capture(it).is_some()
            });
        // A queen is said to be won even if a lesser piece goes for it.
        let is_won = victim.role() == Role::Chief || gain.material_cp + PAWN_CP >= victim.worth(&passed);
        match gain
            .tactic()
            .filter(|it| it.motif == Motif::Fork && it.ply == 0 && it.second.is_some_and(|it| it.role() != Role::Foot))
        {
            Some(fork) => Some(purposes::threatens_fork(threat, named(fork.target?), named(fork.second?))),
            None => (is_won && !is_simple).then(|| {
                purposes::threatens_attack(
                    NamedMove::line(&passed, &line.moves()[..if capture.ply == 2 { 1 } else { capture.ply + 1 }]),
                    named(victim),
                )
            }),
        }
    };
    Ok(gain.and_then(words).map(|message| (choice.mv, message)))
}
