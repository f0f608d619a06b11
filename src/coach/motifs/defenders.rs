//! Motifs that give something up or force a reply, so that a defence no longer holds.

use super::tactic::TacticPieces;
use crate::board::{Role, attacks};
use crate::coach::placed::Placed;
use crate::coach::variation::Step;

/// The centipawns that a side must be down for it to have sacrificed: more than a foot soldier.
const SACRIFICE_CP: i32 = 150;

pub(super) fn deflection(step: Step<'_>) -> Option<TacticPieces> {
    let (board, reply, follow_up) = (step.after, step.reply()?, step.follow_up()?);
    let square = follow_up.mv.to();
    let is_forced = step.gives_check() || step.is_taken();
    if !is_forced || !follow_up.changes_material() || reply.mv.dropped().is_some() {
        return None;
    }
    let defender = Placed::on(board, reply.mv.from());
    let defended = defender.attacks(board).contains(square)
        || follow_up.mv.promotion().is_some()
            && defender.attacks(board).contains(follow_up.mv.from())
            && defender.square.file() == square.file();
    let still_defends = reply.mover().attacks(reply.after).contains(square);
    let is_elsewhere = square != step.mv.to() && square != reply.mv.to();
    let is_skewered = attacks::between(follow_up.mv.from(), square).contains(defender.square);
    (defended && !still_defends && is_elsewhere && !is_skewered && attraction(step).is_none())
        .then(|| (step.mover(), Some(defender), follow_up.victim()))
}

pub(super) fn attraction(step: Step<'_>) -> Option<TacticPieces> {
    let (reply, follow_up) = (step.reply()?, step.follow_up()?);
    let lured = reply.mover();
    if !step.is_taken() || !follow_up.mover().attacks(follow_up.after).contains(lured.square) {
        return None;
    }
    let pays = match lured.role() {
        Role::Royal => true,
        Role::Chief | Role::Rook => follow_up.follow_up().is_some_and(|capture| capture.mv.to() == lured.square),
        _ => false,
    };
    pays.then(|| (step.mover(), Some(Placed::on(step.after, reply.mv.from())), None))
}

pub(super) fn sacrifice(step: Step<'_>) -> Option<TacticPieces> {
    let (reply, next) = (step.reply()?, step.follow_up()?);
    let given = reply.victim().filter(|_| reply.mv.promotion().is_none())?;
    let gain = |plies| step.variation.gain(step.side(), plies);
    (gain(next.ply + 1) <= -SACRIFICE_CP && gain(reply.ply + 1) < gain(step.ply))
        .then(|| (given, Some(Placed::on(step.after, reply.mv.from())), None))
}

pub(super) fn capturing_defender(step: Step<'_>) -> Option<TacticPieces> {
    let (defender, follow_up) = (step.victim()?, step.follow_up()?);
    let victim = follow_up.victim().filter(|victim| step.before.piece_at(victim.square) == Some(victim.piece))?;
    let was_defended = defender.attacks(step.before).contains(victim.square);
    let is_won = !victim.is_defended(follow_up.before) || follow_up.after.is_checkmate();
    (was_defended && step.is_taken() && is_won && victim.square != step.mv.to())
        .then(|| (step.mover(), Some(defender), Some(victim)))
}
