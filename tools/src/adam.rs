//! The optimiser of the models, and the checkpoint from which it goes on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::files;

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// The weights that a thread takes at a time.
const SHARE: usize = 1 << 16;

pub struct Adam {
    steps: u64,
    mean: Vec<f32>,
    square: Vec<f32>,
    decay: f32,
    max_weight: f32,
}

impl Adam {
    pub fn new(weights: usize, decay: f32, max_weight: f32) -> Self {
        Self { steps: 0, mean: vec![0.0; weights], square: vec![0.0; weights], decay, max_weight }
    }

    /// Goes on from the checkpoint if there is one, and then replaces `weights` by its own.
    pub fn open(checkpoint: &Path, weights: &mut [f32], decay: f32, max_weight: f32) -> Result<Self> {
        let mut adam = Self::new(weights.len(), decay, max_weight);
        if checkpoint.exists() {
            let name = checkpoint.display();
            let bytes = std::fs::read(checkpoint).with_context(|| format!("cannot read {name}"))?;
            ensure!(bytes.len() == 8 + 3 * size_of_val(weights), "{name} is no checkpoint of this model");
            adam.steps = u64::from_le_bytes(bytes[..8].try_into()?);
            let numbers = weights.iter_mut().chain(&mut adam.mean).chain(&mut adam.square);
            numbers.zip(bytes[8..].as_chunks().0).for_each(|(number, bytes)| *number = f32::from_le_bytes(*bytes));
        }
        Ok(adam)
    }

    pub fn save(&self, checkpoint: &Path, weights: &[f32]) -> Result<()> {
        let numbers = weights.iter().chain(&self.mean).chain(&self.square).flat_map(|number| number.to_le_bytes());
        files::replace(checkpoint, &self.steps.to_le_bytes().into_iter().chain(numbers).collect::<Vec<_>>())
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Steps against the gradient, and clears it.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.steps += 1;
        let unbiased = |kept: f32| 1.0 - kept.powf(self.steps as f32);
        let pace = rate * unbiased(SMOOTHING).sqrt() / unbiased(MOMENTUM);
        let (kept, most) = (1.0 - rate * self.decay, self.max_weight);
        let moments = self.mean.par_chunks_mut(SHARE).zip(self.square.par_chunks_mut(SHARE));
        let shares = weights.par_chunks_mut(SHARE).zip(gradient.par_chunks_mut(SHARE)).zip(moments);
        shares.for_each(|((weights, gradient), (means, squares))| {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(means.iter_mut().zip(squares))
            {
                // The small term keeps the moments of a rare input from becoming subnormal, which is slow.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *square += (1.0 - SMOOTHING) * (slope * slope - *square);
                *weight = (*weight * kept - pace * *mean / (square.sqrt() + 1e-5)).min(most).max(-most);
            }
        });
    }
}
