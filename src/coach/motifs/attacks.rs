//! Motifs in which pieces are simply attacked: two at once, one with no defender, or one with no way out.

use std::cmp::Reverse;

use super::tactic::TacticPieces;
use crate::board::{Bitboard, MoveList, Role};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::Step;
use crate::rules::{Filter, Position};
use crate::sort::sort_short_by_key;

pub(super) fn fork(step: Step<'_>) -> Option<TacticPieces> {
    let (board, actor) = (step.after, step.mover());
    let next = step.follow_up()?;
    let attacked = actor.attacks(board) & board.occupied_by(!step.side()) & !board.board.foot;
    if !attacked.several() || board.winning_capture(actor.square).is_some() {
        return None;
    }
    let mut targets: Vec<Placed> = pieces_on(board, attacked).filter(|&it| is_threatened(board, it, actor)).collect();
    sort_short_by_key(&mut targets, |it| Reverse(it.worth(board)));
    let (&greatest, others) = targets.split_first()?;
    let taken = others.iter().find(|it| it.square == next.mv.to());
    Some((actor, Some(greatest), Some(*taken.or(others.first())?)))
}

/// Whether an attack by `attacker` has to be answered.
fn is_threatened(board: &Position, target: Placed, attacker: Placed) -> bool {
    target.role() == Role::Royal
        || target.worth(board) > attacker.worth(board)
        || !target.is_defended(board) && !target.attacks(board).contains(attacker.square)
}

pub(super) fn hanging_piece(step: Step<'_>) -> Option<TacticPieces> {
    let victim = step.victim().filter(|victim| step.ply == 0 && victim.role() != Role::Foot)?;
    let kept = step.variation.gain(step.side(), step.variation.len().min(3));
    (!victim.is_defended(step.before) && kept >= victim.worth(step.before)).then(|| (step.mover(), Some(victim), None))
}

pub(super) fn trapped_piece(step: Step<'_>) -> Option<TacticPieces> {
    let (board, reply) = (step.after, step.reply()?);
    let victim = step.follow_up()?.victim().filter(|victim| victim.role() != Role::Foot)?;
    let square = if reply.mv.to() == victim.square { reply.mv.from() } else { victim.square };
    let target = Placed { piece: board.piece_at(square).filter(|&piece| piece == victim.piece)?, square };
    if step.gives_check() || board.pinned(board.side).contains(square) {
        return None;
    }
    let actor = Placed::on(board, board.winning_capture(square)?.from());
    let mut flights = MoveList::new();
    board.list(Filter::between(square.bit(), Bitboard::FULL), &mut flights);
    flights.iter().all(|&flight| board.exchanged(flight) < 0).then_some((actor, Some(target), None))
}
