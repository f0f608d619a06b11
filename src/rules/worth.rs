//! The conventional worth of pieces.

use super::Position;
use crate::board::{Army, Role, Side};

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

impl Position {
    /// The mover's material less the opponent's, in centipawns.
    ///
    /// A pawn or soldier counts 100 and a fu 80; a knight, bishop or tokin 300; a rook 500; a princess 800, an empress
    /// 850 and a queen 900. Pieces in an ōgi hand count as on the board, and those in a tray not at all.
    pub fn material_balance(&self) -> i32 {
        worth(self, self.side) - worth(self, !self.side)
    }
}

/// The conventional worth of all that a side has.
#[inline(always)]
pub(crate) fn worth(position: &Position, side: Side) -> i32 {
    let (army, hand) = (position.army(side), position.droppable(side));
    let mut worth = 0;
    for role in Role::ALL {
        worth += position.pieces(side, role).len() as i32 * piece_value(army, role);
        worth += i32::from(hand[role as usize]) * hand_value(role);
    }
    worth
}
