//! The fortress against rook pawns with the wrong bishop.

use crate::board::{Bitboard, Role, Side, Square};
use crate::rules::Position;

/// Whether the strong side has only pawns on one rook's file and any bishops that cannot attack their promotion square,
/// while the enemy king stands on or beside that square. Nothing can then drive the king out.
#[inline(always)]
pub(super) fn is_wrong_bishop_fortress(position: &Position, strong: Side) -> bool {
    let pawns = position.pieces(strong, Role::Foot);
    let Some(file) = [0, 7].into_iter().find(|&file| pawns.files() == Bitboard::file(file)) else { return false };
    let corner = Square::at(file, 7).relative_to(strong);
    let other_colour = if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    let wrong_bishops = position.pieces(strong, Role::Bishop) & other_colour;
    position.occupied_by(strong) == pawns | wrong_bishops | position.royals[strong].bit()
        && corner.distance(position.royals[!strong]) <= 1
}
