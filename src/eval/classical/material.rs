//! Material on the board and in hand, and the phase of the game that follows from it.

use super::Tally;
use super::parameters::{BISHOP_PAIR, FIRST_HELD, FU_FILES, HELD, OPENING_PHASE, PIECE};
use super::side_info::{SideInfo, popcount};
use crate::board::{Bitboard, Role, Side};
use crate::rules::Position;

/// From [`OPENING_PHASE`] down to 0 as officers leave the game. One in an ōgi hand has not left it.
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let hands = [position.droppable(Side::White), position.droppable(Side::Black)];
    let mut phase = 0;
    for (role, weight) in [(Role::Knight, 1), (Role::Bishop, 1), (Role::Rook, 2), (Role::Chief, 4)] {
        let held = i32::from(hands[0][role as usize]) + i32::from(hands[1][role as usize]);
        phase += weight * (popcount(position.board.with_role(role)) + held);
    }
    phase.min(OPENING_PHASE)
}

/// The officers on the board are counted in `mobility`, which visits every officer anyway.
#[inline(always)]
pub(super) fn count(position: &Position, us: &SideInfo, tally: &mut impl Tally) {
    tally.add(PIECE, Role::Foot as usize, popcount(us.foot));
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
