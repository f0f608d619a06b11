//! Reasons that claim no material: a forcing reply that the move allows, or a forcing move that was better.

use super::hanging::{no_way_back, why_it_hangs};
use super::losses::settled_gain;
use super::pressure::{Blow, Pressure, SPELLED_PLIES};
use super::{Comparison, Reason, ReasonKind};
use crate::board::{Role, Side};
use crate::coach::facts;
use crate::coach::material::LEAST_CP;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Argument, Message, NamedMove, NamedPiece};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation, is_recapture};

/// An attack on the king has two checks or threats of mate among this many of the attacker's moves.
const ATTACK_MOVES: usize = 4;

impl Comparison<'_> {
    /// A blow that tells: it is grave in itself, or the lines show material changing hands because of it.
    pub fn strong_blow(&self) -> Option<Reason> {
        let costs = self.costs_material();
        let tells = |pressure: &Pressure<'_>| match pressure.blow {
            Blow::MateThreat(_) | Blow::MateInTwoThreat(_) | Blow::Sacrifice | Blow::Combination => true,
            Blow::Trap(_) | Blow::CheckThatStopsCastling => true,
            Blow::DoubleAttack(_, second) => costs || second.role() != Role::Foot,
            Blow::Capture(_) => costs,
            _ => costs && pressure.target_falls(),
        };
        let [played, best] = self.first_steps();
        (self.missed_recapture().or_else(|| self.blow(tells)))
            .or_else(|| self.missed_en_passant())
            .or_else(|| self.stranded_piece())
            .or_else(|| {
                self.move_order()
                    .filter(|_| played.victim().is_some() && (best.is_forcing() || best.victim().is_some()))
            })
            .or_else(|| self.attack_on_the_king())
    }

    /// Any other blow, such as a gain of time. A mere attack on a foot soldier teaches nothing.
    pub fn weak_blow(&self) -> Option<Reason> {
        let teaches = |it: &Pressure<'_>| !matches!(it.blow, Blow::Attack(target) if target.role() == Role::Foot);
        (self.blow(|it| matches!(it.blow, Blow::Capture(_))).or_else(|| self.blow(teaches)))
            .or_else(|| self.allowed_break())
            .or_else(|| self.move_order())
    }

    /// The blow that was allowed or the one that was missed, whichever is more to blame.
    fn blow(&self, counts: impl Fn(&Pressure<'_>) -> bool) -> Option<Reason> {
        let (allowed, missed) = (self.allowed_pressure().filter(&counts), self.missed_pressure().filter(&counts));
        let blames_the_reply = match allowed.map(|it| it.blow) {
            Some(Blow::Capture(victim)) if victim.role() != Role::Foot => true,
            _ if self.costs_material() => settled_gain(&self.played_line, !self.side()) > 0,
            // A player who ends up further behind than the best move is ahead has done more than miss a chance.
            _ => self.best.score_cp + self.played.score_cp <= 0,
        };
        match (allowed, missed) {
            (Some(allowed), missed) if blames_the_reply || missed.is_none() => Some(self.allowing(&allowed)),
            (_, missed) => missed.map(|it| self.missing(&it)),
        }
    }

    fn costs_material(&self) -> bool {
        self.material_gap() >= LEAST_CP
    }

    /// Both moves take the same piece, with different ones.
    pub fn wrong_capturer(&self) -> Option<Message> {
        let [played, best] = self.first_steps();
        let victim = played.victim().filter(|&victim| best.victim() == Some(victim))?;
        let capturer = NamedPiece::on(best.before, best.mv.from());
        (played.mv.from() != best.mv.from()).then(|| match is_recapture(self.game, played.mv) {
            true => reasons::wrong_recapture(victim.square, capturer),
            false => reasons::wrong_capture(NamedPiece::new(played.before, victim), capturer),
        })
    }

    /// The best move takes en passant, which a learner may not know is possible.
    fn missed_en_passant(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let victim =
            best.victim().filter(|&victim| victim.square != best.mv.to() && played.victim() != Some(victim))?;
        let message = reasons::misses_en_passant(
            self.side(),
            NamedMove::new(best.before, best.mv),
            NamedPiece::new(best.before, victim),
        );
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }

    /// The piece that moved cannot get out again, and the line loses it.
    fn stranded_piece(&self) -> Option<Reason> {
        let [played, _] = self.first_steps();
        let falls = played.capture_of(played.mover().square).is_some_and(|ply| ply <= SPELLED_PLIES + 2);
        let message = no_way_back(played).filter(|_| falls && self.costs_material())?;
        Some(Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message))
    }

    /// The reply is a pawn's step that attacks a pawn, one of them is taken at once, and the best line has no such step.
    fn allowed_break(&self) -> Option<Reason> {
        let reply =
            self.played_line.step(1).filter(|reply| reply.mover().role() == Role::Foot && reply.victim().is_none())?;
        let struck = reply.mover().attacks(reply.after) & facts::pawns(reply.after, self.side());
        let target = pieces_on(reply.after, struck).next()?;
        let opens = reply.is_taken() || reply.capture_of(target.square) == Some(3);
        (opens && !self.best_line.moves().iter().take(SPELLED_PLIES + 1).any(|&mv| mv == reply.mv)).then(|| {
            let message =
                reasons::allows_break(NamedMove::new(reply.before, reply.mv), NamedPiece::new(reply.after, target));
            Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message)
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
            line.step(pressure.step.ply)
                .is_some_and(|step| step.before.exchanged(step.mv) >= 0 && Blow::of(step) == Some(pressure.blow))
        });
        // The same blow may be harmless after the best move, and then only the material shows it.
        let costs = self.costs_material();
        (!comes_anyway && (costs || !is_possible_anyway)).then_some(pressure)
    }

    /// The best move's blow, unless the played move strikes at the same piece, now or next.
    fn missed_pressure(&self) -> Option<Pressure<'_>> {
        let pressure = Pressure::first_in(&self.best_line, 0)?;
        let is_same = |step: Step<'_>| {
            let takes_as_much = |victim: Placed| {
                step.victim().is_some_and(|it| {
                    it == victim || step.ply == 0 && it.worth(step.before) > victim.worth(step.before)
                })
            };
            let takes_it = matches!(pressure.blow, Blow::Capture(victim) if takes_as_much(victim));
            takes_it || Blow::of(step) == Some(pressure.blow)
        };
        (!self.played_line.steps().step_by(2).take(2).any(is_same)).then_some(pressure)
    }

    fn allowing(&self, pressure: &Pressure<'_>) -> Reason {
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(pressure.plies()));
        let [played, _] = self.first_steps();
        match (pressure.blow, why_it_hangs(played)) {
            (Blow::Capture(victim), Some(why)) if pressure.step.ply == 1 => {
                let (victim, reply) =
                    (NamedPiece::new(played.after, victim), NamedMove::new(played.after, pressure.step.mv));
                let names_it_alone = why.arguments().map(|(_, argument)| argument).eq([&Argument::Piece(victim)]);
                let can_take = if names_it_alone { reasons::can_take_it } else { reasons::can_take };
                reason.saying(why).saying(can_take(!self.side(), victim, reply))
            }
            _ => reason.saying(pressure.message(self.costs_material())),
        }
    }

    fn missing(&self, pressure: &Pressure<'_>) -> Reason {
        let reason = Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(pressure.plies()));
        let (side, Step { before, mv, ply, .. }) = (self.side(), pressure.step);
        match pressure.blow {
            Blow::Capture(victim) if ply == 0 && !victim.is_defended(before) => {
                let (victim, best) = (NamedPiece::new(before, victim), NamedMove::new(before, mv));
                reason
                    .saying(reasons::misses_undefended(side, victim))
                    .saying(reasons::could_take_it(side, victim, best))
            }
            _ => reason.saying(pressure.message(self.costs_material())),
        }
    }

    /// The best move takes back, and the played line never does.
    fn missed_recapture(&self) -> Option<Reason> {
        let [_, best] = self.first_steps();
        let victim = best.victim().filter(|_| is_recapture(self.game, best.mv))?;
        let is_taken_soon = self.played_line.capture_of(victim.square).is_some_and(|ply| ply <= 4);
        (!is_taken_soon && self.costs_material()).then(|| {
            Reason { victim: Some(victim), ..Reason::new(ReasonKind::MissesRecapture, &self.best_line.prefix(1)) }
                .explained()
        })
    }

    /// The best line has the played move too, after a check or a trade.
    fn move_order(&self) -> Option<Reason> {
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
        let is_new = |_: &Step<'_>| self.played.score_cp < 0 && attack_in(&self.best_line, !side).is_none();
        if let Some(first) = attack_in(&self.played_line, !side).filter(is_new) {
            let message = reasons::allows_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(side));
            return Some(Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message));
        }
        let first = attack_in(&self.best_line, side)
            .filter(|_| self.best.score_cp > 0 && attack_in(&self.played_line, side).is_none())?;
        let message = reasons::misses_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(!side));
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }
}

/// The first move of a side's attack on the king. Without its queen and a second piece, checks are only a nuisance.
fn attack_in(line: &Variation, attacker: Side) -> Option<Step<'_>> {
    let own = || line.steps().filter(move |step| step.side() == attacker).take(ATTACK_MOVES);
    let strikes = |step: &Step<'_>| step.after.pass().is_none_or(|passed| mate_in_one(&passed).is_some());
    let has_queen = own().all(|step| step.after.pieces(attacker, Role::Chief).any());
    let is_prompt = own().next().is_some_and(|first| strikes(&first) || first.victim().is_some());
    let has_help = own().any(|step| facts::king_attackers(step.after, !attacker).several());
    let is_attack = has_queen && has_help && is_prompt && own().filter(strikes).count() >= 2 && !line.repeats();
    own().next().filter(|first| is_attack && !first.is_taken())
}
