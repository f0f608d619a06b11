//! Material that changes hands in the search's line, where that is not proved. It is named as in danger, and never as won.

use super::forcing_line::ForcingLine;
use super::hanging::is_free_sacrifice;
use super::losses::differs;
use super::point::{Point, takes_back, traded_cp};
use super::{Comparison, Reason, ReasonKind};
use crate::board::Role;
use crate::coach::material::{LEAST_CP, MaterialGain};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{NamedMove, NamedPiece};
use crate::coach::minimax::Minimax;
use crate::coach::phase::Phase;
use crate::coach::placed::Placed;
use crate::coach::variation::{Step, Variation};

/// The capture must come within so many plies of the attacker's first move, or nobody would follow the line.
const SHOWN_PLIES: usize = 7;
/// A pawn that takes longer than this to fall, with no check or trade on the way, is an accident of the line.
const PROMPT_PLIES: usize = 5;
/// The score must fall by half of the material, or by this much.
const ENOUGH_CP: i32 = 120;

/// A piece that falls after a few moves of one line, and not in the other.
#[derive(Clone, Copy)]
pub(in crate::coach) struct Stake<'a> {
    /// The ply of the attacker's first move: 0 in the best line, and 1 in the played one.
    first: usize,
    capture: Step<'a>,
    /// The piece, where it stands before that first move.
    target: Placed,
    /// Whether it gets where it falls by taking back, and so is in no danger where it stands.
    is_drawn_there: bool,
}

impl<'a> Stake<'a> {
    /// There is none if the piece moves of its own free will, is given up, or is left under attack move after move.
    fn of(capture: Step<'a>, first: usize) -> Option<Self> {
        let (mut target, mut is_drawn_there) = (capture.victim()?, false);
        for step in capture.variation.steps().rev().filter(|it| (first..capture.ply).contains(&it.ply)) {
            if step.side() != capture.side() && is_free_sacrifice(step) {
                return None;
            } else if step.mover() == target {
                target = step.origin()?;
                let may_capture = step
                    .victim()
                    .is_none_or(|it| it.worth(step.before) < target.worth(step.before) && target.role() != Role::Foot);
                let flees = may_capture && step.before.winning_capture(target.square).is_some();
                is_drawn_there |= !flees;
                (flees || capture.variation.step(step.ply - 1)?.is_taken()).then_some(())?;
            }
        }
        let is_left = |step: &Step<'_>| !step.gives_check() && step.after.winning_capture(capture.mv.to()).is_some();
        let ignored = capture.variation.steps().take(capture.ply).skip(first + 1).step_by(2).filter(is_left).count();
        (target.role() == Role::Foot || ignored < 3).then_some(Self { first, capture, target, is_drawn_there })
    }

    pub fn is_officer(&self) -> bool {
        self.target.role() != Role::Foot
    }

    fn plies(&self) -> usize {
        self.capture.ply + 1 - self.first
    }

    /// Whether the line leads to the capture, and does not merely happen to have it.
    fn is_direct(&self) -> bool {
        let mut on_the_way = self.capture.variation.steps().take(self.capture.ply).skip(self.first).step_by(2);
        self.is_officer()
            || self.plies() <= PROMPT_PLIES
            || Phase::of(self.capture.before) == Phase::Endgame
            || on_the_way.any(Step::is_forcing)
    }

    /// Whether each of the attacker's moves on the way is a check, a trade or an attack that must be answered.
    fn is_forced(&self) -> bool {
        let mut on_the_way = self.capture.variation.steps().take(self.capture.ply).skip(self.first).step_by(2);
        on_the_way.all(|it| {
            it.is_forcing() || matches!(Point::of(it), Some(Point::Attack(target)) if target.role() != Role::Foot)
        })
    }

    /// Whether the attacker gives the defender no free move before the last. With one, the defender could go another way.
    fn is_pressed(&self) -> bool {
        let mut on_the_way = self.capture.variation.steps().take(self.capture.ply - 2).skip(self.first).step_by(2);
        on_the_way.all(|it| it.is_forcing() || self.plies() <= PROMPT_PLIES && Point::of(it).is_some())
    }

    /// Whether the capture leaves the attacker ahead, when the defender has had its next move too.
    fn is_kept(&self) -> bool {
        let Step { variation: line, ply, .. } = self.capture;
        line.gain(self.capture.side(), (ply + 2).min(line.len())) - line.gain(self.capture.side(), self.first).min(0)
            >= LEAST_CP
    }

    /// Whether every move in place of the defender's last one loses material too.
    fn is_past_saving(&self) -> bool {
        let Step { variation: line, ply, .. } = self.capture;
        Minimax::after(line, ply - 2).wins(line.position(ply - 2), LEAST_CP)
    }

    /// Whether a forcing move is aimed at the piece.
    fn is_target_of(&self, forcing: &ForcingLine<'_>) -> bool {
        forcing.step.ply < self.capture.ply
            && forcing.targets().any(|target| forcing.step.capture_of(target.square) == Some(self.capture.ply))
    }
}

impl Comparison<'_> {
    /// Of what the move lets fall and what the best one goes after, a piece before a pawn, and then the sooner.
    pub fn stake(&self) -> Option<Stake<'_>> {
        let is_aimed_at = |it: &Stake<'_>| {
            // A piece that is merely attacked could have moved away.
            let tells = |forcing: &ForcingLine<'_>| !it.is_officer() || !matches!(forcing.point, Point::Attack(_));
            ForcingLine::first_in(it.capture.variation, it.first)
                .filter(tells)
                .is_some_and(|forcing| it.is_target_of(&forcing))
        };
        let [played, _] = self.first_steps();
        let is_endgame = Phase::of(played.before) == Phase::Endgame;
        let is_sure = |it: &Stake<'_>| match it.is_officer() {
            _ if it.first == 0 && played.mv.to() == it.target.square => false,
            true => is_aimed_at(it) || it.is_pressed() && it.is_past_saving(),
            false if it.first == 0 && played.mover().attacks(played.after).contains(it.target.square) => false,
            false => {
                it.plies() <= 3
                    || it.plies() <= PROMPT_PLIES && it.is_forced()
                    || is_aimed_at(it)
                    || (it.first == 0 || it.is_pressed() || is_endgame) && it.is_past_saving()
            }
        };
        let stakes = [1, 0].into_iter().filter_map(|first| self.stake_in(first)).filter(is_sure);
        stakes.min_by_key(|it| (!it.is_officer(), it.plies()))
    }

    fn stake_in(&self, first: usize) -> Option<Stake<'_>> {
        let [line, other] =
            if first == 0 { [&self.best_line, &self.played_line] } else { [&self.played_line, &self.best_line] };
        let winner = line.step(first).filter(|_| self.costs_material())?.side();
        let wins = |step: &Step<'_>| {
            step.victim().is_some_and(|it| step.before.exchanged(step.mv) > traded_cp(it)) && !takes_back(*step)
        };
        let captures = line.steps().skip(first).take(SHOWN_PLIES).step_by(2).filter(wins);
        // A capture at once is a forcing move, and has its own reason.
        let capture = captures.min_by_key(|it| it.victim().is_some_and(|it| it.role() == Role::Foot))?;
        let stake = Stake::of(capture, first).filter(|it| capture.ply > first && it.is_direct())?;
        // A pawn is not the point of a line that starts by taking a piece for nothing.
        let takes_an_officer = line.step(first).is_some_and(|it| {
            !it.is_taken() && it.victim().is_some_and(|it| it.role() != Role::Foot) && !takes_back(it)
        });
        if takes_an_officer && !stake.is_officer() {
            return None;
        }
        let counted_from = usize::from(first == 1 && self.captures_as_best_does());
        let is_borne_out = |gain: MaterialGain| {
            let is_won = gain.captures().won.iter().any(|it| it.worth(line.end()) == stake.target.worth(line.end()));
            is_won
                && gain.proof.len() > capture.ply
                && self.fall_cp() >= ENOUGH_CP.min(gain.material_cp / 2)
                && differs(&gain, other)
        };
        (stake.is_kept() && MaterialGain::candidates(line, winner, counted_from).any(is_borne_out)).then_some(stake)
    }

    /// What puts the piece in danger, and the line that takes it.
    pub fn reason_of_stake(&self, stake: Stake<'_>) -> Reason {
        let (Stake { first, capture, target, .. }, [played, best]) = (stake, self.first_steps());
        let (line, side, is_missed) = (capture.variation, self.side(), first == 0);
        let named = NamedPiece::new(line.position(first), target);
        let is_attacked = [played.before, played.after].iter().all(|it| it.winning_capture(target.square).is_some());
        let is_ignored = is_attacked && target != played.mover() && best.after.winning_capture(target.square).is_none();
        let message = match ForcingLine::first_in(line, first) {
            Some(forcing) if matches!(forcing.point, Point::Capture(_)) && forcing.step.ply == capture.ply => {
                return if is_missed { self.missing(&forcing) } else { self.allowing(&forcing) };
            }
            Some(forcing) if stake.is_target_of(&forcing) => match forcing.point {
                Point::Attack(target) if stake.is_past_saving() => {
                    let say = if is_missed { reasons::misses_hard_to_save } else { reasons::allows_hard_to_save };
                    let moves = NamedMove::line(line.position(first), forcing.moves());
                    say(side, moves, NamedPiece::new(forcing.step.after, target))
                }
                _ => forcing.message(),
            },
            _ if stake.is_drawn_there && is_missed => reasons::misses_later_danger(side, named.anywhere()),
            _ if stake.is_drawn_there => reasons::allows_later_danger(named.anywhere()),
            _ if is_missed => reasons::misses_danger(side, named),
            _ if is_ignored => reasons::ignores_threat(named),
            _ if is_attacked => reasons::leaves_attacked(named),
            _ => reasons::allows_danger(named),
        };
        let kind = if is_missed { ReasonKind::MissesForcingMove } else { ReasonKind::AllowsForcingMove };
        Reason::new(kind, &line.prefix(1)).saying(message).with_likely_line(line, capture.ply + 1)
    }

    /// A reason about a forcing move, with the line in which that move goes on to take a piece or what it attacks.
    pub(super) fn with_sequel(&self, reason: Reason, forcing: &ForcingLine<'_>) -> Reason {
        let is_sequel = |it: &Stake<'_>| {
            it.capture.ply >= forcing.plies()
                && !matches!(forcing.point, Point::Capture(_))
                && (it.is_officer() || it.is_target_of(forcing))
                && (!it.is_officer() || !matches!(forcing.point, Point::Attack(_)) || it.is_past_saving())
        };
        if let Some(plies) = forcing.plies_until_repaid().filter(|_| forcing.exchange().is_none()) {
            return reason.with_likely_line(forcing.step.variation, plies);
        }
        match self.stake_in(reason.first_ply()).filter(is_sequel) {
            Some(Stake { capture, .. }) => reason.with_likely_line(capture.variation, capture.ply + 1),
            None => reason,
        }
    }
}

impl Reason {
    /// With the first plies of a line as its own, and a sentence that shows them.
    pub(super) fn with_likely_line(self, line: &Variation, plies: usize) -> Self {
        let first = self.first_ply();
        let message = reasons::likely_line(NamedMove::line(line.position(first), &line.moves()[first..plies]));
        Self { messages: self.messages, ..Self::new(self.kind, &line.prefix(plies)) }.saying(message)
    }
}
