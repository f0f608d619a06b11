//! The fortress against rook pawns with the wrong bishop.

use crate::board::{Bitboard, Role, Side, Square};
use crate::rules::Position;

/// The promotion square, if the strong side has only pawns on one rook's file and any bishops that cannot attack it.
#[inline(always)]
pub(crate) fn wrong_corner(position: &Position, strong: Side) -> Option<Square> {
    let pawns = position.pieces(strong, Role::Foot);
    let file = [0, 7].into_iter().find(|&file| pawns.files() == Bitboard::file(file))?;
    let corner = Square::at(file, 7).relative_to(strong);
    let other_colour = if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    let wrong_bishops = position.pieces(strong, Role::Bishop) & other_colour;
    (position.occupied_by(strong) == pawns | wrong_bishops | position.royals[strong].bit()).then_some(corner)
}

/// Whether the enemy king stands on or beside the [`wrong_corner`]. Nothing can then drive it out.
#[inline(always)]
pub(crate) fn is_wrong_bishop_fortress(position: &Position, strong: Side) -> bool {
    wrong_corner(position, strong).is_some_and(|corner| corner.distance(position.royals[!strong]) <= 1)
}
