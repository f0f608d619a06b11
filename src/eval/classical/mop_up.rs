//! How to finish a won game: drive the beaten royal to where it can be mated, and bring up the pieces that mate it.

use super::Tally;
use super::bishop_and_knight::{NEVER, bishop_and_knight, plies_to_mate};
use super::parameters::{MOP_UP, PIECE};
use super::scale::WINNING_LEAD;
use super::survey::{OFFICERS, Survey, folded, size};
use super::{material, structure};
use crate::board::{Army, Role, Square};
use crate::endgames::{Wdl, known_wdl};
use crate::rules::Position;
use crate::rules::worth::worth;

// The parameters of `MOP_UP`.
const BARE: usize = 0;
const OFF_CENTRE: usize = 1;
const ROYAL_CLOSENESS: usize = 2;
const PLIES_SAVED: usize = 3;
const TOKIN_CLOSENESS: usize = 4;
const RANKS_DRIVEN: usize = 5;
const WON_PAWN: usize = 6;

/// Whether officers face a royal that has nothing else.
#[inline(always)]
pub(super) fn is_hunt(us: &Survey, them: &Survey) -> bool {
    us.officers.any() && !them.pieces.several() && !them.can_drop()
}

/// All that counts in a hunt. What makes a piece well placed in a game would only distract from the mate.
pub(super) fn count_hunt(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    for role in OFFICERS {
        tally.add(PIECE, role as usize, size(position.pieces(us.side, role)));
    }
    material::count(position, us, tally);
    structure::count(position, us, them, tally);
    tally.add(MOP_UP, BARE, 1);
    match bishop_and_knight_plies(position, us, them) {
        Some(plies) => tally.add(MOP_UP, PLIES_SAVED, i32::from(NEVER) - i32::from(plies)),
        None => count_drive(position, us, them, tally),
    }
}

/// What is added to the usual terms where the game is won, but is no hunt yet.
#[inline(always)]
pub(super) fn count(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    if them.officers.several() || them.can_drop() {
        return;
    }
    if us.officers.is_empty() {
        let is_won = us.foot.any() && known_wdl(position).is_some_and(|result| result != Wdl::Draw);
        return tally.add(MOP_UP, WON_PAWN, is_won.into());
    }
    // Other officers reach the last foot soldiers within the sight of a search.
    let is_beaten = them.foot.is_empty() || us.officers == position.pieces(us.side, Role::Tokin);
    if is_beaten && worth(position, us.side) - worth(position, them.side) >= WINNING_LEAD {
        count_drive(position, us, them, tally);
    }
}

#[inline(always)]
fn count_drive(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    let (file, rank) = (them.royal.file(), them.royal.rank());
    let closeness = |square: Square| 14 - i32::from(file.abs_diff(square.file()) + rank.abs_diff(square.rank()));
    tally.add(MOP_UP, OFF_CENTRE, 6 - i32::from(folded(file) + folded(rank)));
    let is_general_on_king = us.army == Army::Xiongqi && them.army != Army::Xiongqi;
    let approach = if is_general_on_king { aim(us.royal, them.royal) } else { closeness(us.royal) };
    tally.add(MOP_UP, ROYAL_CLOSENESS, approach);

    let tokins = position.pieces(us.side, Role::Tokin);
    tally.add(MOP_UP, TOKIN_CLOSENESS, tokins.into_iter().map(closeness).sum());
    // A tokin attacks little behind itself.
    if us.officers == tokins {
        tally.add(MOP_UP, RANKS_DRIVEN, us.rank_of(them.royal) as i32);
    }
}

/// How near a general is to a king's file or rank. It attacks from afar, and a bare king that reaches it can mate it.
fn aim(general: Square, king: Square) -> i32 {
    let off_line = general.file().abs_diff(king.file()).min(general.rank().abs_diff(king.rank()));
    if general.distance(king) < 3 { 0 } else { 14 - 2 * i32::from(off_line) }
}

/// About how many plies the mate takes, if this is king, bishop and knight against a king.
fn bishop_and_knight_plies(position: &Position, us: &Survey, them: &Survey) -> Option<u8> {
    let (bishop, knight) = bishop_and_knight(position, us.side)?;
    let plies_from = |defender| plies_to_mate(defender, us.royal, knight, bishop);
    if position.side == us.side {
        return Some(plies_from(them.royal));
    }
    let steps = them.around_royal & !position.attacked_by(us.side);
    Some(steps.into_iter().map(|to| 1 + plies_from(to)).max().unwrap_or_else(|| plies_from(them.royal)))
}
