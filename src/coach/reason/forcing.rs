//! Reasons that claim no material: a forcing reply that the move allows, or a forcing move that was better.

use super::hanging::why_it_hangs;
use super::losses::settled_gain;
use super::pressure::{Blow, Pressure};
use super::{Comparison, Reason, ReasonKind};
use crate::board::{Role, Side};
use crate::coach::material::LEAST_CP;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::placed::Placed;
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation, is_recapture};

/// An attack on the king has two checks or threats of mate among this many of the attacker's moves.
const ATTACK_MOVES: usize = 4;

impl Comparison<'_> {
    /// A blow that tells: it is grave in itself, or the lines show material changing hands because of it.
    pub fn strong_blow(&self) -> Option<Reason> {
        let costs = self.material_gap() >= LEAST_CP;
        let loses = costs && settled_gain(&self.played_line, !self.side()) > 0;
        let tells = |pressure: &Pressure<'_>, costs: bool| match pressure.blow {
            Blow::MateThreat(_) | Blow::Sacrifice | Blow::Trap(_) | Blow::CheckThatStopsCastling => true,
            Blow::DoubleAttack(_, second) => costs || second.role() != Role::Foot,
            Blow::Capture(_) => costs,
            _ => costs && pressure.targets().any(|it| pressure.step.capture_of(it.square).is_some()),
        };
        let allowed = || self.allowed_pressure().filter(|it| tells(it, costs)).map(|it| self.allowing(&it));
        let missed = || self.missed_pressure().filter(|it| tells(it, costs)).map(|it| self.missing(&it));
        let blow = if loses || !costs { allowed().or_else(missed) } else { missed().or_else(allowed) };
        (self.missed_recapture().or(blow))
            .or_else(|| self.missed_in_between_move())
            .or_else(|| self.attack_on_the_king())
    }

    /// Any other blow, such as a gain of time.
    pub fn weak_blow(&self) -> Option<Reason> {
        let allowed = self.allowed_pressure().map(|it| self.allowing(&it));
        allowed.or_else(|| self.missed_pressure().map(|it| self.missing(&it)))
    }

    /// Both moves take the same piece, with pieces of different kinds.
    pub fn wrong_capturer(&self) -> Option<Message> {
        let [played, best] = self.first_steps();
        let victim = played.victim().filter(|&victim| best.victim() == Some(victim))?;
        let capturer = |step: Step<'_>| NamedPiece::on(step.before, step.mv.from());
        (capturer(played).piece != capturer(best).piece).then(|| match is_recapture(self.game, played.mv) {
            true => reasons::wrong_recapture(victim.square, capturer(best)),
            false => reasons::wrong_capture(NamedPiece::new(played.before, victim), capturer(best)),
        })
    }

    /// The reply's blow, unless the best move allows it too.
    fn allowed_pressure(&self) -> Option<Pressure<'_>> {
        let pressure = Pressure::first_in(&self.played_line, 1)?;
        let [_, best] = self.first_steps();
        let comes_anyway = self
            .best_line
            .steps()
            .skip(1)
            .step_by(2)
            .take(2)
            .any(|step| step.mv == pressure.step.mv && Blow::of(step) == Some(pressure.blow));
        let otherwise = Variation::new(best.before, &[&[best.mv], pressure.moves()].concat()).ok();
        let is_possible_anyway = otherwise.is_some_and(|line| {
            line.steps()
                .last()
                .is_some_and(|step| step.before.exchanged(step.mv) >= 0 && Blow::of(step) == Some(pressure.blow))
        });
        // The same blow may be harmless after the best move, and then only the material shows it.
        let costs = self.material_gap() >= LEAST_CP;
        (!comes_anyway && (costs || !is_possible_anyway)).then_some(pressure)
    }

    /// The best move's blow, unless the played move strikes at the same piece, now or next.
    fn missed_pressure(&self) -> Option<Pressure<'_>> {
        let pressure = Pressure::first_in(&self.best_line, 0)?;
        let is_same = |step: Step<'_>| {
            let takes_it = matches!(pressure.blow, Blow::Capture(victim) if step.victim() == Some(victim));
            takes_it || Blow::of(step) == Some(pressure.blow)
        };
        (!self.played_line.steps().step_by(2).take(2).any(is_same)).then_some(pressure)
    }

    fn allowing(&self, pressure: &Pressure<'_>) -> Reason {
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(pressure.step.ply + 1));
        let [played, _] = self.first_steps();
        match (pressure.blow, why_it_hangs(played)) {
            (Blow::Capture(victim), Some(why)) if pressure.step.ply == 1 => {
                let (victim, reply) =
                    (NamedPiece::new(played.after, victim), NamedMove::new(played.after, pressure.step.mv));
                reason.saying(why).saying(reasons::can_take(!self.side(), victim, reply))
            }
            _ => reason.saying(pressure.message()),
        }
    }

    fn missing(&self, pressure: &Pressure<'_>) -> Reason {
        Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(pressure.step.ply + 1))
            .saying(pressure.message())
    }

    /// The best move takes back, and the played line never does.
    fn missed_recapture(&self) -> Option<Reason> {
        let [_, best] = self.first_steps();
        let victim = best.victim().filter(|_| is_recapture(self.game, best.mv))?;
        let is_taken_soon = self.played_line.capture_of(victim.square).is_some_and(|ply| ply <= 4);
        (!is_taken_soon && self.material_gap() >= LEAST_CP).then(|| {
            Reason { victim: Some(victim), ..Reason::new(ReasonKind::MissesRecapture, &self.best_line.prefix(1)) }
                .explained()
        })
    }

    /// The best line has the played move too, after a check or a trade.
    fn missed_in_between_move(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let later = best.follow_up().filter(|later| later.mv == played.mv && later.victim() == played.victim())?;
        (best.is_forcing() || later.victim().is_some()).then(|| {
            let [first, second] = [best, played].map(|step| NamedMove::new(step.before, step.mv));
            Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(3))
                .saying(reasons::move_order(first, second))
        })
    }

    fn attack_on_the_king(&self) -> Option<Reason> {
        let (side, position) = (self.side(), self.game.position());
        let king = |side| NamedPiece::new(position, Placed::royal(position, side));
        if let Some(first) = attack_in(&self.played_line, !side).filter(|_| attack_in(&self.best_line, !side).is_none())
        {
            let message = reasons::allows_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(side));
            return Some(Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message));
        }
        let first = attack_in(&self.best_line, side).filter(|_| attack_in(&self.played_line, side).is_none())?;
        let message = reasons::misses_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(!side));
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }
}

/// The first move of a side's attack on the king. The attacker must keep its queen, or the checks are only a nuisance.
fn attack_in(line: &Variation, attacker: Side) -> Option<Step<'_>> {
    let own = || line.steps().filter(move |step| step.side() == attacker).take(ATTACK_MOVES);
    let strikes = |step: &Step<'_>| step.after.pass().is_none_or(|passed| mate_in_one(&passed).is_some());
    let has_queen = own().all(|step| step.after.pieces(attacker, Role::Chief).any());
    let is_prompt = own().take(2).any(|step| strikes(&step));
    own().next().filter(|_| has_queen && is_prompt && own().filter(strikes).count() >= 2)
}
