//! What is usual at a rating, and whether a player clearly differs from it.

use std::cmp::Ordering;

use super::sample::{Count, ONE};

/// The ratings at which the usual rates are given, evenly spaced. Too few of the training games lie outside them.
pub const RATINGS: [u32; 7] = [700, 1000, 1300, 1600, 1900, 2200, 2500];
/// Rates are in millionths.
pub const MILLION: u32 = 1_000_000;
/// A difference is clear from so many tenths of a standard deviation on. That is more than for a single test, because a
/// report makes about thirty.
const CLEAR_TENTHS: u128 = 25;

/// How much of one measure people have.
pub(super) struct Usual {
    /// For each occasion in a slow game, at each of the [`RATINGS`].
    rates: [u32; RATINGS.len()],
    /// The rate in blitz as a percentage of that, and again in bullet of that in blitz.
    faster_percent: u32,
    pub spread: Spread,
}

/// How far a sum may be from the usual by chance.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    /// A game's variance as a percentage of its mean. It is 100 for rare events that are independent.
    pub variance_percent: u32,
    /// The standard error of the usual rate itself, which no number of the player's games removes.
    pub error_percent: u32,
}

impl Usual {
    pub const fn new(
        rates: [u32; RATINGS.len()],
        faster_percent: u32,
        variance_percent: u32,
        error_percent: u32,
    ) -> Self {
        Self { rates, faster_percent, spread: Spread { variance_percent, error_percent } }
    }

    /// In millionths for each occasion, at a rating within the [`RATINGS`].
    pub fn rate(&self, rating: u32, pace: u32) -> u32 {
        let (above_first, step) = (rating - RATINGS[0], RATINGS[1] - RATINGS[0]);
        let (lower, part) = ((above_first / step) as usize, above_first % step);
        let upper = self.rates.get(lower + 1).unwrap_or(&0);
        let slow = (self.rates[lower] * (step - part) + upper * part) / step;
        (0..pace).fold(slow, |rate, _| (rate * self.faster_percent / 100).min(MILLION))
    }
}

/// One measure over a player's games, beside what is usual in such games.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// In millionths, as `usual` is.
    pub amount: u64,
    pub usual: u64,
    pub occasions: u64,
    /// The games that have any of it.
    pub games: u32,
    /// What its mistakes lost, in thousandths of a point.
    pub cost: u64,
}

impl Tally {
    pub fn add(&mut self, count: &Count, usual_rate: u32) {
        self.amount += u64::from(count.amount) * u64::from(MILLION / ONE);
        self.usual += u64::from(count.occasions) * u64::from(usual_rate);
        self.occasions += u64::from(count.occasions);
        self.games += u32::from(count.amount > 0);
        self.cost += u64::from(count.cost);
    }

    /// Whether the amount is clearly more or less than usual. It is `Equal` if chance may explain the difference.
    #[inline(never)]
    pub fn against_usual(&self, spread: Spread) -> Ordering {
        let error = u128::from(self.usual / 100) * u128::from(spread.error_percent);
        // The greater of the two is taken for the mean, since small counts have a long upper tail.
        let mean = u128::from(self.amount.max(self.usual));
        let variance = mean * u128::from(MILLION / 100 * spread.variance_percent) + error * error;
        let difference = 10 * u128::from(self.amount.abs_diff(self.usual));
        let is_clear = difference * difference > CLEAR_TENTHS * CLEAR_TENTHS * variance;
        if is_clear { self.amount.cmp(&self.usual) } else { Ordering::Equal }
    }

    /// For one kind of mistake: with the usual amount of someone who makes all other mistakes as often as the player.
    pub fn in_proportion_to(&self, all: &Self) -> Self {
        let others = all.amount.saturating_sub(self.amount) / u64::from(ONE);
        let usual_others = all.usual.saturating_sub(self.usual) / u64::from(ONE);
        let percent = (100 * others).checked_div(usual_others).unwrap_or(100);
        Self { usual: (self.usual / 100).saturating_mul(percent), ..*self }
    }

    /// The part of the cost that the usual amount would not have had.
    pub fn excess_cost(&self) -> u64 {
        self.cost * (100 * self.amount.saturating_sub(self.usual)).checked_div(self.amount).unwrap_or(0) / 100
    }
}
