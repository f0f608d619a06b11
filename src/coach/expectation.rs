//! What a score means for the result of a game between people.

use crate::bot::chances::logistic;

/// The centipawns that double a side's odds. People convert less surely than the engine, so it is more than its own.
const DOUBLING_CP: i32 = 190;
/// From this score on, a person expects to win.
pub(super) const WINNING_CP: i32 = 300;

/// How much less of a point the played score expects than the best one, in thousandths.
pub(super) fn loss_permille(best_cp: i32, played_cp: i32) -> u32 {
    logistic(best_cp, DOUBLING_CP).saturating_sub(logistic(played_cp, DOUBLING_CP))
}
