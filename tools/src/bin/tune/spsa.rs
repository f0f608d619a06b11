//! Simultaneous perturbation: every value is moved at once, up or down at random, and follows the side that wins.

use chess::internals::search::Constant;
use fastrand::Rng;

/// The share of its step by which a value follows one net win, at first.
const RATE: f64 = 0.006;
/// After this many trials the rate has halved.
const HALVING_TRIALS: f64 = 5000.0;

pub struct Spsa<'a> {
    constants: &'a [Constant],
    values: Vec<f64>,
    trials: u32,
}

impl<'a> Spsa<'a> {
    pub fn new(constants: &'a [Constant]) -> Self {
        Self { constants, values: constants.iter().map(|constant| constant.value.into()).collect(), trials: 0 }
    }

    pub fn values(&self) -> Vec<i32> {
        self.values.iter().map(|value| value.round() as i32).collect()
    }

    /// The values of a trial's two sides.
    pub fn rivals(&self, trial: &Rng) -> [Vec<i32>; 2] {
        [1.0, -1.0].map(|side| {
            let moved = self.values.iter().zip(self.steps(trial)).map(|(value, step)| value + side * step);
            moved.map(|value| value.round().max(0.0) as i32).collect()
        })
    }

    /// Takes the first side's wins less its losses.
    pub fn learn(&mut self, trial: &Rng, net_wins: i32) {
        let rate = RATE / (1.0 + f64::from(self.trials) / HALVING_TRIALS);
        let steps = self.steps(trial);
        for (value, step) in self.values.iter_mut().zip(steps) {
            *value = (*value + rate * step * f64::from(net_wins)).max(0.0);
        }
        self.trials += 1;
    }

    fn steps(&self, trial: &Rng) -> Vec<f64> {
        let mut rng = trial.clone();
        self.constants
            .iter()
            .map(|constant| f64::from(if rng.bool() { constant.step } else { -constant.step }))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noisy_games_lead_to_the_best_values_and_never_below_zero() {
        let constants = [(100, 20), (5000, 1000), (10, 10)].map(|(value, step)| Constant { name: "", value, step });
        let best = [160, 3000, -30];
        let flaws = |values: &[i32]| -> f64 {
            (0..3).map(|at| (f64::from(values[at] - best[at]) / f64::from(constants[at].step)).powi(2)).sum()
        };
        let (mut spsa, mut luck) = (Spsa::new(&constants), Rng::with_seed(1));
        for _ in 0..20_000 {
            let trial = luck.fork();
            let [first, second] = spsa.rivals(&trial);
            assert!(first.iter().chain(&second).all(|&value| value >= 0));
            let chance = 0.5 + (flaws(&second) - flaws(&first)) / 100.0;
            spsa.learn(&trial, if luck.f64() < chance { 1 } else { -1 });
        }
        let found = spsa.values();
        assert!((found[0] - 160).abs() <= 8 && (found[1] - 3000).abs() <= 400 && found[2] <= 1, "{found:?}");
    }
}
