//! The whole network in floating point, its gradient, and its file.

use anyhow::{Result, ensure};
use bytemuck::{cast, zeroed_vec};
use chess::internals::network::{BUCKETS, CENTIPAWNS, HEADER, INPUT_UNIT, INPUTS, OUTPUT_UNIT, WIDTH, ZONES};
use rayon::prelude::*;

use super::batch::{Batch, Example};
use super::loss::loss_and_slopes;
use super::strip::{LANES, Parameters, Rounded};

/// The file has room for so many biases of output layers.
const OUTPUT_BIASES: usize = 32;

pub struct Model {
    /// Only the first strip's output biases are used.
    pub weights: Vec<Parameters>,
    pub gradient: Vec<Parameters>,
    rounded: Vec<Rounded>,
}

impl Model {
    fn zeros() -> Self {
        let strips = WIDTH / LANES;
        let rounded = (0..strips).map(|_| Rounded::zeros()).collect();
        Self { weights: zeroed_vec(strips), gradient: zeroed_vec(strips), rounded }
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut model = Self::zeros();
        for strip in &mut model.weights {
            let rows = strip.shared.iter_mut().chain(&mut strip.outputs[..2]);
            rows.flatten().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.1);
            strip.biases.fill(0.15);
            // Every output layer starts alike, so that all of them ask the same of a neuron.
            (1..BUCKETS).for_each(|layer| strip.outputs.copy_within(..2, 2 * layer));
        }
        model
    }

    /// The network of a file that [`Self::file`] wrote.
    pub fn read(file: &[u8]) -> Result<Self> {
        let mut model = Self::zeros();
        ensure!(file.starts_with(&HEADER) && file.len() == model.file().len(), "it is no network of this shape");
        let (bytes, words) = file[HEADER.len()..].split_at(ZONES * INPUTS * WIDTH);
        let word = |row: usize, lane: usize| f32::from(i16::from_le_bytes(words.as_chunks().0[row * WIDTH + lane]));
        for neuron in 0..WIDTH {
            let (strip, lane) = (&mut model.weights[neuron / LANES], neuron % LANES);
            for input in 0..INPUTS {
                let weights: [f32; ZONES] = std::array::from_fn(|zone| {
                    f32::from(bytes[(zone * INPUTS + input) * WIDTH + neuron] as i8) / f32::from(INPUT_UNIT)
                });
                let shared = weights.iter().sum::<f32>() / ZONES as f32;
                strip.shared[input][lane] = shared;
                (0..ZONES).for_each(|zone| strip.zones[zone][input][lane] = weights[zone] - shared);
            }
            strip.biases[lane] = word(0, neuron) / f32::from(INPUT_UNIT);
            (0..2 * BUCKETS).for_each(|row| strip.outputs[row][lane] = word(1 + row, neuron) / f32::from(OUTPUT_UNIT));
        }
        for layer in 0..BUCKETS {
            model.weights[0].output_biases[layer] = word(1 + 2 * BUCKETS, layer) / CENTIPAWNS as f32;
        }
        Ok(model)
    }

    /// The file that the library embeds.
    pub fn file(&mut self) -> Vec<u8> {
        self.rounded.iter_mut().zip(&mut self.weights).for_each(|(rounded, weights)| rounded.update(weights));
        let across = |row: &dyn Fn(&Rounded) -> [i16; LANES]| self.rounded.iter().flat_map(row).collect::<Vec<_>>();
        let inputs = (0..ZONES * INPUTS).flat_map(|row| across(&|strip| cast(strip.zones[row / INPUTS][row % INPUTS])));
        let outputs = (0..2 * BUCKETS).flat_map(|row| across(&|strip| cast(strip.outputs[row])));
        let output_biases = self.weights[0].output_biases[..OUTPUT_BIASES].iter();
        let words = (across(&|strip| cast(strip.biases)).into_iter().chain(outputs))
            .chain(output_biases.map(|bias| (bias * CENTIPAWNS as f32).round() as i16));
        HEADER.into_iter().chain(inputs.map(|weight| weight as u8)).chain(words.flat_map(i16::to_le_bytes)).collect()
    }

    /// The centipawns for each example of each batch.
    pub fn predict(&mut self, batches: &[Batch]) -> Vec<Vec<f32>> {
        let forward = |(rounded, weights): (&mut Rounded, &mut Parameters)| {
            let mut totals: Vec<_> = batches.iter().map(|batch| vec![0; batch.examples.len()]).collect();
            rounded.update(weights);
            rounded.forward(batches, &mut totals);
            totals
        };
        let totals: Vec<_> = self.rounded.par_iter_mut().zip(&mut self.weights).map(forward).collect();
        let unit = f32::from(INPUT_UNIT).powi(2) * f32::from(OUTPUT_UNIT);
        let predict = |(number, batch): (usize, &Batch)| {
            let output = |(index, example): (usize, &Example)| {
                let total: f32 = totals.iter().map(|strip| strip[number][index] as f32).sum();
                (total / unit + self.weights[0].output_biases[example.layer]) * CENTIPAWNS as f32
            };
            batch.examples.iter().enumerate().map(output).collect()
        };
        batches.par_iter().enumerate().map(predict).collect()
    }

    /// The mean loss of the batches' examples.
    pub fn loss(&mut self, batches: &[Batch]) -> f32 {
        let predictions = self.predict(batches);
        let total: f32 = batches.iter().zip(&predictions).map(|(batch, own)| loss_and_slopes(batch, own).0).sum();
        total / predictions.iter().map(Vec::len).sum::<usize>() as f32
    }

    /// Adds the gradient of the batches' total loss to its own.
    pub fn learn(&mut self, batches: &[Batch]) {
        let along_outputs = |(batch, predictions): (&Batch, Vec<f32>)| {
            loss_and_slopes(batch, &predictions).1.into_iter().map(|slope| slope * CENTIPAWNS as f32).collect()
        };
        let slopes: Vec<Vec<f32>> = batches.par_iter().zip(self.predict(batches)).map(along_outputs).collect();
        for (slope, example) in slopes.iter().flatten().zip(batches.iter().flat_map(|batch| &batch.examples)) {
            self.gradient[0].output_biases[example.layer] += slope;
        }
        let strips = self.rounded.par_iter().zip(&mut self.gradient);
        strips.for_each(|(rounded, gradient)| rounded.backward(batches, &slopes, gradient));
    }
}
