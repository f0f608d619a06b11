//! Motifs that a line ends in: the named mates, and promotion.

use super::tactic::TacticPieces;
use crate::board::{Bitboard, attacks};
use crate::coach::placed::Placed;
use crate::coach::variation::Step;

pub(super) fn back_rank_mate(step: Step<'_>) -> Option<TacticPieces> {
    let (board, loser) = (step.after, step.after.side);
    let (royal, first_rank) = (Placed::royal(board, loser), Bitboard::own_rank(loser, 0));
    let checker = (board.checkers() & first_rank).first().filter(|_| first_rank.contains(royal.square))?;
    let exits = attacks::king(royal.square) & !first_rank;
    let is_shut_in = (exits & !board.occupied_by(loser)).is_empty();
    (is_shut_in && board.is_checkmate()).then(|| (Placed::on(board, checker), Some(royal), None))
}

pub(super) fn smothered_mate(step: Step<'_>) -> Option<TacticPieces> {
    let (board, loser) = (step.after, step.after.side);
    let royal = Placed::royal(board, loser);
    let checker = (board.checkers() & attacks::knight(royal.square)).first()?;
    let is_shut_in = (attacks::king(royal.square) & !board.occupied_by(loser)).is_empty();
    (is_shut_in && board.is_checkmate()).then(|| (Placed::on(board, checker), Some(royal), None))
}

pub(super) fn promotion(step: Step<'_>) -> Option<TacticPieces> {
    step.mv.promotion().map(|_| (step.mover(), None, None))
}
