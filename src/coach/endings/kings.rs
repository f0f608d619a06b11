//! Where the kings stand to each other and to the board, and how far one can walk.

use crate::board::flood::{flood, king_steps};
use crate::board::{Bitboard, Side, Square};
use crate::coach::facts;
use crate::coach::placed::pieces_on;
use crate::coach::variation::Step;
use crate::rules::Position;

pub(super) fn moves_king(step: Step<'_>) -> bool {
    step.mover().is_royal() && step.before.effect(step.mv).castle.is_none()
}

/// The number of squares between the kings, if they share a file or a rank.
pub(super) fn gap_between_kings(position: &Position) -> Option<u8> {
    let [white, black] = Side::ALL.map(|side| position.king_square(side));
    (white.file() == black.file() || white.rank() == black.rank()).then(|| white.distance(black) - 1)
}

/// Whether the kings face each other across one square. The side that is not to move has the opposition.
pub(super) fn are_in_opposition(position: &Position) -> bool {
    gap_between_kings(position) == Some(1)
}

pub(super) fn takes_opposition(step: Step<'_>) -> bool {
    moves_king(step) && are_in_opposition(step.after)
}

/// The king steps from a square to the nearest of some others.
#[inline(never)]
pub(super) fn distance_to(squares: Bitboard, from: Square) -> u8 {
    squares.into_iter().map(|square| square.distance(from)).min().unwrap_or(u8::MAX)
}

/// Whether a move ends nearer to the nearest of some squares than it began.
pub(super) fn approaches(step: Step<'_>, squares: Bitboard) -> bool {
    distance_to(squares, step.mv.to()) < distance_to(squares, step.mv.from())
}

/// The steps along files and ranks between two squares. Unlike king steps, it tells a straight way from a slanting one.
pub(super) fn taxicab_distance(from: Square, to: Square) -> u8 {
    from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank())
}

pub(super) fn steps_from_centre(square: Square) -> u8 {
    facts::CENTRE.into_iter().map(|centre| taxicab_distance(square, centre)).min().unwrap_or(0)
}

/// The squares that the king of `side` could walk to if nothing else moved, its own among them.
pub(super) fn king_box(position: &Position, side: Side) -> Bitboard {
    box_within(position, side, position.occupied_by(!side))
}

/// As [`king_box`], but only the enemy pieces on `guards` bar the way.
pub(super) fn box_within(position: &Position, side: Side, guards: Bitboard) -> Bitboard {
    let king = position.king_square(side).bit();
    let fence = pieces_on(position, guards).fold(guards, |fence, guard| fence | guard.attacks_through(position, king));
    flood(king, !fence, king_steps).0
}
