//! Adam, and the checkpoint from which it goes on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess::internals::network::WIDTH;

use crate::model::{MAX_WEIGHT, Parameters, ROWS, Row};

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
const DECAY: f32 = 0.005;

pub struct Optimiser {
    pub parameters: Parameters,
    pub steps: u64,
    mean: Parameters,
    square: Parameters,
}

impl Optimiser {
    /// Goes on from the checkpoint if there is one.
    pub fn open(checkpoint: &Path) -> Result<Self> {
        let parameters = Parameters::random(&mut fastrand::Rng::with_seed(1));
        let mut optimiser = Self { parameters, steps: 0, mean: Parameters::zeros(), square: Parameters::zeros() };
        if checkpoint.exists() {
            let bytes = std::fs::read(checkpoint).with_context(|| format!("cannot read {}", checkpoint.display()))?;
            ensure!(
                bytes.len() == 8 + 3 * ROWS * WIDTH * 4,
                "{} is no checkpoint of this network",
                checkpoint.display()
            );
            optimiser.steps = u64::from_le_bytes(bytes[..8].try_into()?);
            optimiser
                .numbers()
                .zip(bytes[8..].as_chunks().0)
                .for_each(|(number, bytes)| *number = f32::from_le_bytes(*bytes));
        }
        Ok(optimiser)
    }

    pub fn save(&mut self, checkpoint: &Path) -> Result<()> {
        let mut bytes = self.steps.to_le_bytes().to_vec();
        bytes.extend(self.numbers().flat_map(|number| number.to_le_bytes()));
        let draft = checkpoint.with_added_extension("new");
        std::fs::write(&draft, bytes).with_context(|| format!("cannot write {}", draft.display()))?;
        Ok(std::fs::rename(draft, checkpoint)?)
    }

    /// Steps against the gradient, and clears it.
    pub fn step(&mut self, gradient: &mut Parameters, rate: f32) {
        self.steps += 1;
        let unbiased = |kept: f32| 1.0 - kept.powf(self.steps as f32);
        let pace = rate * unbiased(SMOOTHING).sqrt() / unbiased(MOMENTUM);
        for row in 0..ROWS {
            let (mean, square) = (&mut self.mean.0[row], &mut self.square.0[row]);
            step_row(&mut self.parameters.0[row], &mut gradient.0[row], mean, square, 1.0 - rate * DECAY, pace);
        }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.parameters, &mut self.mean, &mut self.square]
            .into_iter()
            .flat_map(|each| &mut each.0)
            .flat_map(|row| &mut row.0)
    }
}

#[inline(never)]
fn step_row(values: &mut Row, gradient: &mut Row, mean: &mut Row, square: &mut Row, kept: f32, pace: f32) {
    for lane in 0..WIDTH {
        // The small term keeps the moments of a rare input from becoming subnormal, which is slow.
        let slope = std::mem::take(&mut gradient.0[lane]) + 1e-12;
        mean.0[lane] += (1.0 - MOMENTUM) * (slope - mean.0[lane]);
        square.0[lane] += (1.0 - SMOOTHING) * (slope * slope - square.0[lane]);
        let moved = values.0[lane] * kept - pace * mean.0[lane] / (square.0[lane].sqrt() + 1e-5);
        values.0[lane] = moved.clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}
