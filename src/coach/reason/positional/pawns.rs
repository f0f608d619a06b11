//! What a move does to the pawns.

use super::contrast::{Contrast, named};
use crate::board::{Bitboard, Role, Square};
use crate::coach::facts;
use crate::coach::messages::topics::facts as say;
use crate::coach::messages::{Message, NamedPiece};
use crate::coach::phase::Phase;
use crate::coach::placed::pieces_on;
use crate::rules::Position;

/// A passed pawn is held if it gets no further for so many plies.
const HELD_PLIES: usize = 8;

pub(super) fn doubles_pawns(it: &Contrast<'_>) -> Option<Message> {
    let (square, plies) = it.new_pawn(&|position| facts::doubled_pawns(position, it.side))?;
    let is_isolated = facts::isolated_pawns(it.played.settled(), it.side).contains(square);
    let message = if is_isolated { say::doubled_isolated_pawns } else { say::doubled_pawns };
    // A pawn that captures its way far ahead of its twin is no weakness for that.
    let is_near = (facts::pawns(it.played.settled(), it.side) & square.bit().files())
        .into_iter()
        .all(|other| other.distance(square) <= 2);
    let is_doubled_anyway =
        it.is_played_anyway() && plies == 1 || facts::doubled_pawns(it.best.step.after, it.side).contains(square);
    ((is_isolated || is_near || plies > 1) && !is_doubled_anyway)
        .then(|| message(it.side, square, it.played.sequel(plies)))
}

/// Only a pawn on a middle file that the opponent's rooks can get at is counted, and not a passed one.
pub(super) fn isolates_pawn(it: &Contrast<'_>) -> Option<Message> {
    let (square, plies) = it.new_pawn(&|position| facts::isolated_pawns(position, it.side))?;
    let settled = it.played.settled();
    let is_weak = facts::half_open_files(settled, !it.side) & !facts::passed_pawns(settled, it.side);
    (is_weak.contains(square) && (2..=5).contains(&square.file()))
        .then(|| say::isolated_pawn(it.side, square, it.played.sequel(plies)))
}

pub(super) fn leaves_backward_pawn(it: &Contrast<'_>) -> Option<Message> {
    let (square, plies) = it.new_pawn(&|position| facts::backward_pawns(position, it.side))?;
    let is_neighbour = it.played.role() == Role::Foot && it.played.step.mv.to().file().abs_diff(square.file()) == 1;
    (is_neighbour && plies == 1).then(|| say::backward_pawn(it.side, square))
}

pub(super) fn allows_passed_pawn(it: &Contrast<'_>) -> Option<Message> {
    let (square, plies) = it.new_pawn(&|position| facts::passed_pawns(position, !it.side))?;
    let matters = it.phase == Phase::Endgame || square.relative_to(!it.side).rank() >= 3;
    matters.then(|| say::passed_pawn_allowed(!it.side, square, it.played.sequel(plies)))
}

/// An enemy passed pawn gets to its sixth rank or beyond, and further than after the better move.
pub(super) fn lets_passer_run(it: &Contrast<'_>) -> Option<Message> {
    let rank = |square: Square| square.relative_to(!it.side).rank();
    let foremost = |position: &Position| facts::passed_pawns(position, !it.side).into_iter().map(rank).max();
    let passers = facts::passed_pawns(it.played.step.after, !it.side);
    let push = it.played.replies().take(2).find(|step| passers.contains(step.mv.from()) && step.victim().is_none())?;
    let is_held = it.best.line.steps().take(HELD_PLIES).all(|step| {
        foremost(step.after) < Some(rank(push.mv.to())) && (step.mv.promotion().is_none() || step.side() == it.side)
    });
    let survives = push.capture_of(push.mv.to()).is_none_or(|ply| ply > push.ply + 3);
    (rank(push.mv.to()) >= 5 && is_held && survives)
        .then(|| say::passed_pawn_runs(push.mv.from(), it.played.sequel(push.ply + 1)))
}

/// A pawn walks past a pawn that it attacked: one in the centre, or one that the better line takes.
pub(super) fn releases_tension(it: &Contrast<'_>) -> Option<Message> {
    let pawn = it.played.step.origin().filter(|pawn| facts::pawns(it.before, it.side).contains(pawn.square))?;
    let target = pieces_on(it.before, pawn.attacks(it.before) & facts::pawns(it.before, !it.side)).next()?;
    let is_taken_otherwise = it.best.line.capture_of(target.square).is_some_and(|ply| ply < it.best.later_plies);
    (facts::CENTRE.contains(target.square) || is_taken_otherwise).then_some(())?;
    (it.played.is_quiet() && !it.played.attacks_something() && !it.played.step.is_taken() && !it.is_played_anyway())
        .then(|| say::tension_released(it.played.mover(), NamedPiece::new(it.before, target)))
}

/// A trade rids the opponent of a doubled or an isolated pawn.
pub(super) fn mends_pawns(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let weak =
        |position: &Position| facts::doubled_pawns(position, !it.side) | facts::isolated_pawns(position, !it.side);
    (it.played.traded_for().is_some()
        && weak(it.before).contains(reply.mv.from())
        && !weak(reply.after).contains(reply.mv.to())
        && it.brings_about(&|position| weak(position).len() < weak(it.before).len()))
    .then(|| say::pawns_mended(!it.side, named(reply)))
}

/// A pawn gives up its guard of a square for good, and an enemy knight or bishop settles there.
pub(super) fn leaves_hole(it: &Contrast<'_>) -> Option<Message> {
    let holes = |position: &Position| facts::holes(position, it.side);
    let new = holes(it.played.step.after) & !holes(it.before) & !holes(it.best.later());
    let settled = new & facts::minor_pieces(it.played.later(), !it.side);
    if let Some(arrival) = it.played.replies().find(|step| settled.contains(step.mv.to()) && step.victim().is_none()) {
        return Some(say::hole(arrival.mv.to(), NamedPiece::new(arrival.after, arrival.mover())));
    }
    // In the centre it is enough that a knight is ready to go there.
    let board = it.played.settled();
    let square =
        (new & holes(board) & facts::CENTRE & facts::pawn_attacks(board, !it.side) & !board.occupied()).first()?;
    let knight = (board.attackers(square, !it.side) & board.pieces(!it.side, Role::Knight)).first()?;
    Some(say::hole(square, NamedPiece::on(board, knight)))
}

/// A pawn runs ahead of its neighbours, and is taken where it has arrived.
pub(super) fn overextends(it: &Contrast<'_>) -> Option<Message> {
    let (step, to) = (it.played.step, it.played.step.mv.to());
    let taken = it.played.steps().find(|later| Some(later.ply) == step.capture_of(to))?;
    (it.played.role() == Role::Foot
        && it.played.is_quiet()
        && facts::has_chess_armies(it.before)
        && Bitboard::far_half(it.side).contains(to)
        && !facts::pawn_attacks(step.after, it.side).contains(to)
        && taken.ply > 1
        && taken.mv.to() == to
        && it.played.later_gain() < it.best.later_gain().min(0))
    .then(|| say::pawn_overextended(it.played.mover()))
}

/// A centre pawn is traded off, and the opponent is left with more of the centre.
pub(super) fn gives_up_centre(it: &Contrast<'_>) -> Option<Message> {
    let lead = |position: &Position| {
        facts::centre_pawns(position, it.side).len() as i32 - facts::centre_pawns(position, !it.side).len() as i32
    };
    let from = it.played.step.mv.from();
    (facts::centre_pawns(it.before, it.side).contains(from)
        && it.played.traded_for().is_some()
        && it.brings_about(&|position| lead(position) < lead(it.before).min(0)))
    .then(|| say::centre_given_up(!it.side, NamedPiece::on(it.before, from), named(it.played.reply)))
}

/// The reply puts a pawn in the centre, where it stays.
pub(super) fn allows_centre(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let lead = |position: &Position| {
        facts::centre_pawns(position, !it.side).len() as i32 - facts::centre_pawns(position, it.side).len() as i32
    };
    (it.phase == Phase::Opening
        && facts::centre_pawns(reply.after, !it.side).contains(reply.mv.to())
        && !facts::CENTRE.contains(reply.mv.from())
        && reply.victim().is_none()
        && !it.reply_comes_anyway()
        && it.brings_about(&|position| lead(position) > lead(it.before).max(0)))
    .then(|| say::centre_allowed(!it.side, named(reply)))
}

/// The reply is a pawn's advance against a pawn, which opens the position on the opponent's terms.
pub(super) fn allows_break(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let target =
        pieces_on(reply.after, reply.mover().attacks(reply.after) & facts::pawns(reply.after, it.side)).next()?;
    let is_opened = it
        .played
        .steps()
        .skip(2)
        .take(2)
        .any(|step| step.victim().is_some() && [step.mv.from(), step.mv.to()].contains(&reply.mv.to()));
    (reply.mover().role() == Role::Foot
        && reply.victim().is_none()
        && !reply.before.is_check()
        && is_opened
        && it.played.later_gain() <= it.played.gain()
        && it.played.gain() <= it.played.line.gain(it.side, 1)
        && !it.best.replies().any(|step| step.mv == reply.mv))
    .then(|| {
        let message = if target == it.played.step.mover() { say::pawn_target } else { say::break_allowed };
        message(!it.side, named(reply), NamedPiece::new(reply.after, target))
    })
}
