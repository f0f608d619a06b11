//! Elo and the sequential test. The sample is the pair of games, since two games from one opening are not independent.

use std::fmt;
use std::iter::zip;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};

/// The half-width of the normal distribution's central 95%.
const Z_95: f64 = 1.959_963_984_540_054;
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// How many pairs gave the engine 0, 1, 2, 3 and 4 half points.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 5]);

/// An Elo difference and its 95% interval. A score of 0% or 100% is infinite.
pub struct Elo {
    estimate: f64,
    interval: Option<[f64; 2]>,
}

impl Pairs {
    fn count(self) -> f64 {
        self.0.into_iter().map(f64::from).sum()
    }

    fn mean(self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.into_iter().zip(PAIR_SCORES).map(|(pairs, score)| f64::from(pairs) * value(score)).sum::<f64>()
            / self.count()
    }

    pub fn elo(self) -> Elo {
        let mean = self.mean(|score| score);
        let margin = Z_95 * (self.mean(|score| (score - mean).powi(2)) / self.count()).sqrt();
        // Pairs that all ended alike show no spread, which is not the same as certainty.
        let interval = (margin > 0.0).then(|| [mean - margin, mean + margin].map(elo_of));
        Elo { estimate: elo_of(mean), interval }
    }

    /// The log-likelihood of the likeliest distribution of pair scores with this mean, up to a constant.
    ///
    /// That distribution divides each observed frequency by `1 + t (score - mean)`, for the `t` that gives the mean.
    fn log_likelihood(self, mean: f64) -> f64 {
        // A trace of each outcome keeps `t` inside its range when one has never occurred.
        let counts = self.0.map(|pairs| f64::from(pairs).max(1e-6));
        let gaps = PAIR_SCORES.map(|score| score - mean);
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..48 {
            let t = f64::midpoint(low, high);
            let excess: f64 = zip(counts, gaps).map(|(pairs, gap)| pairs * gap / (1.0 + t * gap)).sum();
            if excess > 0.0 {
                low = t;
            } else {
                high = t;
            }
        }
        let t = f64::midpoint(low, high);
        -zip(counts, gaps).map(|(pairs, gap)| pairs * (t * gap).ln_1p()).sum::<f64>()
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1}", self.estimate)?;
        match self.interval {
            Some([low, high]) => write!(f, " [{low:+.1}, {high:+.1}]"),
            None => Ok(()),
        }
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A generalised sequential probability ratio test between two logistic Elo differences.
#[derive(Clone, Copy)]
pub struct Sprt(pub [f64; 2]);

impl Sprt {
    /// The ratio at which a hypothesis is accepted, for errors of 5% of each kind: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944_438_979_166_44;

    pub fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let [null, alternative] = self.0.map(|elo| pairs.log_likelihood(score_of(elo)));
        alternative - null
    }
}

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (low, high) = text.split_once(',').context("give two Elo differences, such as 0,10")?;
        let [low, high]: [f64; 2] = [low.trim().parse()?, high.trim().parse()?];
        ensure!(-1000.0 <= low && low < high && high <= 1000.0, "the first must be the lower, and both within 1000");
        Ok(Self([low, high]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(actual: f64, expected: f64) {
        assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
    }

    /// The figures are from Python's `statistics` module, over the 105 scores one by one.
    #[test]
    fn elo_and_its_interval() {
        let Elo { estimate, interval } = Pairs([5, 20, 40, 30, 10]).elo();
        assert_near(estimate, 33.1897);
        assert_near(interval.unwrap()[0], -0.3262);
        assert_near(interval.unwrap()[1], 67.3350);
    }

    #[test]
    fn pairs_that_all_end_alike_give_no_interval() {
        assert_eq!(Pairs([0, 0, 0, 0, 9]).elo().to_string(), "+inf");
        assert_eq!(Pairs([0, 0, 0, 9, 0]).elo().to_string(), "+190.8");
    }

    /// The figures are from a direct search for the greatest likelihood over three free probabilities.
    #[test]
    fn the_ratio_is_that_of_the_greatest_likelihoods() {
        assert_near(Sprt([0.0, 10.0]).log_likelihood_ratio(Pairs([5, 20, 40, 30, 10])), 0.9356);
        assert_near(Sprt([-5.0, 5.0]).log_likelihood_ratio(Pairs([30, 200, 420, 180, 25])), -2.4571);
    }

    #[test]
    fn with_two_outcomes_the_test_is_walds() {
        let p = 1.0 / (1.0 + 10_f64.powf(-0.05));
        for (lost, won) in [(0, 40), (40, 0), (25, 35)] {
            let expected = f64::from(won) * (2.0 * p).ln() + f64::from(lost) * (2.0 - 2.0 * p).ln();
            assert_near(Sprt([0.0, 20.0]).log_likelihood_ratio(Pairs([lost, 0, 0, 0, won])), expected);
        }
    }
}
