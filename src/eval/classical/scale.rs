//! Which advantages do not win, which a search cannot see.

use super::survey::size;
use crate::board::{Army, Bitboard, Role, Side, Square};
use crate::endgames::{Wdl, known_wdl};
use crate::rules::Position;
use crate::rules::worth::{piece_value, worth};

/// The scale of an advantage that counts in full.
pub const FULL_SCALE: i32 = 16;

/// With no foot soldiers to promote, a lead smaller than this seldom wins.
pub(super) const WINNING_LEAD: i32 = 400;

/// How much of an advantage of `leader` counts, out of [`FULL_SCALE`].
///
/// This is the theory of chess, so it applies to a chess army that faces a king.
#[inline(always)]
pub fn scale(position: &Position, leader: Side) -> i32 {
    if known_wdl(position) == Some(Wdl::Draw) {
        return 0;
    }
    let officers = position.board.occupied() & !position.board.foot;
    if officers.len() > 8 || position.army(leader) != Army::Chess || position.army(!leader) == Army::Xiongqi {
        return FULL_SCALE;
    }
    let pawns = position.pieces(leader, Role::Foot);
    if pawns.is_empty() {
        pawnless_scale(position, leader)
    } else if has_wrong_rook_pawns(position, leader) {
        0
    } else if position.army(!leader) == Army::Chess && has_opposite_bishops(position) {
        let only_bishops = officers.len() == 4;
        (if only_bishops { 4 } else { 10 } + size(pawns)).min(FULL_SCALE)
    } else {
        FULL_SCALE
    }
}

#[inline(always)]
fn pawnless_scale(position: &Position, leader: Side) -> i32 {
    let officers = position.board.sides[leader] ^ position.royals[leader].bit();
    let (knights, bishops) = (position.pieces(leader, Role::Knight), position.pieces(leader, Role::Bishop));
    let one_colour = (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
    if officers == knights && knights.len() <= 2 || officers == bishops && one_colour {
        return 0;
    }
    let their_foot = size(position.pieces(!leader, Role::Foot)) * piece_value(position.army(!leader), Role::Foot);
    let lead = worth(position, leader) - (worth(position, !leader) - their_foot);
    if lead < WINNING_LEAD { FULL_SCALE / 4 } else { FULL_SCALE }
}

/// Pawns on one edge file only, with the enemy king at their corner and nothing that could drive it out.
#[inline(always)]
fn has_wrong_rook_pawns(position: &Position, leader: Side) -> bool {
    let pawns = position.pieces(leader, Role::Foot);
    let Some(file) = [0, 7].into_iter().find(|&file| pawns.files() == Bitboard::file(file)) else { return false };
    let corner = Square::at(file, 7).relative_to(leader);
    let other_colour = if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    let useless = pawns | position.royals[leader].bit() | position.pieces(leader, Role::Bishop) & other_colour;
    position.board.sides[leader] == useless && corner.distance(position.royals[!leader]) <= 1
}

#[inline(always)]
fn has_opposite_bishops(position: &Position) -> bool {
    let bishops = position.board.with_role(Role::Bishop);
    size(bishops) == 2 && size(bishops & Bitboard::DARK) == 1 && size(bishops & position.board.sides[Side::White]) == 1
}
