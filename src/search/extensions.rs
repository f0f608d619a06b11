//! Singular extensions: the transposition table's move is searched deeper when it is the only good one.
//!
//! The test is a shallow search of the same position with that move excluded. If every other move fails low against
//! [`singular_beta`], the move is singular. Margins are in centipawns.

use super::constants as tuned;

/// Whether the node is deep enough for the test to pay, and the table's entry deep enough to be trusted.
pub fn may_be_singular(depth: i32, tt_depth: i32, tt_pv: bool) -> bool {
    depth >= tuned::singular_depth().max(3) + i32::from(tt_pv) && tt_depth >= depth - 4
}

/// The score that every other move must stay below: a little less than the table's score.
pub fn singular_beta(depth: i32, tt_score: i32) -> i32 {
    tt_score - 1 - depth * tuned::singular_margin_per_ply() / 64
}

/// The plies to add to a singular move: one, or a double or triple extension if the best other move fell well short of
/// [`singular_beta`].
pub fn singular_extension(shortfall: i32, is_pv: bool, noisy: bool) -> i32 {
    let double = !is_pv && shortfall > tuned::double_extension_margin();
    1 + i32::from(double) + i32::from(double && !noisy && shortfall > tuned::triple_extension_margin())
}

/// At a node too shallow for the test, whether to assume that a move which failed high is singular. It is assumed when
/// the static evaluation is `deficit` below alpha, since few moves fail high from a poor position.
pub fn is_low_depth_singular(depth: i32, deficit: i32) -> bool {
    depth < tuned::singular_depth() && deficit >= tuned::low_depth_singular_margin()
}
