//! Material on the board and in hand, and the phase of the game that follows from it.

use super::Tally;
use super::parameters::{BISHOP_PAIR, FIRST_HELD, FU_FILES, HELD, PIECE};
use super::survey::{Survey, size};
use crate::board::{Army, Bitboard, Role, Side};
use crate::rules::Position;

/// The phase at the start of a game.
pub const OPENING_PHASE: i32 = 24;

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
pub(super) fn worth(position: &Position, side: Side) -> i32 {
    let (army, hand) = (position.army(side), position.droppable(side));
    let mut worth = 0;
    for role in Role::ALL {
        worth += size(position.pieces(side, role)) * piece_value(army, role);
        worth += i32::from(hand[role as usize]) * hand_value(role);
    }
    worth
}

/// From [`OPENING_PHASE`] down to 0 as officers leave the game. One in an ōgi hand has not left it.
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let hands = [position.droppable(Side::White), position.droppable(Side::Black)];
    let mut phase = 0;
    for (role, weight) in [(Role::Knight, 1), (Role::Bishop, 1), (Role::Rook, 2), (Role::Chief, 4)] {
        let held = i32::from(hands[0][role as usize]) + i32::from(hands[1][role as usize]);
        phase += weight * (size(position.board.with_role(role)) + held);
    }
    phase.min(OPENING_PHASE)
}

/// The officers on the board are counted with their moves, in `mobility`.
#[inline(always)]
pub(super) fn count(position: &Position, us: &Survey, tally: &mut impl Tally) {
    tally.add(PIECE, Role::Foot as usize, size(us.foot));
    let bishops = position.pieces(us.side, Role::Bishop);
    tally.add(BISHOP_PAIR, 0, ((bishops & Bitboard::DARK).any() & (bishops & !Bitboard::DARK).any()).into());

    if us.can_drop() {
        for role in Role::HELD {
            tally.add(HELD, role as usize, us.hand[role as usize].into());
            tally.add(FIRST_HELD, role as usize, us.holds(role).into());
        }
        tally.add(FU_FILES, (!us.foot.files()).len() as usize / 8, us.holds(Role::Foot).into());
    }
}
