//! The safety of a king.

use super::pawns::{front_span, step_ahead};
use crate::board::{Bitboard, Role, Side, attacks};
use crate::coach::placed::pieces_on;
use crate::rules::Position;

/// Whether a side still has a right to castle.
pub fn may_castle(position: &Position, side: Side) -> bool {
    position.castling_rooks(side).any()
}

/// Whether a king is on the d-, e- or f-file.
pub fn is_king_in_centre(position: &Position, side: Side) -> bool {
    (3..=5).contains(&position.king_square(side).file())
}

/// Whether a king is on a wing and on its first two ranks, as castling leaves it.
pub fn is_king_on_wing(position: &Position, side: Side) -> bool {
    !is_king_in_centre(position, side) && position.king_square(side).relative_to(side).rank() <= 1
}

/// A king's square and those next to it. At the edge of the board it is three files wide all the same.
fn kings_row(position: &Position, side: Side) -> Bitboard {
    let king = position.king_square(side);
    let middle = Bitboard::file(king.file().clamp(1, 6)) & Bitboard::rank(king.rank());
    middle | middle.beside()
}

/// The foot soldiers that shield their king: those on its file and the two nearest, at most two ranks ahead of it.
pub fn pawn_shield(position: &Position, side: Side) -> Bitboard {
    let row = kings_row(position, side);
    let near = row | step_ahead(side, row);
    position.pieces(side, Role::Foot) & (near | step_ahead(side, near))
}

/// Of a king's file and the two nearest, those with no foot soldier of its side in front of it or beside it.
pub fn open_files_at_king(position: &Position, side: Side) -> Bitboard {
    let row = kings_row(position, side);
    row.files() & !(position.pieces(side, Role::Foot) & (row | front_span(side, row))).files()
}

/// A king's square, the squares around it, and those one rank further ahead.
pub fn king_zone(position: &Position, side: Side) -> Bitboard {
    let king = position.king_square(side);
    let ring = attacks::king(king) | king.bit();
    ring | step_ahead(side, ring)
}

/// The enemy officers that attack a square of the [`king_zone`] of `side`.
pub fn king_attackers(position: &Position, side: Side) -> Bitboard {
    officers_bearing_on(position, !side, king_zone(position, side))
}

/// The officers of `side` that guard a square of its own [`king_zone`].
pub fn king_defenders(position: &Position, side: Side) -> Bitboard {
    officers_bearing_on(position, side, king_zone(position, side))
}

fn officers_bearing_on(position: &Position, side: Side, squares: Bitboard) -> Bitboard {
    let officers = pieces_on(position, position.officers_of(side));
    officers.filter(|it| (it.attacks(position) & squares).any()).map(|it| it.square).collect()
}
