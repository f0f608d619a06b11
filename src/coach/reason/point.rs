//! What one forcing move does that can be seen on the board: what it attacks, pins, threatens or takes.

use std::cmp::Reverse;

use super::hanging::{has_no_safe_move, is_sacrifice_at_the_king};
use crate::board::{Move, Role, attacks};
use crate::coach::facts::{self, Pin};
use crate::coach::material::{LEAST_CP, PAWN_CP};
use crate::coach::minimax::Minimax;
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::risk::{mate_in_one, mate_in_two};
use crate::coach::variation::Step;
use crate::rules::Position;
use crate::sort::sort_short_by_key;

/// What a forcing move does, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    /// It threatens this mate in 1.
    MateThreat(Move),
    /// It threatens a mate in 2 that starts with this check.
    MateInTwoThreat(Move),
    /// It attacks both, of which the first may be the king.
    DoubleAttack(Placed, Placed),
    /// It takes a piece, and the exchange on that square wins something.
    Capture(Placed),
    /// It gives up a piece for a foot soldier next to the king.
    Sacrifice,
    /// It gives up a piece in some other way, and the next move is a check, a capture or has a point of its own.
    Combination,
    /// It attacks a piece that has no safe move.
    Trap(Placed),
    /// It attacks a piece that is pinned to the second.
    AttackOnPinned(Placed, Placed),
    /// It pins the first piece to the second.
    Pin(Placed, Placed),
    /// It moves out of the way of the first piece, which then attacks the second.
    Discovery(Placed, Placed),
    /// It attacks a piece, which must then move or be defended.
    Attack(Placed),
    /// It checks, and the king moves and so may no longer castle.
    CheckThatStopsCastling,
}

impl Point {
    pub fn of(step: Step<'_>) -> Option<Self> {
        let (before, board, actor) = (step.before, step.after, step.mover());
        let exchanged = before.exchanged(step.mv);
        // A threat that was there already is not this move's doing.
        let threat = board.pass().filter(|_| mate_in_one(before).is_none()).and_then(|passed| {
            mate_in_one(&passed).map(Self::MateThreat).or_else(|| mate_in_two(&passed).map(Self::MateInTwoThreat))
        });
        if step.is_taken() && exchanged < 0 {
            // A piece that goes where it is taken, and is avenged there, has only been traded.
            let follows_up = step.follow_up().filter(|next| next.mv.to() != step.mv.to() || step.victim().is_some());
            let follows_up = follows_up
                .is_some_and(|next| next.gives_check() || next.changes_material() || Self::of(next).is_some());
            let earlier = step.ply.checked_sub(1).and_then(|ply| step.variation.step(ply));
            let is_recapture = takes_back(step) && earlier.and_then(Step::victim).is_some();
            let given_cp = actor.worth(board) - step.victim().map_or(0, |victim| victim.worth(before));
            let is_combination = given_cp > PAWN_CP && follows_up && !is_recapture;
            let gain = |plies: usize| step.variation.gain(step.side(), plies.min(step.variation.len()));
            let is_won_back = step.follow_up().is_some()
                && (3..6).all(|plies| plies == 4 || gain(step.ply + plies) >= gain(step.ply));
            return ((is_sacrifice_at_the_king(step) && !is_won_back).then_some(Self::Sacrifice))
                .or(is_combination.then_some(Self::Combination));
        }
        // A pinned piece need not take it, so the capture of the piece behind is not the point.
        let is_used = |pin: &Pin| {
            step.victim().is_none()
                && actor.attacks(board).contains(pin.pinned.square)
                && step.reply().is_some_and(|reply| step.is_taken() && reply.mv.from() == pin.pinned.square)
                && step.capture_of(pin.shielded.square) == Some(step.ply + 2)
        };
        if let Some(pin) = facts::pins(board, board.side).find(is_used) {
            return Some(Self::AttackOnPinned(pin.pinned, pin.shielded));
        }
        let victim = step.victim().filter(|&victim| exchanged > traded_cp(victim) && !takes_back(step));
        // A defender that loses material by taking it has no good answer, so the move's point stands.
        if step
            .reply()
            .is_some_and(|reply| step.is_taken() && (step.victim().is_some() || board.exchanged(reply.mv) >= 0))
        {
            return victim.map(Self::Capture).or(threat.filter(|_| step.victim().is_none()));
        }
        if step.is_taken_after_check() && victim.is_none() {
            return None;
        }
        let king = step.gives_check().then(|| Placed::royal(board, board.side));
        let mut targets: Vec<Placed> = king.into_iter().chain(new_targets(step)).collect();
        // Of the pieces that a check attacks too, the point is the one that is taken next.
        if king.is_some() {
            sort_short_by_key(&mut targets[1..], |it| step.capture_of(it.square) != Some(step.ply + 2));
        }
        let pins = || facts::pins(board, board.side);
        let stops_castling = king.is_some_and(|king| {
            let is_safe_block = |&mv: &Move| mv.from() != king.square && is_safe(board, mv);
            facts::may_castle(board, board.side)
                && step.reply().is_some_and(|reply| reply.mv.from() == king.square)
                && !board.legal_moves().iter().any(is_safe_block)
        });
        Some(match (threat, victim, &targets[..]) {
            (Some(threat), ..) => threat,
            (_, Some(victim), _) if targets.get(1).is_none_or(|it| it.worth(board) <= victim.worth(board)) => {
                Self::Capture(victim)
            }
            _ if stops_castling && targets.get(1).is_none_or(|it| it.role() == Role::Foot) => {
                Self::CheckThatStopsCastling
            }
            (.., &[first, ..]) if first.role() == Role::Foot && takes_back(step) && step.victim().is_some() => {
                return None;
            }
            (.., &[first, second, ..])
                if second.role() == Role::Foot && king.is_none() && pins_to_king(step, first) =>
            {
                Self::Pin(first, Placed::royal(board, board.side))
            }
            (.., &[first, second, ..]) => Self::DoubleAttack(first, second),
            _ if king.is_some() => return None,
            (.., &[target]) => match pins().find(|pin| pin.pinned == target) {
                Some(pin) if pin.pinner == actor => Self::Pin(target, pin.shielded),
                Some(pin) => Self::AttackOnPinned(target, pin.shielded),
                None if pins_to_king(step, target) => Self::Pin(target, Placed::royal(board, board.side)),
                None if is_trapped(board, target) => Self::Trap(target),
                None if actor.attacks(board).contains(target.square) => Self::Attack(target),
                None => Self::Discovery(uncovered(step, target)?, target),
            },
            _ => {
                let was_pinned = |piece| facts::pins(before, board.side).any(|pin| pin.pinned == piece);
                let pin = pins().find(|pin| pin.pinner == actor && !was_pinned(pin.pinned))?;
                Self::Pin(pin.pinned, pin.shielded)
            }
        })
    }
}

/// The most that a capture can gain and still be only a trade of this piece.
pub(super) fn traded_cp(victim: Placed) -> i32 {
    if victim.role() == Role::Foot { 0 } else { PAWN_CP }
}

/// Whether it takes on the square of the capture before it, and gets no more than that took.
pub(super) fn takes_back(step: Step<'_>) -> bool {
    let earlier = step.ply.checked_sub(1).and_then(|ply| step.variation.step(ply));
    earlier.is_some_and(|earlier| earlier.is_taken() && earlier.before.exchanged(earlier.mv) >= 0)
}

/// The pieces that the move attacks, itself or by moving aside, and now threatens to win. The greatest comes first.
fn new_targets(step: Step<'_>) -> Vec<Placed> {
    let (board, defender) = (step.after, step.after.side);
    let threatened = pieces_on(board, board.hanging(defender) & !step.before.hanging(defender));
    let is_new = |&it: &Placed| step.mover().attacks(board).contains(it.square) || uncovered(step, it).is_some();
    // A queen that faces a queen offers a trade.
    let is_offer = |it: &Placed| [it.role(), step.mover().role()] == [Role::Chief; 2] && uncovered(step, *it).is_none();
    let mut targets: Vec<Placed> = threatened.filter(|it| is_new(it) && !is_offer(it)).collect();
    sort_short_by_key(&mut targets, |it| Reverse(it.worth(board)));
    targets
}

/// The piece that attacks the target through the square that the move has left.
fn uncovered(step: Step<'_>, target: Placed) -> Option<Placed> {
    let attackers = step.after.attackers(target.square, step.side()) & !step.mover().square.bit();
    let left = step.mv.dropped().is_none().then(|| step.mv.from())?;
    pieces_on(step.after, attackers).find(|it| attacks::between(it.square, target.square).contains(left))
}

/// Whether the piece that moved pins a greater one to its king.
fn pins_to_king(step: Step<'_>, target: Placed) -> bool {
    let (board, actor) = (step.after, step.mover());
    actor.worth(board) < target.worth(board)
        && actor.behind(board, target.square) == Some(Placed::royal(board, board.side))
}

/// Whether a cheaper piece attacks an officer of the side to move, which has nowhere to go.
fn is_trapped(board: &Position, target: Placed) -> bool {
    let is_cheaper = |it: Placed| it.worth(board) < target.worth(board);
    pieces_on(board, board.attackers(target.square, !board.side)).any(is_cheaper) && has_no_safe_move(board, target)
}

/// Whether a move's piece cannot be taken with profit, even by a sacrifice.
fn is_safe(position: &Position, mv: Move) -> bool {
    let after = position.with_move(mv);
    let wins = |capture| Minimax::new(&after.with_move(capture), &[]).wins_at_once(position, LEAST_CP);
    !after.cheapest_capture(mv.to()).is_some_and(wins)
}
