//! Drawish material, whose advantage a search would overrate, and the scale factors for it.

use super::wrong_bishop::is_wrong_bishop_fortress;
use super::{Wdl, known_wdl};
use crate::board::{Army, Bitboard, Role, Side};
use crate::rules::Position;
use crate::rules::worth::{piece_value, worth};

/// The scale of an advantage that counts in full.
pub const FULL_SCALE: i32 = 16;

/// With no foot soldiers to promote, a lead smaller than this seldom wins.
pub(super) const WINNING_LEAD: i32 = 400;

/// How much of the `leader`'s advantage counts, out of [`FULL_SCALE`].
///
/// The rules are chess theory, so they apply only to a chess army that faces a king.
#[inline(always)]
pub fn scale(position: &Position, leader: Side) -> i32 {
    if known_wdl(position) == Some(Wdl::Draw) {
        return 0;
    }
    let non_pawns = position.board.occupied() & !position.board.foot;
    if non_pawns.len() > 8 || position.army(leader) != Army::Chess || position.army(!leader) == Army::Xiongqi {
        return FULL_SCALE;
    }
    let pawns = position.pieces(leader, Role::Foot);
    if pawns.is_empty() {
        pawnless_scale(position, leader)
    } else if is_wrong_bishop_fortress(position, leader) {
        0
    } else if position.army(!leader) == Army::Chess && has_opposite_bishops(position) {
        let only_bishops = non_pawns.len() == 4;
        (if only_bishops { 4 } else { 10 } + pawns.len() as i32).min(FULL_SCALE)
    } else {
        FULL_SCALE
    }
}

/// Whether a side has one minor piece and nothing else, which mates only a king that is badly hemmed in.
pub fn has_lone_minor(position: &Position, side: Side) -> bool {
    let minors = position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop);
    position.occupied_by(side).len() == 2 && minors.any()
}

#[inline(always)]
fn pawnless_scale(position: &Position, leader: Side) -> i32 {
    let officers = position.board.sides[leader] ^ position.royals[leader].bit();
    let (knights, bishops) = (position.pieces(leader, Role::Knight), position.pieces(leader, Role::Bishop));
    let one_colour = (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
    if officers == knights && knights.len() <= 2 || officers == bishops && one_colour {
        return 0;
    }
    let their_foot =
        position.pieces(!leader, Role::Foot).len() as i32 * piece_value(position.army(!leader), Role::Foot);
    let lead = worth(position, leader) - (worth(position, !leader) - their_foot);
    if lead < WINNING_LEAD { FULL_SCALE / 4 } else { FULL_SCALE }
}

#[inline(always)]
fn has_opposite_bishops(position: &Position) -> bool {
    let bishops = position.board.with_role(Role::Bishop);
    bishops.len() == 2
        && (bishops & Bitboard::DARK).len() == 1
        && (bishops & position.board.sides[Side::White]).len() == 1
}
