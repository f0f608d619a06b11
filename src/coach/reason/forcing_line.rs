//! A forcing move with the checks and trades that lead up to it, and its sentence.
//!
//! None of it claims that material is won, so it serves where that is not proved.

use super::hanging::counter_capture;
use super::point::{Point, takes_back, traded_cp};
use crate::board::{Move, Role};
use crate::coach::expectation::WINNING_CP;
use crate::coach::material::{LEAST_CP, MaterialGain, OFFICER_CP, quiet_points, with_captures_resolved};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::net_captures::NetCaptures;
use crate::coach::placed::Placed;
use crate::coach::variation::{MAX_PREFIX_PLIES, Step, Variation};

/// A sentence spells out at most this many plies.
pub(super) const SPELLED_PLIES: usize = 5;

/// A move with a point, and the checks and trades that lead up to it.
#[derive(Clone, Copy)]
pub(super) struct ForcingLine<'a> {
    pub point: Point,
    pub step: Step<'a>,
    /// The ply of the attacker's first move.
    first: usize,
}

impl<'a> ForcingLine<'a> {
    /// The first move with a point by the side that moves at ply `first`, after nothing but checks and trades.
    pub fn first_in(line: &'a Variation, first: usize) -> Option<Self> {
        let mut is_forced = true;
        for step in line.steps().skip(first).take(SPELLED_PLIES).step_by(2) {
            if let Some(point) = Point::of(step) {
                let forcing = Self { point, step, first };
                if let Some(next) = forcing.way_to_win_it_back() {
                    return Some(next);
                }
                // One answer to a check among several is shown only if a second check or a threat of mate follows.
                let is_sharp = matches!(point, Point::MateThreat(_))
                    || matches!(point, Point::DoubleAttack(it, other) if it.is_royal() && other.role() != Role::Foot);
                return (step.ply == first || forcing.is_worth_a_line() && (is_forced || is_sharp)).then_some(forcing);
            }
            if !step.is_forcing() {
                break;
            }
            is_forced &= step.is_taken() || step.after.legal_moves().len() == 1;
        }
        None
    }

    /// The point of a sacrifice that a fork or a pin makes good at once.
    fn way_to_win_it_back(&self) -> Option<Self> {
        let step = self.step.follow_up().filter(|it| self.step.ply == self.first && it.victim().is_none())?;
        let next = Self { point: Point::of(step)?, step, ..*self };
        let wins_it_back = match next.point {
            Point::DoubleAttack(_, second) => self.point == Point::Combination && second.role() != Role::Foot,
            Point::Pin(it, _) | Point::AttackOnPinned(it, _) => step.capture_of(it.square).is_some(),
            _ => false,
        };
        (wins_it_back && matches!(self.point, Point::Combination | Point::Sacrifice)).then_some(next)
    }

    /// Whether a point that comes after other moves is what they were for.
    fn is_worth_a_line(&self) -> bool {
        let gain = |plies| self.step.variation.gain(self.step.side(), plies);
        let (start_cp, is_next) = (gain(self.first).max(0), self.step.ply == self.first + 2);
        match self.point {
            Point::MateThreat(_) | Point::DoubleAttack(..) | Point::Trap(_) => true,
            Point::Pin(pinned, _) if pinned.role() == Role::Chief => true,
            Point::Capture(_) if accepts_a_sacrifice(self.step) => false,
            Point::Capture(_) => gain(self.step.ply) + self.step.before.exchanged(self.step.mv) > start_cp,
            Point::CheckThatStopsCastling | Point::Sacrifice | Point::Combination => false,
            _ => is_next && gain(self.step.ply) >= start_cp,
        }
    }

    /// The attacker's moves and the answers, up to the point. A combination is shown until its captures are over.
    pub fn moves(&self) -> &'a [Move] {
        &self.step.variation.moves()[self.first..self.plies()]
    }

    /// The length of the line up to the last of those moves.
    pub fn plies(&self) -> usize {
        if self.point != Point::Combination {
            return self.step.ply + 1;
        }
        let later = self.step.variation.steps().skip(self.step.ply + 2).take(SPELLED_PLIES + 1);
        let goes_on = |step: &Step<'_>| step.changes_material() || step.gives_check() || step.before.is_check();
        let last = later.take_while(goes_on).filter(|step| step.changes_material()).last();
        last.map_or(self.step.ply + 3, |step| step.ply + 1)
    }

    /// The pieces that it is aimed at.
    pub fn targets(&self) -> impl Iterator<Item = Placed> {
        let targets = match self.point {
            Point::DoubleAttack(first, second) | Point::AttackOnPinned(first, second) | Point::Pin(first, second) => {
                [Some(first), Some(second)]
            }
            Point::Capture(it) | Point::Trap(it) | Point::Discovery(_, it) | Point::Attack(it) => [Some(it), None],
            _ => [None; 2],
        };
        targets.into_iter().flatten()
    }

    /// Whether it is how a gain in the same line comes about.
    pub fn leads_to(&self, gain: &MaterialGain) -> bool {
        let Some(key_move) = gain.key_move().filter(|key_move| key_move.ply > self.step.ply) else { return false };
        match self.point {
            Point::Capture(_) | Point::CheckThatStopsCastling => false,
            Point::MateThreat(_) | Point::MateInTwoThreat(_) | Point::Sacrifice | Point::Combination => true,
            _ => self.targets().any(|target| self.step.capture_of(target.square) == Some(key_move.ply)),
        }
    }

    /// Whether it is a capture that has won nothing since the ply `start`, when the captures and checks are over.
    pub fn is_part_of_a_trade(&self, start: usize) -> bool {
        let line = with_captures_resolved(self.step.variation);
        let settled = quiet_points(&line).find(|&plies| plies > self.step.ply).unwrap_or(line.len());
        let Point::Capture(victim) = self.point else { return false };
        // A pawn that is simply taken is worth a word, even if the line wins another for it.
        let is_plain = victim.role() == Role::Foot && !self.step.is_taken();
        let gain = |plies| line.gain(self.step.side(), plies) - line.gain(self.step.side(), start);
        // A quiet move, such as a fork, may win the piece back.
        let later = quiet_points(&line).find(|&plies| plies >= self.step.ply + 4).unwrap_or(line.len());
        !is_plain && gain(settled).min(gain(later)) < LEAST_CP
    }

    /// The plies after which a capture of an officer has been paid for with another, if that is soon.
    pub fn plies_until_repaid(&self) -> Option<usize> {
        let (Point::Capture(victim), line) = (self.point, self.step.variation) else { return None };
        let settled = quiet_points(line)
            .find(|&plies| plies > self.step.ply)
            .filter(|&it| it <= self.first + SPELLED_PLIES + 1)?;
        let kept_cp = line.gain(self.step.side(), settled) - line.gain(self.step.side(), self.step.ply);
        (kept_cp + OFFICER_CP <= victim.worth(self.step.before) && !self.step.is_taken()).then_some(settled)
    }

    /// Whether it is a sacrifice by a side that has this score, and so only puts its defeat off.
    pub fn is_desperate(&self, score_cp: i32) -> bool {
        matches!(self.point, Point::Sacrifice | Point::Combination) && score_cp <= -WINNING_CP
    }

    /// Whether the line wins one of its targets within two more moves. One that is traded does not count.
    pub fn target_falls(&self) -> bool {
        let is_won = |capture: Step<'_>| {
            let least_cp = capture.victim().map_or(0, traded_cp);
            let [start_cp, now_cp] =
                [self.step.ply, capture.ply].map(|plies| capture.variation.gain(capture.side(), plies));
            (now_cp - start_cp).min(0) + capture.before.exchanged(capture.mv) > least_cp && !takes_back(capture)
        };
        let captures = self.targets().filter_map(|it| self.step.variation.step(self.step.capture_of(it.square)?));
        captures.filter(|it| it.ply <= self.step.ply + 4).any(is_won)
    }

    /// Whether the moves that it shows lose no material.
    pub fn pays(&self) -> bool {
        let gain = |plies| self.step.variation.gain(self.step.side(), plies);
        gain(self.plies()) >= gain(self.first)
    }

    /// What a combination gives up and gets, or what the capture of an officer leaves to be taken in return.
    pub fn exchange(&self) -> Option<Message> {
        if matches!(self.point, Point::Capture(_)) {
            return counter_capture(self.step);
        }
        let line = self.step.variation.prefix(self.plies().min(MAX_PREFIX_PLIES));
        let NetCaptures { won, given, .. } = NetCaptures::since(&line, self.first, self.step.side());
        let [won, given] = [won, given].map(|pieces| NamedPiece::all(self.step.before, pieces));
        let is_over = line
            .steps()
            .last()
            .is_some_and(|it| it.side() != self.step.side() || it.after.winning_capture(it.mv.to()).is_none());
        (self.point == Point::Combination && !won.is_empty() && is_over).then(|| {
            if given.is_empty() { reasons::combination_gain(won) } else { reasons::combination_exchange(given, won) }
        })
    }

    /// The sentence for a side that allowed it, or that missed it.
    pub fn message(&self) -> Message {
        let (start, board) = (self.step.variation.position(self.first), self.step.after);
        let (side, line) = (self.step.variation.position(0).side, NamedMove::line(start, self.moves()));
        let named = |piece| NamedPiece::new(board, piece);
        let king = named(Placed::royal(board, board.side));
        // Each pair takes the same arguments.
        macro_rules! say {
            ($allows:ident, $misses:ident $(, $argument:expr)*) => {
                (if self.first == 0 { reasons::$misses } else { reasons::$allows })(side, line $(, $argument)*)
            };
        }
        match self.point {
            Point::MateThreat(mate) => {
                say!(allows_mate_threat, misses_mate_threat, NamedMove::new(&board.after_pass(), mate))
            }
            Point::MateInTwoThreat(check) => {
                say!(allows_mate_in_two_threat, misses_mate_in_two_threat, NamedMove::new(&board.after_pass(), check))
            }
            Point::Combination => say!(allows_combination, misses_combination),
            Point::DoubleAttack(first, second) if first.is_royal() => {
                say!(allows_check_and_attack, misses_check_and_attack, named(second))
            }
            Point::DoubleAttack(first, second) => {
                say!(allows_double_attack, misses_double_attack, vec![named(first), named(second)])
            }
            Point::Capture(victim) => say!(allows_capture, misses_capture, named(victim)),
            Point::Sacrifice => say!(allows_sacrifice, misses_sacrifice, king),
            Point::Trap(target) => say!(allows_hemming_in, misses_hemming_in, named(target)),
            Point::AttackOnPinned(target, shielded) => {
                say!(allows_attack_on_pinned, misses_attack_on_pinned, named(target), named(shielded))
            }
            Point::Pin(target, shielded) => say!(allows_pinning, misses_pinning, named(target), named(shielded)),
            Point::Discovery(attacker, target) => {
                say!(allows_uncovering, misses_uncovering, named(attacker), named(target))
            }
            Point::Attack(target) if self.gains_time() => say!(allows_tempo, misses_tempo, named(target)),
            Point::Attack(target) => say!(allows_attack, misses_attack, named(target)),
            Point::CheckThatStopsCastling => say!(allows_king_displaced, misses_king_displaced, king),
        }
    }

    /// Whether the same move in another line attacks the same pieces, and they fare no better there.
    pub fn is_matched_by(&self, other: Step<'_>) -> bool {
        let is_hit = |target: Placed| match target.is_royal() {
            true => other.gives_check(),
            false => {
                let [falls_here, falls_there] = [self.step, other].map(|it| it.capture_of(target.square).is_some());
                let hangs = other.after.hanging(other.after.side).contains(target.square);
                other.after.piece_at(target.square) == Some(target.piece)
                    && if falls_there { hangs || !falls_here } else { hangs && !self.target_falls() }
            }
        };
        other.mv == self.step.mv && self.targets().next().is_some() && self.targets().all(is_hit)
    }

    /// Whether an officer is attacked, and moves away without a check or a capture.
    pub fn gains_time(&self) -> bool {
        let Point::Attack(target) = self.point else { return false };
        let flees =
            |reply: Step<'_>| reply.mv.from() == target.square && !reply.changes_material() && !reply.gives_check();
        target.role() != Role::Foot && self.step.reply().is_some_and(flees)
    }
}

/// Whether it takes a piece that has just captured at a loss, and did not have to.
fn accepts_a_sacrifice(step: Step<'_>) -> bool {
    let earlier = step.ply.checked_sub(1).and_then(|ply| step.variation.step(ply));
    earlier.is_some_and(|it| {
        it.is_taken() && it.victim().is_some() && it.before.exchanged(it.mv) < 0 && !it.before.is_check()
    })
}
