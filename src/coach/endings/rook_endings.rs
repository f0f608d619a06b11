//! The rook's work: behind a passed pawn, cutting off the king, Lucena's bridge and Philidor's method.

use super::kings::{box_within, distance_to, moves_king};
use super::passer::Passer;
use super::technique::{Technique, is_quiet, named, other_king};
use crate::board::{Bitboard, Role, Side, Square};
use crate::coach::messages::Message;
use crate::coach::messages::topics::endings as say;
use crate::coach::reason::Comparison;
use crate::coach::variation::Step;
use crate::rules::Position;

fn moves_rook(step: Step<'_>) -> bool {
    step.mover().role() == Role::Rook && step.mv.promotion().is_none()
}

/// The passed pawns of both sides, the opponent's first.
fn passers(position: &Position, side: Side) -> impl Iterator<Item = Passer> {
    Passer::all(position, !side).chain(Passer::all(position, side))
}

pub(super) fn rook_behind_passer(step: Step<'_>) -> Option<Technique> {
    let side = step.side();
    let pawn = passers(step.after, side).find(|pawn| {
        pawn.rank() >= 3
            && pawn.rooks_behind(step.after, side).contains(step.mv.to())
            && pawn.rooks_behind(step.before, side).is_empty()
    })?;
    let why = if pawn.side == side { say::rook_behind_own_passer } else { say::rook_behind_passer };
    (moves_rook(step) && is_quiet(step)).then(|| Technique::new(why(pawn.square), say::hint_rook_behind()))
}

/// Whether the rooks of `side` keep the other king from walking up to a passed pawn or to its path.
fn is_cut_off(position: &Position, side: Side, pawn: Passer) -> bool {
    let reach = box_within(position, !side, position.pieces(side, Role::Rook));
    let goal = if pawn.side == side { pawn.path() } else { pawn.path() | pawn.square.bit() };

    reach.into_iter().all(|square| distance_to(goal, square) > 1)
}

/// Cutting off counts only where the king is the last piece that could help, beside at most one rook.
fn cut_off_from(position: &Position, side: Side) -> Option<Passer> {
    let is_simple = position.officers_of(!side).len() <= 1 && position.board.foot.len() <= 5;
    passers(position, side).find(|&pawn| is_simple && is_cut_off(position, side, pawn))
}

pub(super) fn cuts_off_king(step: Step<'_>) -> Option<Technique> {
    let pawn = cut_off_from(step.after, step.side()).filter(|_| moves_rook(step) && is_quiet(step))?;
    (!step.gives_check() && !is_cut_off(step.before, step.side(), pawn))
        .then(|| Technique::new(say::cuts_off_king(other_king(step), pawn.square), say::hint_cut_off()))
}

/// The rook goes where its next move is a check from so far off that the king cannot approach it.
pub(super) fn checking_distance(step: Step<'_>) -> Option<Technique> {
    let is_distant_check = |later: Step<'_>| {
        later.gives_check() && is_quiet(later) && later.mv.to().distance(later.after.king_square(!step.side())) >= 4
    };
    let check = step.follow_up().filter(|&later| later.mv.from() == step.mv.to() && is_distant_check(later));
    let is_rook_ending = Side::ALL.iter().all(|&side| step.after.officers_of(side).len() == 1);
    (moves_rook(step) && is_quiet(step) && !step.gives_check() && is_rook_ending && check.is_some())
        .then(|| Technique::new(say::checking_distance(other_king(step)), say::hint_checking_distance()))
}

/// The rook stops cutting off the king, which crosses its line.
pub(super) fn frees_king(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let side = played.side();
    let pawn = cut_off_from(played.before, side).filter(|&pawn| is_cut_off(best.after, side, pawn))?;
    let old_box = box_within(played.before, !side, played.before.pieces(side, Role::Rook));
    let crosses = played.reply().is_some_and(|reply| moves_king(reply) && !old_box.contains(reply.mv.to()));
    (moves_rook(played) && crosses).then(|| say::frees_king(other_king(played), pawn.square))
}

/// The rook gives up its place behind an enemy passed pawn, which advances.
pub(super) fn rook_leaves_passer(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let pawn = Passer::all(played.before, !played.side()).find(|pawn| {
        let is_behind = |position| pawn.rooks_behind(position, played.side()).any();
        let advances = pawn.progress_in(&comparison.played_line.prefix(4)) > pawn.progress_in(&comparison.best_line);
        is_behind(played.before) && is_behind(best.after) && !is_behind(played.after) && advances
    })?;
    Some(say::rook_leaves_passer(pawn.square))
}

/// The pawn, if the ending is rook and pawn against rook.
fn lone_pawn(position: &Position) -> Option<Passer> {
    let has_rook = |&side: &Side| position.pieces(side, Role::Rook).len() == 1;
    let pawn = position.board.foot.first().filter(|_| position.occupied().len() == 5 && Side::ALL.iter().all(has_rook));
    Passer::on(position, pawn?)
}

/// The Lucena position: the pawn is on the seventh and its king needs shelter from checks to get out of its way.
pub(super) fn lucena(step: Step<'_>) -> Option<Technique> {
    let (side, position) = (step.side(), step.before);
    let pawn = lone_pawn(position).filter(|pawn| pawn.side == side && pawn.rank() == 6 && !pawn.is_rook_pawn())?;
    let rank = |square: Square| square.relative_to(side).rank();
    let (king, other) = (position.king_square(side), position.king_square(!side));
    let rook = step.after.pieces(side, Role::Rook).first()?;
    let files_off = |square: Square| square.file().abs_diff(pawn.square.file());
    let cuts_off = rook.file().cmp(&pawn.square.file()) == other.file().cmp(&rook.file()) && files_off(rook) > 0;
    let is_bridge_ready = matches!(rank(rook), 3 | 4) && cuts_off;
    let is_in_front = king == pawn.promotion_square();
    let checks_along_file = step.gives_check() && rook.file() == other.file();
    let blocks_check = position.is_check() && moves_rook(step);
    let is_driven_off = step.reply().is_none_or(|reply| files_off(reply.mv.to()) > files_off(other));
    let (why, stage) = match () {
        () if step.changes_material() || files_off(other) < 2 => return None,
        () if blocks_check && rook.file() == pawn.square.file() && rank(king) < 6 => (say::lucena_block(), "block"),
        () if is_in_front && checks_along_file && is_driven_off => (say::lucena_check(other_king(step)), "check"),
        () if step.reply().is_some_and(Step::changes_material) => return None,
        () if is_in_front && moves_rook(step) && is_bridge_ready && !step.gives_check() => {
            (say::lucena_bridge(), "bridge")
        }
        () if moves_king(step)
            && is_bridge_ready
            && rank(step.mv.to()) < rank(king) + u8::from(position.is_check())
            && files_off(step.mv.to()) <= 1 =>
        {
            (say::lucena_walk(), "walk")
        }
        () => return None,
    };
    Some(Technique::new(why, say::hint_lucena(stage)))
}

/// The pawn of rook and pawn against rook, if the king of `defender` stands in its way on the last two ranks.
fn philidors_pawn(position: &Position, defender: Side) -> Option<Passer> {
    let king = position.king_square(defender);
    lone_pawn(position).filter(|pawn| pawn.side != defender && king.distance(pawn.promotion_square()) <= 1)
}

/// Whether the defending rook is on its third rank, and neither the pawn nor its king has got there.
fn holds_third_rank(position: &Position, defender: Side) -> bool {
    let is_near = |square: Square| matches!(square.relative_to(defender).rank(), 3 | 4);
    let is_kept_out = |pawn: Passer| is_near(pawn.square) && is_near(position.king_square(pawn.side));
    philidors_pawn(position, defender).is_some_and(is_kept_out)
        && (position.pieces(defender, Role::Rook) & Bitboard::own_rank(defender, 2)).any()
}

/// Philidor's method: the rook holds its third rank until the pawn steps there, and then checks from behind.
pub(super) fn philidor(step: Step<'_>) -> Option<Technique> {
    let side = step.side();
    let pawn = philidors_pawn(step.after, side).filter(|_| moves_rook(step) && is_quiet(step))?;
    let rank = |square: Square| square.relative_to(pawn.side).rank();
    let king = step.after.king_square(pawn.side);
    let is_far_behind = rank(step.mv.to()) + 3 <= rank(king);
    let was_in_time =
        rank(king) < 5 && rank(step.mv.from()) == 5 || step.gives_check() && step.mv.to().file() == king.file();
    Some(match () {
        () if holds_third_rank(step.after, side) && !step.gives_check() => {
            Technique::new(say::philidor_rank(other_king(step)), say::hint_philidor("rank"))
        }
        () if pawn.rank() == 5 && is_far_behind && was_in_time => {
            Technique::new(say::philidor_checks(other_king(step)), say::hint_philidor("checks"))
        }
        () => return None,
    })
}

pub(super) fn leaves_third_rank(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let holds = |position| holds_third_rank(position, played.side());
    let reply =
        played.reply().filter(|&reply| moves_king(reply) && reply.mv.to().relative_to(played.side()).rank() == 2)?;
    (holds(played.before) && holds(best.after)).then(|| say::leaves_third_rank(other_king(played), named(reply)))
}
