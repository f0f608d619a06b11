//! Reasons that claim no material: a forcing reply that the move allows, or a forcing move that was better.

use super::forcing_line::{ForcingLine, SPELLED_PLIES};
use super::hanging::{can_take, counter_capture, why_it_hangs};
use super::point::Point;
use super::{Comparison, Reason, ReasonKind};
use crate::board::Role;
use crate::coach::expectation::WINNING_CP;
use crate::coach::facts;
use crate::coach::material::{LEAST_CP, PAWN_CP, settled_gain};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{NamedMove, NamedPiece};
use crate::coach::minimax::Minimax;
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::{Step, Variation, is_recapture};

impl Comparison<'_> {
    /// A forcing move that tells: it is grave in itself, or the lines show material changing hands because of it.
    pub fn strong_forcing_move(&self) -> Option<Reason> {
        let costs = self.costs_material();
        let tells = |forcing: &ForcingLine<'_>| match forcing.point {
            Point::Sacrifice | Point::Trap(_) => true,
            Point::Combination => forcing.pays(),
            Point::CheckThatStopsCastling => {
                self.castles_otherwise(forcing)
                    && (forcing.step.side() == self.side() || self.played.score_cp < WINNING_CP - PAWN_CP)
            }
            Point::MateThreat(_) | Point::MateInTwoThreat(_) => costs,
            Point::DoubleAttack(first, _) if first.is_royal() && !forcing.target_falls() => false,
            Point::DoubleAttack(_, second) => costs || second.role() != Role::Foot && forcing.target_falls(),
            Point::Capture(victim) if victim.role() == Role::Foot => {
                costs && (forcing.step.side() != self.side() || self.may_be_about_a_pawn())
            }
            Point::Capture(_) => true,
            Point::Attack(_) => false,
            _ => costs && forcing.target_falls(),
        };
        (self.missed_recapture().or_else(|| self.dearer_capturer()))
            .or_else(|| self.failed_sacrifice())
            .or_else(|| self.forcing_move(&tells))
            .or_else(|| self.capture_of_defended_piece().filter(|_| costs))
            .or_else(|| self.lost_stranded_piece())
            .or_else(|| self.attack_on_the_king())
    }

    /// Whether the king that a check drives from its square keeps its right to castle in the other line, or uses it.
    fn castles_otherwise(&self, forcing: &ForcingLine<'_>) -> bool {
        let other = if forcing.step.side() == self.side() { &self.played_line } else { &self.best_line };
        let mut steps = other.steps().take(2 * SPELLED_PLIES).filter(|step| step.side() != forcing.step.side());
        let first = steps.find(|step| step.mover().is_royal());
        first.is_none_or(|step| step.before.effect(step.mv).castle.is_some())
    }

    /// Any other forcing move. A mere attack teaches too little to count here, unless it drives off the piece that has
    /// just moved, or the move has given up the square that it comes from.
    pub fn weak_forcing_move(&self) -> Option<Reason> {
        let [played, _] = self.first_steps();
        let teaches = |it: &ForcingLine<'_>| match it.point {
            Point::Attack(target) => {
                let is_invited = target == played.mover() || self.unguarded_square().is_some();
                it.step.ply == 1 && it.step.victim().is_none() && it.gains_time() && is_invited
            }
            Point::Discovery(attacker, target) => {
                ![Role::Foot, attacker.role()].contains(&target.role())
                    && it.step.victim().is_none()
                    && !it.step.mover().is_royal()
            }
            Point::CheckThatStopsCastling | Point::Capture(_) => false,
            Point::DoubleAttack(first, second) if first.is_royal() => second.role() != Role::Foot || it.target_falls(),
            Point::Pin(..) => it.step.ply == 1 || it.step.ply == 0 && self.costs_material(),
            _ => true,
        };
        (self
            .forcing_move(&|it| {
                matches!(it.point, Point::Capture(_)) && (it.step.side() != self.side() || self.may_be_about_a_pawn())
            })
            .or_else(|| self.stranded_piece()))
        .or_else(|| self.capture_of_defended_piece())
        .or_else(|| self.losing_exchange())
        .or_else(|| self.allowed_capture())
        .or_else(|| self.missed_queen_trade())
        .or_else(|| self.forcing_move(&teaches))
        .or_else(|| self.allowed_break())
    }

    /// The reply gains time by an attack on any piece.
    pub fn allowed_tempo(&self) -> Option<Reason> {
        self.forcing_move(&|it| it.step.side() != self.side() && it.gains_time() && it.step.victim().is_none())
    }

    /// The order of the moves or a mere attack, for a move of which there is nothing else to say.
    pub fn slight_forcing_move(&self) -> Option<Reason> {
        (self.move_order().or_else(|| self.late_capture()))
            .or_else(|| self.forcing_move(&|it| it.targets().any(|target| target.role() != it.step.mover().role())))
    }

    /// The forcing move that was allowed or the one that was missed, whichever is more to blame.
    #[inline(never)]
    fn forcing_move(&self, counts: &dyn Fn(&ForcingLine<'_>) -> bool) -> Option<Reason> {
        let (allowed, missed) =
            (self.allowed_forcing_line().filter(&counts), self.missed_forcing_line().filter(&counts));
        let officer_cp = |line: Option<ForcingLine<'_>>| match line.map(|it| it.point) {
            Some(Point::Capture(victim)) if victim.role() != Role::Foot => victim.worth(self.game.position()),
            _ => 0,
        };
        let blames_the_reply = match (officer_cp(allowed), officer_cp(missed)) {
            (lost_cp, missed_cp) if lost_cp + missed_cp > 0 => lost_cp >= missed_cp,
            _ if self.costs_material() => settled_gain(&self.played_line, !self.side()) > 0,
            // A player who ends up further behind than the best move is ahead has done more than miss a chance.
            _ => self.best.score_cp + self.played.score_cp <= 0,
        };
        match (allowed, missed) {
            (Some(allowed), missed) if blames_the_reply || missed.is_none() => {
                Some(self.with_sequel(self.allowing(&allowed), &allowed))
            }
            (_, missed) => missed.map(|it| self.with_sequel(self.missing(&it), &it)),
        }
    }

    /// Whether the played line ends up with less material than the best one.
    pub fn costs_material(&self) -> bool {
        self.material_gap() >= LEAST_CP
    }

    /// The reply takes something that seems defended, and the line neither takes back nor makes up for it.
    fn allowed_capture(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let takes_back = played.is_taken() && played.victim().is_some();
        let reply = played.reply().filter(|it| !takes_back && !it.is_taken() && !it.is_taken_after_check())?;
        let victim = reply.victim().filter(|it| best.capture_of(it.square).is_none_or(|ply| ply > SPELLED_PLIES))?;
        // If it seems only to trade, taking back must be shown to fail.
        let seems_a_trade = reply.before.exchanged(reply.mv) == 0 && !reply.gives_check();
        if seems_a_trade
            && !(self.costs_material() && Minimax::after(&self.played_line, 1).wins(reply.before, LEAST_CP))
        {
            return None;
        }
        let (line, victim) = (NamedMove::line(reply.before, &[reply.mv]), NamedPiece::new(reply.before, victim));
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2));
        (self.costs_material() && settled_gain(&self.played_line, reply.side()) > 0).then(|| {
            reason.saying(reasons::allows_capture(self.side(), line, victim)).saying_if(counter_capture(reply))
        })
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

    /// The reply's point, unless the best move allows it too.
    fn allowed_forcing_line(&self) -> Option<ForcingLine<'_>> {
        let forcing =
            ForcingLine::first_in(&self.played_line, 1).filter(|it| !it.is_desperate(-self.played.score_cp))?;
        let is_threat_of_mate = matches!(forcing.point, Point::MateThreat(_) | Point::MateInTwoThreat(_));
        // A king that steps out of check only renews a threat that was there before.
        let is_old = is_threat_of_mate && forcing.step.before.is_check() && forcing.step.mover().is_royal();
        let is_empty_threat = is_old || self.is_still_won() && forcing.targets().next().is_none();
        if is_empty_threat || forcing.is_part_of_a_trade(usize::from(self.wrong_capturer().is_some())) {
            return None;
        }
        let [_, best] = self.first_steps();
        let comes_anyway = self
            .best_line
            .steps()
            .skip(1)
            .step_by(2)
            .take(if matches!(forcing.point, Point::Capture(_)) && forcing.step.ply == 1 { 2 } else { 3 })
            .any(|step| {
                step.mv == forcing.step.mv
                    && (Point::of(step) == Some(forcing.point)
                        || forcing.step.ply > 1 && step.victim().is_some_and(|it| Point::Capture(it) == forcing.point))
            })
            || best.reply().is_some_and(|reply| forcing.is_matched_by(reply));
        // The same capture costs nothing there, if the best move has prepared to take back, or to take as much elsewhere.
        let is_answered = |victim: Placed| {
            let is_defended = best.reply().is_some_and(Step::is_taken) && !forcing.step.is_taken();
            let answer =
                best.follow_up().filter(|next| next.mv.from() == best.mv.to() && next.mv.to() != victim.square);
            is_defended
                || answer.and_then(Step::victim).is_some_and(|it| it.worth(best.before) >= victim.worth(best.before))
        };
        let is_officer_answered =
            matches!(forcing.point, Point::Capture(it) if it.role() != Role::Foot && is_answered(it));
        let comes_anyway = comes_anyway && !is_officer_answered;
        let otherwise = Variation::new(best.before, &[&[best.mv], forcing.moves()].concat()).ok();
        let is_possible_anyway = otherwise.is_some_and(|line| {
            // The best move may have poisoned what is taken.
            let is_safe = |step: Step<'_>| match forcing.point {
                Point::Capture(_) => Minimax::new(step.after, &[]).wins_at_once(step.before, LEAST_CP),
                _ => step.before.exchanged(step.mv) >= 0,
            };
            line.step(forcing.step.ply).is_some_and(|step| Point::of(step) == Some(forcing.point) && is_safe(step))
        });
        // The same forcing move may be harmless after the best move, and then only the material shows it.
        let costs = self.costs_material();
        let takes_a_pawn = matches!(forcing.point, Point::Capture(victim) if victim.role() == Role::Foot);
        (!comes_anyway && (costs && !takes_a_pawn || !is_possible_anyway)).then_some(forcing)
    }

    /// The best move's point, unless the played move strikes at the same piece, now or next.
    fn missed_forcing_line(&self) -> Option<ForcingLine<'_>> {
        let forcing = ForcingLine::first_in(&self.best_line, 0).filter(|it| !it.is_desperate(self.best.score_cp))?;
        let is_same = |step: Step<'_>| {
            let takes_as_much = |victim: Placed| {
                step.victim().is_some_and(|it| {
                    it == victim || step.ply == 0 && it.worth(step.before) > victim.worth(step.before)
                })
            };
            let takes_it = matches!(forcing.point, Point::Capture(victim) if takes_as_much(victim));
            let point = Point::of(step);
            let mates_alike = matches!((point, forcing.point), (Some(Point::MateThreat(one)), Point::MateThreat(other)) if step.ply == 0 && one.to() == other.to());
            takes_it || mates_alike || point == Some(forcing.point)
        };
        let is_put_off =
            matches!(forcing.point, Point::Capture(_)) && forcing.step.ply == 0 && self.only_puts_off_capture();
        (!is_put_off && !self.played_line.steps().step_by(2).take(2).any(is_same) && !forcing.is_part_of_a_trade(0))
            .then_some(forcing)
    }

    pub(super) fn allowing(&self, forcing: &ForcingLine<'_>) -> Reason {
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(forcing.plies()));
        let [played, _] = self.first_steps();
        match (forcing.point, why_it_hangs(played)) {
            (Point::Capture(victim), Some(why)) if forcing.step.ply == 1 => {
                let taken = can_take(&why, forcing.step, NamedPiece::new(played.after, victim));
                reason.saying(why).saying(taken).saying_if(forcing.exchange())
            }
            _ => reason.saying(forcing.message()).saying_if(forcing.exchange()),
        }
    }

    pub(super) fn missing(&self, forcing: &ForcingLine<'_>) -> Reason {
        let reason = Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(forcing.plies()));
        let (side, Step { before, mv, ply, .. }) = (self.side(), forcing.step);
        match forcing.point {
            Point::Capture(victim) if ply == 0 && is_recapture(self.game, mv) => self.missing_recapture(victim),
            Point::Capture(victim) if ply == 0 && !victim.is_defended(before) => {
                let (victim, best) = (NamedPiece::new(before, victim), NamedMove::new(before, mv));
                reason
                    .saying(reasons::misses_undefended(side, victim))
                    .saying(reasons::could_take_it(side, victim, best))
                    .saying_if(forcing.exchange())
            }
            _ => reason.saying(forcing.message()).saying_if(forcing.exchange()),
        }
    }
}
