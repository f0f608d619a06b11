//! Motifs on a rank, a file or a diagonal, where one piece stands in front of another.

use super::tactic::TacticPieces;
use crate::board::{Role, attacks};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::Step;
use crate::rules::Position;

pub(super) fn pin(step: Step<'_>) -> Option<TacticPieces> {
    let board = step.after;
    let (pinner, pinned, shielded) = pins(board).find(|&(pinner, pinned, shielded)| {
        let is_absolute = shielded.role() == Role::Royal;
        is_absolute && cannot_capture(step, pinner, pinned) || cannot_flee(step, pinner, pinned, shielded)
    })?;
    Some((pinner, Some(pinned), Some(shielded)))
}

/// Each slider that pins a piece of the side to move, that piece, and the more valuable one behind it.
fn pins(board: &Position) -> impl Iterator<Item = (Placed, Placed, Placed)> {
    let sliders = (board.board.diagonals | board.board.orthogonals) & board.occupied_by(!board.side);
    pieces_on(board, sliders).flat_map(move |pinner| {
        pieces_on(board, pinner.attacks(board) & board.occupied_by(board.side)).filter_map(move |pinned| {
            let shielded = pinner.behind(board, pinned.square).filter(|it| it.piece.side == board.side)?;
            (shielded.worth(board) > pinned.worth(board).max(pinner.worth(board))).then_some((pinner, pinned, shielded))
        })
    })
}

/// Whether the pin alone keeps the pinned piece from winning something.
fn cannot_capture(step: Step<'_>, pinner: Placed, pinned: Placed) -> bool {
    let board = step.after;
    let spared = pinned.attacks(board) & board.occupied_by(step.side()) & !pinner.square.bit();
    pieces_on(board, spared).any(|it| it.worth(board) > pinned.worth(board) || !it.is_defended(board))
}

/// Whether the pinned piece is lost because it cannot move away.
fn cannot_flee(step: Step<'_>, pinner: Placed, pinned: Placed, shielded: Placed) -> bool {
    let board = step.after;
    if pinned.role() == Role::Foot || board.winning_capture(pinned.square).is_none() {
        return false;
    }
    let is_won_there = || step.follow_up().is_some_and(|next| next.victim() == Some(pinned));
    let is_new = step.mover().attacks(board).contains(pinned.square);
    if shielded.role() == Role::Royal {
        pinned.worth(board) > pinner.worth(board) || !pinned.attacks(board).contains(pinner.square)
    } else {
        is_new
            && !step.gives_check()
            && !step.changes_material()
            && !step.reply().is_some_and(Step::changes_material)
            && is_won_there()
    }
}

pub(super) fn skewer(step: Step<'_>) -> Option<TacticPieces> {
    let (board, reply, capture) = (step.after, step.reply()?, step.follow_up()?);
    let victim = capture.victim().filter(|victim| victim.square != reply.mv.to())?;
    if reply.mv.dropped().is_some() || !attacks::between(capture.mv.from(), victim.square).contains(reply.mv.from()) {
        return None;
    }
    let (actor, front) = (Placed::on(board, capture.mv.from()), Placed::on(board, reply.mv.from()));
    let wins = capture.before.exchanged(capture.mv) > 0 && !capture.after.is_checkmate();
    (wins && front.worth(board) > victim.worth(board)).then_some((actor, Some(front), Some(victim)))
}

pub(super) fn discovered_attack(step: Step<'_>) -> Option<TacticPieces> {
    let (board, mover) = (step.after, step.mover());
    let royal = Placed::royal(board, board.side);
    let uncovers = |from, to| attacks::between(from, to).contains(step.mv.from());
    if let Some(checker) = board.checkers().into_iter().find(|&it| it != mover.square && uncovers(it, royal.square)) {
        // A double check has a name of its own.
        return (!board.checkers().several()).then(|| (Placed::on(board, checker), Some(royal), Some(mover)));
    }
    let (reply, capture) = (step.reply()?, step.follow_up()?);
    let (from, victim) = (capture.mv.from(), capture.victim()?);
    let is_uncovered = from != mover.square && uncovers(from, victim.square) && reply.mv.to() != victim.square;
    (is_uncovered && board.piece_at(victim.square) == Some(victim.piece))
        .then(|| (Placed::on(board, from), Some(victim), Some(mover)))
}

pub(super) fn double_check(step: Step<'_>) -> Option<TacticPieces> {
    let board = step.after;
    let mut checkers = pieces_on(board, board.checkers());
    let (actor, second) = (checkers.next()?, checkers.next()?);
    Some((actor, Some(Placed::royal(board, board.side)), Some(second)))
}
