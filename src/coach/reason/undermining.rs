//! A piece or a pawn that falls in the search's line after forcing moves, often because its defender is taken, drawn away
//! or driven off.
//!
//! The defender may have another move that holds it, at some other cost, so no material is claimed.

use super::forcing_line::ForcingLine;
use super::point::{Point, takes_back, traded_cp};
use super::{Comparison, Reason, ReasonKind};
use crate::board::Role;
use crate::coach::material::{LEAST_CP, quiet_points, settled_gain};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::placed::Placed;
use crate::coach::variation::{Step, Variation};

/// What the other line takes within so many plies falls whichever move is played.
const ANYWAY_PLIES: usize = 8;
/// The least fall of the score that the loss of a piece brings, whatever pawns it takes with it.
const OFFICER_FALL_CP: i32 = 150;

impl Comparison<'_> {
    /// The reply undermines a piece, or the best move does.
    pub fn undermining(&self) -> Option<Reason> {
        self.fall(&|step, capture| {
            let is_prompt = capture.ply == step.ply + 2 || step.follow_up().is_some_and(Step::is_forcing);
            cause(step, capture.victim().filter(|_| is_prompt)?)
        })
    }

    /// The reply or the best move begins a run of checks, trades and attacks, at the end of which a piece falls.
    pub fn pressed_fall(&self) -> Option<Reason> {
        self.fall(&|step, capture| {
            let target = NamedPiece::new(step.before, capture.victim()?);
            let was_attacked = step.before.hanging(self.side()).contains(capture.mv.to());
            let aimed = ForcingLine::first_in(step.variation, step.ply)
                .filter(|it| it.step.ply < capture.ply && it.targets().any(|it| Some(it) == capture.victim()));
            let message = match (aimed, step.ply) {
                (Some(forcing), _) => forcing.message(),
                (_, 0) => reasons::misses_danger(self.side(), target),
                _ if was_attacked => reasons::leaves_attacked(target),
                _ => reasons::allows_danger(target),
            };
            // If something falls sooner, that is the point.
            let mut on_the_way = step.variation.steps().take(capture.ply).skip(step.ply).step_by(2);
            let is_first =
                on_the_way.all(|it| it.victim().is_none() || it.is_taken() || is_recapture(it) || aimed.is_some());
            (presses(step) && is_first).then_some(message)
        })
    }

    /// `explain` is given the attacker's first move and its capture.
    fn fall(&self, explain: &dyn Fn(Step<'_>, Step<'_>) -> Option<Message>) -> Option<Reason> {
        let cases = [
            (&self.played_line, &self.best_line, 1, ReasonKind::AllowsForcingMove),
            (&self.best_line, &self.played_line, 0, ReasonKind::MissesForcingMove),
        ];
        cases.into_iter().find_map(|(line, other, first, kind)| {
            let step = line.step(first)?;
            let mut captures = [Some(first + 2), step.follow_up().filter(|&it| presses(it)).map(|_| first + 4)]
                .into_iter()
                .flatten()
                .filter_map(|ply| line.step(ply));
            let capture = captures.find(|&it| self.is_gain(it, first, other))?;
            let message = explain(step, capture)?;
            Some(Reason::new(kind, &line.prefix(1)).saying(message).with_likely_line(line, capture.ply + 1))
        })
    }

    /// Whether a capture wins a piece that has stood there since the ply `first`, and that the other line keeps.
    fn is_gain(&self, capture: Step<'_>, first: usize, other: &Variation) -> bool {
        let (line, winner) = (capture.variation, capture.side());
        let Some(victim) = capture.victim().filter(|it| line.position(first).piece_at(it.square) == Some(it.piece))
        else {
            return false;
        };
        let falls_anyway = line.origin(first, victim.square).and_then(|it| other.step(other.capture_of(it)?));
        let settled = quiet_points(line).find(|&plies| plies > capture.ply).unwrap_or(line.len());
        let is_kept = line.gain(winner, settled) - line.gain(winner, first).min(0) >= LEAST_CP;
        let matters = match victim.role() {
            Role::Foot => self.may_be_about_a_pawn() && settled_gain(line, winner) >= settled_gain(other, winner),
            _ => self.fall_cp() >= OFFICER_FALL_CP,
        };
        capture.before.exchanged(capture.mv) > traded_cp(victim)
            && !takes_back(capture)
            && falls_anyway.is_none_or(|it| it.ply >= ANYWAY_PLIES || it.is_taken() && it.ply > 0)
            && is_kept
            && matters
    }
}

/// Whether a move leaves the other side no free choice.
fn presses(step: Step<'_>) -> bool {
    step.is_forcing()
        || Point::of(step).is_some_and(|it| !matches!(it, Point::Attack(target) if target.role() == Role::Foot))
}

fn is_recapture(step: Step<'_>) -> bool {
    step.ply == 1 && step.variation.step(0).is_some_and(|it| it.victim().is_some() && it.is_taken())
}

/// What a move does to the defence of a piece that could not be won before it.
fn cause(step: Step<'_>, target: Placed) -> Option<Message> {
    let (answer, side, is_missed) = (step.reply()?, step.variation.position(0).side, step.ply == 0);
    let defenders = step.before.attackers(target.square, target.piece.side);
    let named = |piece| NamedPiece::new(step.before, piece);
    if step.before.winning_capture(target.square).is_some() {
        return None;
    }
    let still_defends = answer.mover().attacks(answer.after).contains(target.square);
    if let Some(defender) = step.victim().filter(|it| defenders.contains(it.square) && !still_defends) {
        // A capture that wins something itself, or only takes back, is no tactic.
        (step.is_taken() && !is_recapture(step)).then_some(())?;
        let say = if is_missed { reasons::misses_removing_defender } else { reasons::allows_removing_defender };
        return Some(say(side, named(defender), named(target)));
    }
    let defender = answer.origin().filter(|it| defenders.contains(it.square) && !still_defends)?;
    if step.is_taken() {
        let say = if is_missed { reasons::misses_deflection } else { reasons::allows_deflection };
        return Some(say(side, named(defender), named(target)));
    }
    let say = if is_missed { reasons::misses_driving_off } else { reasons::allows_driving_off };
    (step.mover().attacks(step.after).contains(defender.square) && answer.victim().is_none())
        .then(|| say(side, vec![NamedMove::new(step.before, step.mv)], named(defender), named(target)))
}
