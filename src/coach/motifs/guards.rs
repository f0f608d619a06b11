//! Motifs that give something up or force a reply, so that a defence no longer holds.

use super::Cast;
use crate::board::{Role, attacks};
use crate::coach::play::{Placed, Step};

/// The centipawns that a side must be down for it to have sacrificed: more than a foot soldier.
const SACRIFICE_CP: i32 = 150;

pub(super) fn deflection(step: Step<'_>) -> Option<Cast> {
    let (board, reply, blow) = (step.after, step.reply()?, step.follow_up()?);
    let square = blow.mv.to();
    let is_forced = step.gives_check() || step.is_taken();
    if !is_forced || !blow.changes_material() || reply.mv.dropped().is_some() {
        return None;
    }
    let guard = Placed::on(board, reply.mv.from());
    let guarded = guard.attacks(board).contains(square)
        || blow.mv.promotion().is_some()
            && guard.attacks(board).contains(blow.mv.from())
            && guard.square.file() == square.file();
    let guards_still = reply.mover().attacks(reply.after).contains(square);
    let is_elsewhere = square != step.mv.to() && square != reply.mv.to();
    let is_skewered = attacks::between(blow.mv.from(), square).contains(guard.square);
    (guarded && !guards_still && is_elsewhere && !is_skewered && attraction(step).is_none())
        .then(|| (step.mover(), Some(guard), blow.victim()))
}

pub(super) fn attraction(step: Step<'_>) -> Option<Cast> {
    let (reply, blow) = (step.reply()?, step.follow_up()?);
    let lured = reply.mover();
    if !step.is_taken() || !blow.mover().attacks(blow.after).contains(lured.square) {
        return None;
    }
    let pays = match lured.role() {
        Role::Royal => true,
        Role::Chief | Role::Rook => blow.follow_up().is_some_and(|capture| capture.mv.to() == lured.square),
        _ => false,
    };
    pays.then(|| (step.mover(), Some(Placed::on(step.after, reply.mv.from())), None))
}

pub(super) fn sacrifice(step: Step<'_>) -> Option<Cast> {
    let (reply, next) = (step.reply()?, step.follow_up()?);
    let given = reply.victim().filter(|_| reply.mv.promotion().is_none())?;
    let gain = |plies| step.play.gain(step.side(), plies);
    (gain(next.ply + 1) <= -SACRIFICE_CP && gain(reply.ply + 1) < gain(step.ply))
        .then(|| (given, Some(Placed::on(step.after, reply.mv.from())), None))
}

pub(super) fn capturing_defender(step: Step<'_>) -> Option<Cast> {
    let (guard, blow) = (step.victim()?, step.follow_up()?);
    let victim = blow.victim().filter(|victim| step.before.piece_at(victim.square) == Some(victim.piece))?;
    let was_guarded = guard.attacks(step.before).contains(victim.square);
    let is_won = !victim.is_defended(blow.before) || blow.after.is_checkmate();
    (was_guarded && step.is_taken() && is_won && victim.square != step.mv.to())
        .then(|| (step.mover(), Some(guard), Some(victim)))
}
