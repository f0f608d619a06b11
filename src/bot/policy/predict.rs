//! The chance that a person plays each move.

use std::cmp::Reverse;

use super::features::{MATE, Observation, ObservedMove};
use super::model::shape::FIRST_KNOT;
use super::model::{self, NAT};
use super::sampling::{interpolated, is_opening};
use crate::board::Move;
use crate::bot::chances::halved;
use crate::bot::levels::{MAX_RATING, MIN_RATING};
use crate::error::Result;
use crate::game::Game;
use crate::memory::collected;
use crate::rules::Position;
use crate::sort::sort_short_by_key;

/// The sum of all the chances.
pub(in crate::bot) const MILLION: u32 = 1_000_000;
/// A logit that is this much higher is twice as likely.
const BIT: i32 = NAT * 6931 / 10_000;
/// The model has no ratings below `FIRST_KNOT`. Weaker players choose moves that look as natural, but lose material
/// more often. So at the lowest rating, a move that loses `PIECE_CP` or more gets this much added to its logit.
const BEGINNER_BLUNDER_BONUS: i32 = 2 * NAT;
const PIECE_CP: i32 = 400;
/// The model was trained on chess, so a hundred drops would swamp the other moves. However many there are, those that
/// are not the best move together get the weight of this many.
const EFFECTIVE_DROPS: u32 = 10;
/// The training games with true ratings all had more plies than this, and the model underrates some earlier mates.
const UNSEEN_PLIES: u32 = 9;
/// For each rating, the least chance in percent that such a mate is played. `docs/maintainers/models.md` has the fit.
const EARLY_MATES: [(u32, [u32; 1]); 5] = [(100, [30]), (1000, [57]), (1600, [74]), (2000, [82]), (MAX_RATING, [94])];

/// A move, and how often people play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prediction {
    /// The move.
    pub mv: Move,
    /// Its chance in millionths, which is at least 1.
    pub ppm: u32,
}

/// Every legal move, the likeliest first, with the chance that a person of this rating plays it.
///
/// The chances add up to a million. The rating is on Lichess's scale, and one outside
/// [`MIN_RATING`] to [`MAX_RATING`] means the nearer of those.
///
/// ```
/// use chess::{Game, Position, bot::people::predict_moves};
///
/// let predictions = predict_moves(&Game::new(Position::start()), 1200)?;
/// assert_eq!(predictions[0].mv.to_string(), "e2e4");
/// # Ok::<(), chess::Error>(())
/// ```
pub fn predict_moves(game: &Game, rating: u32) -> Result<Vec<Prediction>> {
    let observation = Observation::of(game)?;
    let chances = chances(&logits(game.position(), &observation, rating)?)?;
    let mut order = collected(0..chances.len())?;
    sort_short_by_key(&mut order, |&index| Reverse(chances[index]));
    collected(order.iter().map(|&index| Prediction { mv: observation.moves[index].mv, ppm: chances[index] }))
}

/// The model's logits, adjusted for what it was not trained on: very low ratings, drops and early mates.
pub(in crate::bot) fn logits(position: &Position, observation: &Observation, rating: u32) -> Result<Vec<i32>> {
    let (mut logits, best) = (model::logits(observation, rating, position.cpu)?, observation.best_score());
    let drops = observation.moves.iter().filter(|seen| seen.mv.dropped().is_some()).count() as u32;
    let drop_penalty = log2(drops.max(EFFECTIVE_DROPS)) - log2(EFFECTIVE_DROPS);
    let (below_model, span) =
        (FIRST_KNOT.saturating_sub(rating.max(MIN_RATING)) as i32, (FIRST_KNOT - MIN_RATING) as i32);
    for (logit, seen) in logits.iter_mut().zip(&observation.moves) {
        let loss = best - seen.score;
        if seen.mv.dropped().is_some() && loss > 0 {
            *logit -= drop_penalty;
        }
        *logit += BEGINNER_BLUNDER_BONUS * loss.min(PIECE_CP) / PIECE_CP * below_model / span;
    }
    if position.plies() < UNSEEN_PLIES && is_opening(position) {
        restore_early_mates(position, &observation.moves, rating, &mut logits)?;
    }
    Ok(logits)
}

/// Raises the chance of the mates in one, if there are any, to the rate at which people play them.
fn restore_early_mates(position: &Position, moves: &[ObservedMove], rating: u32, logits: &mut [i32]) -> Result<()> {
    let mates = |seen: &ObservedMove| seen.score == MATE && position.after(seen.mv).is_checkmate();
    if !moves.iter().any(mates) {
        return Ok(());
    }
    let ppm: u32 = moves.iter().zip(chances(logits)?).filter(|(seen, _)| mates(seen)).map(|(_, ppm)| ppm).sum();
    let wanted = interpolated(&EARLY_MATES, rating)[0] * (MILLION / 100);
    let log_odds = |ppm: u32| log2(ppm) - log2((MILLION - ppm).max(1));
    let bonus = (log_odds(wanted) - log_odds(ppm)).max(0);
    moves.iter().zip(logits).filter(|(seen, _)| mates(seen)).for_each(|(_, logit)| *logit += bonus);
    Ok(())
}

/// The logarithm of a positive number, in the unit of logits.
pub(in crate::bot) fn log2(number: u32) -> i32 {
    const PLACES: u32 = 14;
    let mut bits = u64::from(number.ilog2());
    // Squaring a number between 1 and 2 doubles its logarithm, which brings the next bit before the point.
    let mut rest = u64::from(number) << 31 >> bits;
    for _ in 0..PLACES {
        rest = (rest * rest) >> 31;
        let bit = rest >> 32;
        bits = 2 * bits + bit;
        rest >>= bit;
    }
    ((bits * BIT as u64) >> PLACES) as i32
}

/// The chance of each logit in millionths, by [`softmax`].
pub(in crate::bot) fn chances(logits: &[i32]) -> Result<Vec<u32>> {
    let mut chances = collected(logits.iter().map(|_| 0))?;
    softmax(logits, &mut chances);
    Ok(chances)
}

/// Shares a million among the chances, in proportion to `e` to the power of each logit. None gets 0.
pub(in crate::bot) fn softmax(logits: &[i32], chances: &mut [u32]) {
    let Some((likeliest, &top)) = logits.iter().enumerate().max_by_key(|&(_, logit)| logit) else { return };
    for (odds, logit) in chances.iter_mut().zip(logits) {
        *odds = halved(top.abs_diff(*logit), BIT as u32) as u32;
    }
    let total: u64 = chances.iter().copied().map(u64::from).sum();
    let shared = u64::from(MILLION) - logits.len() as u64;
    for chance in chances.iter_mut() {
        *chance = 1 + (u64::from(*chance) * shared / total) as u32;
    }
    chances[likeliest] += MILLION - chances.iter().sum::<u32>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_integer_logarithm_and_softmax_follow_the_real_ones() {
        for number in [1, 2, 3, 10, 999, 65_537, MILLION, u32::MAX] {
            assert!((f64::from(log2(number)) / f64::from(NAT) - f64::from(number).ln()).abs() < 0.005, "{number}");
        }
        let whole = 1.0 + 1_f64.exp() + (-2_f64).exp();
        for (ppm, nats) in chances(&[0, NAT, -2 * NAT]).unwrap().into_iter().zip([0.0, 1.0, -2_f64]) {
            assert!((f64::from(ppm) / 1e6 - nats.exp() / whole).abs() < 0.001);
        }
    }
}
