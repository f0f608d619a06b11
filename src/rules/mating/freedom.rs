//! Cheap signs of whether a proof is worth trying. They only save time: no claim rests on them.

use crate::board::{Army, Bitboard, Officers, Role, Side, Square, attacks};
use crate::rules::Position;

/// Whether the next moves may be forced: there is a check, or a side has no quiet move but a pawn's.
pub(super) fn is_cramped(position: &Position) -> bool {
    let is_stuck =
        |side| (first_steps(position, side) - position.occupied()).is_empty() && king_room(position, side) == 0;
    Side::ALL.into_iter().any(is_stuck) || position.is_check()
}

/// Whether two pawns stand face to face, and every pawn has another pawn or one of `stoppers` ahead on its file.
pub(super) fn may_be_locked(position: &Position, stoppers: Bitboard) -> bool {
    let stoppers = stoppers | position.board.foot;
    let are_stopped = |side: Side| {
        let back =
            |squares: Bitboard, ranks: i8| squares.offset_by(0, if side == Side::White { -ranks } else { ranks });
        let behind = [1, 2, 4].into_iter().fold(back(stoppers, 1), |behind, ranks| behind | back(behind, ranks));
        (position.pieces(side, Role::Foot) - behind).is_empty()
    };
    has_facing_pawns(position) && Side::ALL.into_iter().all(are_stopped)
}

/// Whether both sides move so freely that `winner`, which has the material, can surely be helped to mate.
pub(super) fn is_wide_open(position: &Position, winner: Side) -> bool {
    let has_free = |officers: Bitboard| officers.iter().any(|officer| quiet_moves(position, officer).len() >= 4);
    let has_room = |side| king_room(position, side) >= 2;
    let is_open = if has_free(position.occupied_by(winner) & position.board.orthogonals) {
        has_free(position.officers_of(!winner)) || has_room(!winner)
    } else {
        !has_facing_pawns(position) && Side::ALL.into_iter().all(has_room)
    };
    is_open && !position.is_check()
}

fn has_facing_pawns(position: &Position) -> bool {
    (position.pieces(Side::White, Role::Foot).shifted(Side::White.forward()) & position.pieces(Side::Black, Role::Foot))
        .any()
}

/// The nearest squares that a side's officers attack.
fn first_steps(position: &Position, side: Side) -> Bitboard {
    let Officers { leapers, diagonals, orthogonals } = position.board.officers(position.occupied_by(side));
    let sideways_first = diagonals.beside() | orthogonals;
    let steps = orthogonals.beside() | sideways_first.offset_by(0, 1) | sideways_first.offset_by(0, -1);
    leapers.iter().fold(steps, |steps, knight| steps | attacks::knight(knight))
}

pub(super) fn quiet_moves(position: &Position, officer: Square) -> Bitboard {
    let occupied = position.occupied();
    attacks::piece(position.side, Army::Chess, position.board.role_on(officer), officer, occupied) - occupied
}

/// How many empty squares a king can step to.
fn king_room(position: &Position, side: Side) -> u32 {
    (attacks::king(position.royals[side]) - position.occupied() - position.attacked_by(!side)).len()
}
