//! Supporting, stopping and promoting a passed pawn. Pushing and blockading one are purposes in every phase.

use super::kings::{approaches, moves_king};
use super::passer::Passer;
use super::technique::{Technique, is_quiet, other_king};
use crate::board::{Move, PieceKind, Role};
use crate::coach::messages::Message;
use crate::coach::messages::topics::endings as say;
use crate::coach::reason::Comparison;
use crate::coach::variation::Step;
use crate::rules::Position;

/// It promotes to less than a queen, which would have been stalemate.
pub(super) fn underpromotes(step: Step<'_>) -> Option<Technique> {
    step.mv.promotion()?;
    let queening = Move::promoting(step.mv.from(), step.mv.to(), PieceKind::Queen);
    (step.before.with_move(queening).is_stalemate()
        && step.after.has_legal_move()
        && !step.after.is_insufficient_material())
    .then(|| Technique::new(say::underpromotes(), say::hint_underpromote()))
}

/// A piece covers the square in front of its own passed pawn, which then steps there.
pub(super) fn supports(step: Step<'_>) -> Option<Technique> {
    let push = step.follow_up().filter(|&push| is_quiet(step) && is_quiet(push) && !step.gives_check())?;
    let pawn = Passer::on(step.before, push.mv.from())?;
    let stop = pawn.stop_square();
    let is_new_cover = step.mover().attacks(step.after).contains(stop)
        && !step.before.attackers(stop, pawn.side).contains(step.mv.from());
    (is_new_cover && !moves_king(step) && step.after.attackers(stop, !pawn.side).any())
        .then(|| Technique::new(say::supports_passer(stop, pawn.square), say::hint_support_passer()))
}

/// A piece covers a square on the path of an advanced passed pawn, which nothing stood on or covered before.
pub(super) fn stops(step: Step<'_>) -> Option<Technique> {
    let side = step.side();
    let covered = |position: &Position| position.attacked_by(side) | position.occupied_by(side);
    let mut pawns = Passer::all(step.after, !side).filter(|pawn| pawn.moves_to_promote() <= 3);
    let pawn = pawns.find(|pawn| (pawn.path() & covered(step.before)).is_empty())?;
    let guarded = pawn.path() & step.mover().attacks(step.after);
    let square = guarded.into_iter().min_by_key(|square| square.distance(pawn.square))?;
    (is_quiet(step) && !moves_king(step) && !step.gives_check() && step.mv.to() != pawn.stop_square())
        .then(|| Technique::new(say::stops_passer(square, pawn.square), say::hint_stop_passer()))
}

/// Queen against a pawn on the seventh: the queen forces the king in front of its pawn, and her own king gains a step.
pub(super) fn queen_against_pawn(step: Step<'_>) -> Option<Technique> {
    let (side, position) = (step.side(), step.before);
    let has_queen = position.pieces(side, Role::Chief).any() && position.occupied().len() == 4;
    let pawn = Passer::all(position, !side).find(|pawn| has_queen && pawn.rank() == 6)?;
    let king = position.king_square(!side);
    // With a rook's or a bishop's pawn the king has a stalemate to hide in.
    let is_winnable = matches!(pawn.square.file(), 1 | 3 | 4 | 6);
    let why = match () {
        () if !is_winnable || king.distance(pawn.square) > 1 || !is_quiet(step) => return None,
        () if !moves_king(step) => say::queen_against_pawn(other_king(step)),
        () if king == pawn.promotion_square() && approaches(step, pawn.square.bit()) => say::gains_step(),
        () => return None,
    };
    Some(Technique::new(why, say::hint_queen_against_pawn()))
}

/// The piece that stood in front of a passed pawn leaves, and the pawn advances.
pub(super) fn lifts_blockade(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let pawn = Passer::all(played.before, !played.side()).find(|pawn| pawn.stop_square() == played.mv.from())?;
    let advances = pawn.progress_in(&comparison.played_line.prefix(4)) > 0;
    (advances && best.mv.from() != played.mv.from() && pawn.progress_in(&comparison.best_line) == 0)
        .then(|| say::lifts_blockade(pawn.square))
}
