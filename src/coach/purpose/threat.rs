//! What the side to move can win at once. After a pass, that is what the other side has to meet.
//!
//! It looks at one move, every reply, and the captures that follow. It does not use the engine.

use std::cmp::Reverse;

use crate::board::{Move, Role, Square};
use crate::coach::material::{LEAST_CP, PAWN_CP};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::risk::{best_capture, mate_in_one};
use crate::rules::Position;
use crate::sort::sort_short_by_key;

/// Only so many captures, and so many other attacking moves, are tried. That bounds the work on the wildest board.
const CAPTURES: usize = 4;
const ATTACKS: usize = 10;
const MATE_CP: i32 = 10_000;

/// A move that would mate or win material.
#[derive(Clone, Copy)]
pub(in crate::coach) struct Threat {
    pub mv: Move,
    pub kind: ThreatKind,
    pub gain_cp: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::coach) enum ThreatKind {
    Mate,
    Capture(Placed),
    Promotion,
    /// The more valuable piece comes first.
    Fork(Placed, Placed),
    /// It attacks a piece that cannot be saved: one that is trapped, pinned or skewered.
    Wins(Placed),
}

impl Threat {
    /// The threats of the side to move, the greatest first.
    pub fn all(position: &Position) -> Vec<Self> {
        let attacked = position.attacked_by(position.side) & position.hanging(!position.side);
        let mut victims: Vec<Placed> = pieces_on(position, attacked).collect();
        sort_short_by_key(&mut victims, |victim| Reverse(victim.worth(position)));
        let captures = victims.iter().take(CAPTURES).filter_map(|victim| Self::capture(position, victim.square));
        let mut threats: Vec<Self> = Self::mate(position).into_iter().chain(captures).collect();
        threats.extend(Self::promotion(position));
        // With something simply there to take, every move that keeps it so would seem to win.
        if threats.is_empty() {
            threats.extend(attacking_moves(position).into_iter().filter_map(|mv| Self::combination(position, mv)));
        }
        sort_short_by_key(&mut threats, |threat| Reverse(threat.gain_cp));
        threats
    }

    /// Whether the side to move in another position has this threat too.
    pub fn stands_in(self, position: &Position) -> bool {
        match self.kind {
            ThreatKind::Mate => Self::mate(position).is_some(),
            ThreatKind::Capture(victim) => {
                position.piece_at(victim.square) == Some(victim.piece)
                    && position.winning_capture(victim.square).is_some()
            }
            ThreatKind::Promotion => Self::promotion(position).is_some(),
            ThreatKind::Fork(..) | ThreatKind::Wins(_) => {
                position.is_legal(self.mv) && Self::combination(position, self.mv).is_some()
            }
        }
    }

    fn mate(position: &Position) -> Option<Self> {
        mate_in_one(position).map(|mv| Self { mv, kind: ThreatKind::Mate, gain_cp: MATE_CP })
    }

    fn capture(position: &Position, square: Square) -> Option<Self> {
        let (mv, kind) = (position.winning_capture(square)?, ThreatKind::Capture(Placed::on(position, square)));
        kept_gain(position, mv).map(|gain_cp| Self { mv, kind, gain_cp })
    }

    fn promotion(position: &Position) -> Option<Self> {
        let strongest = Some(position.army(position.side).promotions()[0]);
        let moves = position.legal_moves();
        let mut pushes =
            moves.iter().filter(|&&mv| mv.promotion() == strongest && position.captured_role(mv).is_none());
        pushes.find_map(|&mv| kept_gain(position, mv).map(|gain_cp| Self { mv, kind: ThreatKind::Promotion, gain_cp }))
    }

    /// What a move wins by the attack that it makes, whatever the reply.
    pub fn combination(position: &Position, mv: Move) -> Option<Self> {
        let after = position.with_move(mv);
        let actor = Placed::on(&after, position.landing(mv));
        let (gain_cp, won) = forced_gain(position, mv)?;
        let is_won = |target: &Placed| target.piece == won.piece;
        let is_exposed = after.cheapest_capture(actor.square).is_some_and(|it| after.exchanged(it) >= 0);
        let kind = match targets(&after, actor)[..] {
            // What it wins is not won by its attack.
            _ if is_exposed || won.role() != Role::Foot && gain_cp <= PAWN_CP => return None,
            [first, second, ..] if is_won(&first) => ThreatKind::Fork(first, second),
            [first, ref others @ ..] if !others.is_empty() => {
                ThreatKind::Fork(first, others.iter().copied().find(is_won)?)
            }
            [only] => {
                ThreatKind::Wins([Some(only), actor.behind(&after, only.square)].into_iter().flatten().find(is_won)?)
            }
            _ => return None,
        };
        Some(Self { mv, kind, gain_cp })
    }
}

/// The enemy pieces that must answer a piece's attack, the most valuable first: the royal, and those that it would win.
pub(super) fn targets(position: &Position, actor: Placed) -> Vec<Placed> {
    let attacked = pieces_on(position, actor.attacks(position) & position.occupied_by(!actor.piece.side));
    let must_answer = |target: &Placed| target.worth(position) > actor.worth(position) || !target.is_defended(position);
    let mut targets: Vec<Placed> = attacked.filter(must_answer).collect();
    sort_short_by_key(&mut targets, |target| Reverse(target.worth(position)));
    targets
}

/// The moves that attack an officer or the royal from a safe square.
fn attacking_moves(position: &Position) -> Vec<Move> {
    let attacks = |&mv: &Move| {
        let after = position.with_move(mv);
        let targets = targets(&after, Placed::on(&after, position.landing(mv)));
        targets.first().is_some_and(|target| target.role() != Role::Foot) && position.exchanged(mv) >= 0
    };
    position.legal_moves().iter().copied().filter(attacks).take(ATTACKS).collect()
}

/// What a capture or a promotion wins, unless the other side then mates or wins it back: a poisoned pawn is no threat.
fn kept_gain(position: &Position, mv: Move) -> Option<i32> {
    let after = position.with_move(mv);
    let taken = gain(position, &after);
    let kept = taken - best_capture(&after).map_or(0, |(_, won)| won);
    let wins_it_back = |reply| forced_gain(&after, reply).is_some_and(|(won, _)| taken - won < LEAST_CP);
    (kept >= LEAST_CP && mate_in_one(&after).is_none() && !attacking_moves(&after).into_iter().any(wins_it_back))
        .then_some(kept)
}

/// What a move wins by a capture on the next move, against the best reply, and the piece that falls then.
fn forced_gain(position: &Position, mv: Move) -> Option<(i32, Placed)> {
    let after = position.with_move(mv);
    let mut least: Option<(i32, Placed)> = None;
    for &reply in &after.legal_moves() {
        let later = after.with_move(reply);
        let (capture, won) = best_capture(&later)?;
        let total = gain(position, &after) - gain(&after, &later) + won;
        if total < LEAST_CP {
            return None;
        }
        if least.is_none_or(|(least, _)| total < least) {
            least = Some((total, Placed::on(&later, later.effect(capture).victim?.1)));
        }
    }
    least
}

/// The material that the move between two positions gains.
fn gain(before: &Position, after: &Position) -> i32 {
    -after.material_balance() - before.material_balance()
}

/// A safe and quiet move by which the side to move attacks a piece with a cheaper one.
pub(super) fn harassment(position: &Position, target: Placed) -> Option<Move> {
    position.legal_moves().iter().copied().find(|&mv| {
        let after = position.with_move(mv);
        let actor = Placed::on(&after, position.landing(mv));
        actor.worth(&after) < target.worth(&after)
            && actor.attacks(&after).contains(target.square)
            && position.captured_role(mv).is_none()
            && position.exchanged(mv) == 0
    })
}
