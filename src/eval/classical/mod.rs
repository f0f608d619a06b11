//! The classical evaluation: a sum of named terms.

use crate::board::{Army, Role};
use crate::rules::Position;

/// The classical evaluation in its parts, in centipawns from the mover's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The pieces on the board.
    pub material: i32,
    /// The pieces that can be dropped.
    pub hand: i32,
    /// Where the pieces stand.
    pub placement: i32,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: i32,
    /// The foot soldiers' formation.
    pub structure: i32,
    /// The pieces' freedom, and their threats.
    pub mobility: i32,
}

pub(crate) fn terms(position: &Position) -> Terms {
    let worth = |side| {
        Role::ALL
            .iter()
            .map(|&role| position.pieces(side, role).len() as i32 * piece_value(position.army(side), role))
            .sum::<i32>()
    };
    Terms { material: worth(position.side) - worth(!position.side), ..Terms::default() }
}

/// A piece's conventional worth on the board, in centipawns. A royal has none.
#[inline(always)]
pub(crate) const fn piece_value(army: Army, role: Role) -> i32 {
    const VALUES: [[i32; Role::COUNT]; 3] =
        [[100, 300, 300, 500, 900, 0, 0], [80, 300, 300, 500, 800, 0, 300], [100, 300, 300, 500, 850, 0, 0]];
    VALUES[army as usize][role as usize]
}

/// The conventional worth of a piece in an ōgi hand.
#[inline(always)]
pub(crate) const fn hand_value(role: Role) -> i32 {
    piece_value(Army::Ogi, role)
}
