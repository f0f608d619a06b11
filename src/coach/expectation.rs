//! What a score means for the result of a game between people.

use crate::bot::chances::logistic;

/// The centipawns that double a side's odds. People convert less surely than the engine, so it is more than its own.
const DOUBLING_CP: i32 = 190;
/// From this score on, a person expects to win.
pub(super) const WINNING_CP: i32 = 300;

/// The share of a point that a score expects, in thousandths.
#[inline(never)]
pub(super) fn expected_permille(score_cp: i32) -> u32 {
    logistic(score_cp, DOUBLING_CP)
}

/// How much less of a point the played score expects than the best one, in thousandths.
#[inline(never)]
pub(super) fn loss_permille(best_cp: i32, played_cp: i32) -> u32 {
    expected_permille(best_cp).saturating_sub(expected_permille(played_cp))
}
