//! Mop-up: finishing a won game by driving the enemy royal to the edge, and bringing up the pieces that mate it.

use super::scale::WINNING_LEAD;
use super::{Wdl, known_wdl};
use crate::board::{Army, Role, Side, Square};
use crate::rules::Position;
use crate::rules::worth::worth;

/// Whether a side has nothing on the board but its royal.
#[inline(always)]
pub fn is_bare(position: &Position, side: Side) -> bool {
    !position.occupied_by(side).several()
}

/// Whether either side [`is_bare`].
#[inline(always)]
pub fn has_bare_royal(position: &Position) -> bool {
    is_bare(position, Side::White) || is_bare(position, Side::Black)
}

/// Whether the attacker has an officer, against a bare royal that has nothing to drop.
#[inline(always)]
pub fn is_mopping_up(position: &Position, attacker: Side) -> bool {
    is_bare(position, !attacker) && position.officers_of(attacker).any() && !position.can_drop(!attacker)
}

/// Whether either side [`is_mopping_up`].
///
/// The evaluation then measures progress towards the mate, in steps of a few centipawns. A search must take it as it is,
/// since corrections, damping and extensions would each hide such a step.
#[inline(always)]
pub fn is_mop_up(position: &Position) -> bool {
    is_mopping_up(position, Side::White) || is_mopping_up(position, Side::Black)
}

/// Whether the attacker is so far ahead that it should already drive the enemy royal, which is not bare yet.
#[inline(always)]
pub fn should_drive(position: &Position, attacker: Side) -> bool {
    let (officers, defender) = (position.officers_of(attacker), !attacker);
    // Foot soldiers are best captured first. Only tokins are too slow for a search to see that capture.
    let has_nothing_to_capture_first =
        || position.pieces(defender, Role::Foot).is_empty() || officers == position.pieces(attacker, Role::Tokin);
    !position.officers_of(defender).several()
        && officers.any()
        && !position.can_drop(defender)
        && has_nothing_to_capture_first()
        && worth(position, attacker) - worth(position, defender) >= WINNING_LEAD
}

/// Whether the attacker has only pawns, in an ending that is known to be won.
#[inline(always)]
pub fn has_winning_pawn(position: &Position, attacker: Side) -> bool {
    position.officers_of(attacker).is_empty()
        && position.pieces(attacker, Role::Foot).any()
        && known_wdl(position).is_some_and(|result| result != Wdl::Draw)
}

/// How far the attacker has got with driving the enemy royal. More is better in each field.
pub struct Drive {
    /// The steps along files and ranks from the four centre squares to the enemy royal.
    pub off_centre: i32,
    /// How close the attacker's royal is to it.
    pub royal_closeness: i32,
    /// How close the attacker's tokins are to it, summed.
    pub tokin_closeness: i32,
    /// Its rank from the attacker's side, if tokins are the only officers. They attack little behind themselves.
    pub ranks_driven: i32,
}

impl Drive {
    #[inline(always)]
    pub fn new(position: &Position, attacker: Side) -> Self {
        let (royal, target) = (position.royals[attacker], position.royals[!attacker]);
        let (file, rank) = (target.file(), target.rank());
        let closeness = |square: Square| 14 - i32::from(file.abs_diff(square.file()) + rank.abs_diff(square.rank()));
        let is_general_against_king =
            position.army(attacker) == Army::Xiongqi && position.army(!attacker) != Army::Xiongqi;
        let tokins = position.pieces(attacker, Role::Tokin);
        let has_only_tokins = position.officers_of(attacker) == tokins;
        Self {
            off_centre: 6 - i32::from(file.min(7 - file) + rank.min(7 - rank)),
            royal_closeness: if is_general_against_king { generals_closeness(royal, target) } else { closeness(royal) },
            tokin_closeness: tokins.into_iter().map(closeness).sum(),
            ranks_driven: if has_only_tokins { target.relative_to(attacker).rank().into() } else { 0 },
        }
    }
}

/// A general attacks from afar along files and ranks, so it should line up with the king. It should also keep its
/// distance, since a bare king that reaches it can mate it.
fn generals_closeness(general: Square, king: Square) -> i32 {
    let off_line = general.file().abs_diff(king.file()).min(general.rank().abs_diff(king.rank()));
    if general.distance(king) < 3 { 0 } else { 14 - 2 * i32::from(off_line) }
}
