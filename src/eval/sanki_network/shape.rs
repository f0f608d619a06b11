//! The layout of Sanki's network, which the trainer shares.

use crate::board::{Army, Bitboard, Role, Side};
use crate::endgames::mop_up::has_bare_royal;
use crate::eval::embedded::{HEADER_BYTES, header};
use crate::eval::network::shape::flip_mask;
use crate::rules::Position;

/// A foot soldier and a chief of each army, knight, bishop, rook, king, general and tokin.
const KINDS: usize = 12;
/// A hand's count of one role is capped at this.
const MAX_HELD: usize = 7;
const HELD_ROLES: [Role; 5] = [Role::Foot, Role::Knight, Role::Bishop, Role::Rook, Role::Chief];
const BOARD_INPUTS: usize = 2 * KINDS * 64;
const HAND_INPUTS: usize = 2 * HELD_ROLES.len() * MAX_HELD;

/// A side's army, with its enemy's.
pub const PAIRINGS: usize = 9;
/// The pieces on their squares, the hands, and the pairing.
pub const INPUTS: usize = BOARD_INPUTS + HAND_INPUTS + PAIRINGS;
/// The neurons of each side's perspective.
pub const WIDTH: usize = 64;
/// A neuron's full activation, and the unit of all weights.
pub const UNIT: i16 = 127;
/// The centipawns that an output of 1 stands for.
pub const CENTIPAWNS: i32 = 400;
/// What the file begins with.
pub const HEADER: [u8; HEADER_BYTES] = header("sanki", &[INPUTS, WIDTH, PAIRINGS, UNIT as usize, CENTIPAWNS as usize]);

/// Whether the network is used for the position. Chess has its own, and against a bare royal the classical terms alone
/// show the way to the mate.
#[inline(always)]
pub fn knows(position: &Position) -> bool {
    position.armies != [Army::Chess; 2] && !has_bare_royal(position)
}

#[inline(always)]
pub fn pairing(position: &Position, side: Side) -> usize {
    3 * position.army(side) as usize + position.army(!side) as usize
}

/// Visits each input that is on, as the mover's perspective has it and as the other's has it.
///
/// A perspective is from its own first rank, and mirrored so that its royal is on files a to d.
#[inline(always)]
pub fn each_input(position: &Position, mut visit: impl FnMut([usize; 2])) {
    let perspectives = [position.side, !position.side];
    let flips = perspectives.map(|side| usize::from(flip_mask(side, position.royals[side])));
    for (owner, side) in perspectives.into_iter().enumerate() {
        let (army, is_enemy) = (position.army(side), [owner, 1 - owner]);
        let kinds = [army as usize, 3, 4, 5, 6 + army as usize, 9 + usize::from(army == Army::Xiongqi), 11];
        let mut roles = [Bitboard::EMPTY; Role::COUNT];
        for role in Role::ALL {
            roles[role as usize] = position.pieces(side, role);
        }
        // The role's three bits, so that one loop serves all the pieces.
        let planes = [roles[1] | roles[3] | roles[5], roles[2] | roles[3] | roles[6], roles[4] | roles[5] | roles[6]];
        for square in position.board.sides[side] {
            let bit = |plane: usize| usize::from(planes[plane].contains(square)) << plane;
            let kind = kinds[(bit(0) | bit(1) | bit(2)).min(Role::COUNT - 1)];
            let input = |perspective: usize| {
                (is_enemy[perspective] * KINDS + kind) * 64 + (square.index() ^ flips[perspective])
            };
            visit([input(0), input(1)]);
        }
        let hand = position.droppable(side);
        for (index, role) in HELD_ROLES.into_iter().enumerate() {
            if let Some(more) = usize::from(hand[role as usize]).min(MAX_HELD).checked_sub(1) {
                visit(is_enemy.map(|enemy| BOARD_INPUTS + (enemy * HELD_ROLES.len() + index) * MAX_HELD + more));
            }
        }
    }
    visit(perspectives.map(|side| BOARD_INPUTS + HAND_INPUTS + pairing(position, side)));
}
