//! What some moves or results say about a player's rating.

use crate::bot::chances::{ONE, halved};
use crate::bot::levels::MIN_RATING;
use crate::bot::policy::model::NAT;
use crate::bot::policy::predict::{MILLION, softmax};

/// The number of candidate ratings. They are `STEP` apart, from the lowest rating up.
pub(super) const CANDIDATES: usize = 15;
const STEP: u32 = 200;
/// A belief is summed over ratings that divide each step into this many. Else a sure one would stick to a candidate.
const PARTS: usize = 8;
const POINTS: usize = (CANDIDATES - 1) * PARTS + 1;

pub(super) fn candidate(index: usize) -> u32 {
    MIN_RATING + STEP * index as u32
}

/// A normal distribution of ratings.
#[derive(Clone, Copy)]
pub(super) struct Belief {
    pub mean: u32,
    pub variance: u32,
}

/// How far the log-likelihood of each candidate rating is below the highest, in the unit of logits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Evidence(pub [u32; CANDIDATES]);

impl Evidence {
    #[inline(never)]
    pub fn add(&mut self, log_likelihoods: &[i32; CANDIDATES]) {
        let sums: [i64; CANDIDATES] = std::array::from_fn(|at| i64::from(log_likelihoods[at]) - i64::from(self.0[at]));
        let highest = sums.iter().copied().max().unwrap_or(0);
        self.0 = sums.map(|sum| u32::try_from(highest - sum).unwrap_or(u32::MAX));
    }

    #[inline(never)]
    pub fn fade(&mut self, age: u32, half_life: u32) {
        let kept = halved(age, half_life);
        self.0 = self.0.map(|gap| (u64::from(gap) * kept / ONE) as u32);
    }

    /// The gap at one of the `POINTS`, on the parabola through the three nearest candidates.
    fn at(&self, point: usize) -> i64 {
        let middle = ((point + PARTS / 2) / PARTS).clamp(1, CANDIDATES - 2);
        let [below, own, above] = [middle - 1, middle, middle + 1].map(|index| i64::from(self.0[index]));
        let (offset, parts) = (point as i64 - (middle * PARTS) as i64, PARTS as i64);
        own + offset * ((above - below) * parts + (above + below - 2 * own) * offset) / (2 * parts * parts)
    }

    /// The belief after this evidence, which counts for `weight` percent.
    #[inline(never)]
    pub fn update(&self, prior: Belief, weight: i64) -> Belief {
        let rating = |point: usize| MIN_RATING + STEP / PARTS as u32 * point as u32;
        let log_posterior = |point: usize| {
            let squared = i64::from(rating(point).abs_diff(prior.mean).pow(2));
            let prior_gap = squared * i64::from(NAT) / (2 * i64::from(prior.variance));
            (-prior_gap - self.at(point) * weight / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        let mut chances = [0; POINTS];
        softmax(&std::array::from_fn::<_, POINTS, _>(log_posterior), &mut chances);
        let mean_of = |value: &dyn Fn(u32) -> u32| {
            let parts =
                chances.iter().enumerate().map(|(point, &ppm)| u64::from(ppm) * u64::from(value(rating(point))));
            ((parts.sum::<u64>() + u64::from(MILLION / 2)) / u64::from(MILLION)) as u32
        };
        let mean = mean_of(&|rating| rating);
        Belief { mean, variance: mean_of(&|rating| rating.abs_diff(mean).pow(2)) }
    }
}
