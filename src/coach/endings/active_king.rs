//! The king as a fighting piece: where it is going, and whom it keeps out.

use super::kings::{approaches, distance_to, moves_king, steps_from_centre};
use super::passer::Passer;
use super::technique::{Technique, is_quiet, named, other_king};
use crate::board::{Bitboard, Role, Side, attacks};
use crate::coach::facts;
use crate::coach::messages::topics::endings as say;
use crate::coach::messages::{Message, NamedLine};
use crate::coach::reason::Comparison;
use crate::coach::variation::{Step, Variation};
use crate::rules::Position;

/// A king's walk is followed for so many plies of a line.
const WALK_PLIES: usize = 9;
/// A king that takes longer than this to get in is not what a move allows.
const BREAK_IN_PLIES: usize = 6;

/// Whether a king can come out: the opponent has no queen, and at most three other pieces.
fn is_safe_to_walk(step: Step<'_>) -> bool {
    let opponent = !step.side();
    step.after.pieces(opponent, Role::Chief).is_empty() && step.after.officers_of(opponent).len() <= 3
}

/// Whether a king's move is free to be about a plan.
fn walks(step: Step<'_>) -> bool {
    let is_too_late = Passer::runner(step.after, !step.side()).is_some();
    moves_king(step) && step.victim().is_none() && is_safe_to_walk(step) && !is_too_late
}

/// The number of king moves with which the line gets next to one of these squares, if each goes straight there.
fn moves_to_arrive(step: Step<'_>, squares: Bitboard) -> Option<usize> {
    let own_steps = step.variation.steps().skip(step.ply).take(WALK_PLIES).step_by(2);
    let mut walk = own_steps.filter(|&it| moves_king(it)).take_while(|&it| approaches(it, squares));
    walk.position(|it| distance_to(squares, it.mv.to()) <= 1)
}

/// The king goes to stop a passed pawn.
pub(super) fn king_stops_passer(step: Step<'_>) -> Option<Technique> {
    let mut pawns = Passer::all(step.after, !step.side()).filter(|_| walks(step));
    let pawn = pawns.find(|pawn| {
        let is_urgent = pawn.moves_to_promote() <= 3
            || step.after.officers_of(step.side()).is_empty() && pawn.rank() >= 3
            || pawn.progress_in(step.variation) >= 2;
        is_urgent && distance_to(pawn.path(), step.mv.from()) > 1 && moves_to_arrive(step, pawn.path()).is_some()
    })?;
    Some(Technique::new(say::king_stops_passer(pawn.square), say::hint_stop_passer()))
}

/// The king steps onto the path of a passed pawn, or stays on it if it has no piece to help.
pub(super) fn king_in_front(step: Step<'_>) -> Option<Technique> {
    let is_alone = step.after.officers_of(step.side()).is_empty();
    let is_entered =
        |pawn: Passer| pawn.path().contains(step.mv.to()) && (is_alone || !pawn.path().contains(step.mv.from()));
    (walks(step) && Passer::all(step.after, !step.side()).any(|pawn| pawn.rank() >= 3 && is_entered(pawn)))
        .then(|| Technique::new(say::stays_in_front(), say::hint_stop_passer()))
}

/// The king steps off the path of its own passed pawn, which then advances.
pub(super) fn king_makes_way(step: Step<'_>) -> Option<Technique> {
    let pawn = Passer::all(step.after, step.side()).find(|pawn| pawn.stop_square() == step.mv.from())?;
    (walks(step) && !pawn.path().contains(step.mv.to()) && pawn.progress_in(step.variation) > 0)
        .then(|| Technique::new(say::king_makes_way(pawn.square), say::hint_support_passer()))
}

/// The king goes for a pawn that no other pawn defends.
pub(super) fn king_attacks_pawn(step: Step<'_>) -> Option<Technique> {
    let opponent = !step.side();
    let loose = (facts::pawns(step.after, opponent) & !facts::pawn_attacks(step.after, opponent)).when(walks(step));
    let stays = |pawn, moves: usize| {
        step.variation.steps().skip(step.ply).take(2 * moves + 1).all(|later| later.mv.from() != pawn)
    };
    let arrivals = (loose & !attacks::king(step.mv.from())).into_iter().filter_map(|pawn| {
        let is_won = step.capture_of(pawn).is_some();
        let is_guarded = step.after.attackers(pawn, opponent).any();
        let moves = moves_to_arrive(step, pawn.bit()).filter(|&moves| stays(pawn, moves) && (is_won || !is_guarded))?;
        Some((!is_won, moves, pawn))
    });
    let (_, moves, pawn) = arrivals.min()?;
    let why = if moves == 0 { say::king_attacks_pawn } else { say::king_heads_for_pawn };
    Some(Technique::new(why(pawn), say::hint_king_attacks()))
}

/// The king goes to help its own passed pawn forward.
pub(super) fn king_escorts(step: Step<'_>) -> Option<Technique> {
    let mut pawns = Passer::all(step.after, step.side()).filter(|_| walks(step));
    let pawn = pawns.find(|pawn| {
        let is_idle = pawn.progress_in(step.variation) == 0 && pawn.moves_to_promote() > 3;
        let stop = pawn.stop_square();
        !is_idle && step.mv.from().distance(stop) > 1 && moves_to_arrive(step, stop.bit()).is_some()
    })?;
    Some(Technique::new(say::king_escorts(pawn.square), say::hint_king_escorts()))
}

/// The squares one rank ahead of the mover's king that it can step to.
fn ways_forward(position: &Position) -> Bitboard {
    let (side, king) = (position.side, position.king_square(position.side));
    let ahead = facts::step_ahead(side, Bitboard::rank(king.rank()));
    attacks::king(king) & ahead & !position.occupied_by(side) & !position.attacked_by(!side)
}

/// The king takes from the other king every square by which it could have advanced.
pub(super) fn king_bars_king(step: Step<'_>) -> Option<Technique> {
    let ways = ways_forward(&step.before.pass()?);
    let rank = |position: &Position| position.king_square(!step.side()).relative_to(!step.side()).rank();
    let stays_out = step.variation.steps().take(WALK_PLIES).all(|later| rank(later.after) <= rank(step.after));
    (walks(step) && rank(step.after) >= 3 && stays_out && ways.any() && ways_forward(step.after).is_empty())
        .then(|| Technique::new(say::king_bars_king(other_king(step), ways), say::hint_bar_king()))
}

/// The king walks towards the centre, or on from there into the other half of the board.
pub(super) fn king_comes_out(step: Step<'_>) -> Option<Technique> {
    let [from, to] = [step.mv.from(), step.mv.to()].map(|square| square.relative_to(step.side()));
    let has_targets = approaches(step, facts::pawns(step.after, !step.side()) & Bitboard::far_half(step.side()));
    let turns_back = step.follow_up().is_some_and(|next| moves_king(next) && next.mv.to() == step.mv.from());
    let is_alone = !step.after.occupied_by(step.side()).several();
    let why = match () {
        () if !walks(step) || step.before.is_check() || turns_back || is_alone => return None,
        () if steps_from_centre(to) < steps_from_centre(from) => say::king_centralises,
        () if to.rank() > from.rank() && to.rank() >= 4 && has_targets => say::king_invades,
        () => return None,
    };
    Some(Technique::new(why(), say::hint_active_king()))
}

/// A pawn steps forward, and its king walks out over the square that it has left.
pub(super) fn opens_way_for_king(step: Step<'_>) -> Option<Technique> {
    let walk = step.follow_up().filter(|&next| next.mv.to() == step.mv.from())?;
    (step.mover().role() == Role::Foot && is_quiet(step) && king_comes_out(walk).is_some())
        .then(|| Technique::new(say::opens_way_for_king(step.mv.from()), say::hint_way_for_king()))
}

/// The king gives up a square that it guarded, and the other king advances to it.
pub(super) fn lets_king_in(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|&reply| walks(reply) && ways_forward(reply.before).contains(reply.mv.to()))?;
    let was_guarded =
        [played.before, best.after].iter().all(|it| it.attacked_by(played.side()).contains(reply.mv.to()));
    let is_deep = reply.mv.to().relative_to(reply.side()).rank() >= 3;
    (was_guarded && is_deep && !played.gives_check()).then(|| say::lets_king_in(other_king(played), named(reply)))
}

/// The other king walks into the mover's half, further than it gets in the best move's line.
pub(super) fn king_breaks_in(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let line = break_in(played.variation, best.variation, !comparison.side())?;
    Some(say::king_breaks_in(other_king(played), line))
}

/// The same of the mover's king in the best line, with the plies that show it.
pub(super) fn king_could_break_in(comparison: &Comparison<'_>) -> Option<(Message, usize)> {
    let [played, best] = comparison.first_steps();
    let line = break_in(best.variation, played.variation, comparison.side()).filter(|_| moves_king(best))?;
    let plies = line.len();
    Some((say::king_could_break_in(comparison.side(), line), plies))
}

/// The moves with which a king gets further into the other half of the board than it does in the other line.
fn break_in(line: &Variation, other: &Variation, invader: Side) -> Option<NamedLine> {
    let rank = |position: &Position| position.king_square(invader).relative_to(invader).rank();
    let held_at = other.steps().take(WALK_PLIES).map(|step| rank(step.after)).max()?.max(3);
    let mut calm_steps = line.steps().take(BREAK_IN_PLIES).take_while(|step| !step.changes_material());
    let entry = calm_steps.find(|&step| rank(step.after) > held_at && walks(step) && !step.before.is_check())?;
    (other.len() > entry.ply && entry.side() == invader).then(|| line.steps().take(entry.ply + 1).map(named).collect())
}

/// The king walks away from a passed pawn, which then advances as it could not after the best move.
pub(super) fn king_leaves_passer(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let pawn = Passer::all(played.before, !played.side()).find(|pawn| {
        let [now, after, otherwise] =
            [played.before, played.after, best.after].map(|it| distance_to(pawn.path(), it.king_square(played.side())));
        let [progress, held] = [&comparison.played_line, &comparison.best_line].map(|line| pawn.progress_in(line));
        after > now.max(otherwise) && after > 1 && progress > held && pawn.rank() + progress >= 6
    })?;
    moves_king(played).then(|| say::king_leaves_passer(pawn.square))
}
