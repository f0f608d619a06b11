//! Counts the features of a won ending, which [`crate::endgames::mop_up`] measures.

use super::Tally;
use super::parameters::{MOP_UP, PIECE};
use super::side_info::{OFFICERS, SideInfo, popcount};
use super::{material, structure};
use crate::endgames::bishop_and_knight::{NEVER, plies_to_mate};
use crate::endgames::mop_up::{Drive, has_winning_pawn, should_drive};
use crate::rules::Position;

// The parameters of `MOP_UP`. Those with no comment count the fields of `Drive`.
/// The enemy royal is bare.
const BARE: usize = 0;
const OFF_CENTRE: usize = 1;
const ROYAL_CLOSENESS: usize = 2;
/// Each ply by which bishop and knight are nearer to mate than `NEVER`.
const PLIES_SAVED: usize = 3;
const TOKIN_CLOSENESS: usize = 4;
const RANKS_DRIVEN: usize = 5;
/// A lone pawn is known to win.
const WON_PAWN: usize = 6;

/// The whole evaluation of officers against a bare royal. The usual positional terms would only distract from the mate.
pub(super) fn count_against_bare_royal(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    for role in OFFICERS {
        tally.add(PIECE, role as usize, popcount(position.pieces(us.side, role)));
    }
    material::count(position, us, tally);
    structure::count(position, us, them, tally);
    tally.add(MOP_UP, BARE, 1);
    match plies_to_mate(position, us.side) {
        Some(plies) => tally.add(MOP_UP, PLIES_SAVED, i32::from(NEVER) - i32::from(plies)),
        None => count_drive(Drive::new(position, us.side), tally),
    }
}

/// What is added to the usual terms in the other endings that are won.
#[inline(always)]
pub(super) fn count(position: &Position, us: &SideInfo, tally: &mut impl Tally) {
    if should_drive(position, us.side) {
        count_drive(Drive::new(position, us.side), tally);
    } else if has_winning_pawn(position, us.side) {
        tally.add(MOP_UP, WON_PAWN, 1);
    }
}

#[inline(always)]
fn count_drive(drive: Drive, tally: &mut impl Tally) {
    tally.add(MOP_UP, OFF_CENTRE, drive.off_centre);
    tally.add(MOP_UP, ROYAL_CLOSENESS, drive.royal_closeness);
    tally.add(MOP_UP, TOKIN_CLOSENESS, drive.tokin_closeness);
    tally.add(MOP_UP, RANKS_DRIVEN, drive.ranks_driven);
}
