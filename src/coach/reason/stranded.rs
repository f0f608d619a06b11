//! A piece that has gone into the other half of the board, and cannot get out again.

use super::forcing_line::SPELLED_PLIES;
use super::hanging::{has_no_safe_move, no_way_back};
use super::{Comparison, Reason, ReasonKind};
use crate::board::Bitboard;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{NamedMove, NamedPiece};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::{Step, Variation};

/// A stranded piece falls within so many plies.
const FALLING_PLIES: usize = 6;

impl Comparison<'_> {
    /// The piece that moved cannot get out again, and the line loses it.
    pub(super) fn lost_stranded_piece(&self) -> Option<Reason> {
        let [played, _] = self.first_steps();
        let falls = played.capture_of(played.mover().square).is_some_and(|ply| ply <= SPELLED_PLIES + 2);
        let message = no_way_back(played).filter(|_| falls && self.costs_material())?;
        Some(Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message))
    }

    /// One of the mover's pieces is stranded only in the played line, or one of the opponent's only in the best line.
    pub(super) fn stranded_piece(&self) -> Option<Reason> {
        let [played, best] = [&self.played_line, &self.best_line];
        let cases =
            [(played, best, 1, ReasonKind::AllowsForcingMove), (best, played, 0, ReasonKind::MissesForcingMove)];
        cases.into_iter().find_map(|(line, other, first, kind)| {
            let (step, piece) = stranding(line, first)?;
            let is_anyway = stranding(other, first).is_some_and(|(_, it)| it == piece);
            let moves = NamedMove::line(line.position(first), &line.moves()[first..=step.ply]);
            let message = reasons::stranded(NamedPiece::new(step.after, piece), moves);
            let missed = (first == 0)
                .then(|| reasons::misses_move(self.side(), NamedMove::new(line.position(0), line.moves()[0])));
            (!is_anyway).then(|| Reason::new(kind, &line.prefix(step.ply + 1)).saying_if(missed).saying(message))
        })
    }
}

/// The move, by the side that moves at ply `first`, after which an enemy piece in its half has nowhere to go. The line
/// must go on to win that piece.
fn stranding(line: &Variation, first: usize) -> Option<(Step<'_>, Placed)> {
    let steps = line.steps().skip(first).take(SPELLED_PLIES).step_by(2);
    steps.filter(|step| !step.gives_check() && !step.is_taken()).find_map(|step| {
        let (board, owner) = (step.after, step.after.side);
        let is_stuck = |it: &Placed| {
            let capture = step.capture_of(it.square).filter(|&ply| ply <= step.ply + FALLING_PLIES);
            let gain = |plies: usize| line.gain(!owner, plies.min(line.len()));
            // A piece that walks into the trap on the way could have gone elsewhere.
            let has_stayed = line.position(first).piece_at(it.square) == Some(it.piece);
            has_stayed && capture.is_some_and(|ply| gain(ply + 2) > gain(step.ply + 1)) && has_no_safe_move(board, *it)
        };
        let rear = Bitboard::far_half(owner) & !Bitboard::own_rank(owner, 4);
        pieces_on(board, board.officers_of(owner) & rear).find(is_stuck).map(|piece| (step, piece))
    })
}
