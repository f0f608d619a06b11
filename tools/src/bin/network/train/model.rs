//! The whole network's predictions, and its gradient.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut, zeroed_box};
use chess::internals::network::{CENTIPAWNS, GROUPS, MAX_SUM, OUTPUT_BUCKETS, SUM_SHIFT, SUM_UNIT};
use rayon::prelude::*;

use super::batch::Batch;
use super::head::{Head, Sums};
use super::loss::loss_and_slopes;
use super::strip::{ByView, Rounded, Strip};
use super::weights::{STRIPS, Weights};

pub struct Model {
    pub weights: Box<Weights>,
    pub gradient: Box<Weights>,
    rounded: Vec<Rounded>,
}

impl Model {
    pub fn new(weights: Box<Weights>) -> Self {
        Self { weights, gradient: zeroed_box(), rounded: (0..STRIPS).map(|_| Rounded::zeros()).collect() }
    }

    /// The centipawns for each example of each batch.
    pub fn predict(&mut self, batches: &[Batch]) -> Vec<Vec<f32>> {
        let totals = self.totals(batches);
        (0..batches.len()).map(|number| self.scores(&batches[number], &sums(&totals, number))).collect()
    }

    /// The mean loss of the batches' examples.
    pub fn loss(&mut self, batches: &[Batch]) -> f32 {
        let predictions = self.predict(batches);
        let total: f32 = batches.iter().zip(&predictions).map(|(batch, own)| loss_and_slopes(batch, own).0).sum();
        total / predictions.iter().map(Vec::len).sum::<usize>() as f32
    }

    /// Adds the gradient of the batches' total loss to its own.
    pub fn learn(&mut self, batches: &[Batch]) {
        let totals = self.totals(batches);
        let through_heads = |(number, batch): (usize, &Batch)| {
            let sums = sums(&totals, number);
            let slopes = loss_and_slopes(batch, &self.scores(batch, &sums)).1;
            self.through_heads(batch, &sums, &slopes)
        };
        let (gradients, slopes): (Vec<_>, Vec<_>) = batches.par_iter().enumerate().map(through_heads).unzip();
        for gradient in &gradients {
            let numbers = cast_slice_mut::<_, f32>(&mut self.gradient.heads).iter_mut();
            numbers.zip(cast_slice::<_, f32>(gradient)).for_each(|(total, part)| *total += part);
        }
        let strips = self.rounded.par_iter().zip(&mut self.gradient.strips).enumerate();
        strips.for_each(|(strip, (rounded, gradient))| {
            let slopes: Vec<_> = slopes.iter().map(|groups| groups[strip % GROUPS].as_slice()).collect();
            rounded.backward(batches, &slopes, gradient);
        });
    }

    /// By strip, batch and example.
    fn totals(&mut self, batches: &[Batch]) -> Vec<Vec<Vec<ByView<i32>>>> {
        let forward = |(rounded, strip): (&mut Rounded, &mut Strip)| {
            rounded.update(strip);
            rounded.forward(batches)
        };
        self.rounded.par_iter_mut().zip(&mut self.weights.strips).map(forward).collect()
    }

    fn scores(&self, batch: &Batch, sums: &[Sums]) -> Vec<f32> {
        let heads = batch.examples.iter().map(|example| &self.weights.heads[example.bucket]);
        heads.zip(sums).map(|(head, sums)| head.forward(sums) * CENTIPAWNS as f32).collect()
    }

    /// The heads' gradient, and for each group the slopes along its sums.
    fn through_heads(&self, batch: &Batch, sums: &[Sums], slopes: &[f32]) -> (Vec<Head>, [Vec<ByView<f32>>; GROUPS]) {
        let mut gradient = vec![Head::zeroed(); OUTPUT_BUCKETS];
        let mut groups = [(); GROUPS].map(|()| vec![ByView::default(); slopes.len()]);
        for (index, &slope) in slopes.iter().enumerate() {
            let bucket = batch.examples[index].bucket;
            let along =
                self.weights.heads[bucket].backward(&sums[index], slope * CENTIPAWNS as f32, &mut gradient[bucket]);
            (0..GROUPS).for_each(|group| groups[group][index] = [along[group], along[GROUPS + group]]);
        }
        (gradient, groups)
    }
}

/// What the heads get for each example of a batch, rounded as in the library.
fn sums(totals: &[Vec<Vec<ByView<i32>>>], batch: usize) -> Vec<Sums> {
    let strips: [&[ByView<i32>]; STRIPS] = std::array::from_fn(|strip| totals[strip][batch].as_slice());
    let of_example = |example: usize| {
        let mut sums = [[0; 2]; 2 * GROUPS];
        for (strip, totals) in strips.iter().enumerate() {
            for (view, totals) in totals[example].into_iter().enumerate() {
                let sum = &mut sums[view * GROUPS + strip % GROUPS];
                *sum = [sum[0] + totals[0], sum[1] + totals[1]];
            }
        }
        let sums: [i32; 4 * GROUPS] = bytemuck::cast(sums);
        bytemuck::cast(sums.map(|sum| (sum >> SUM_SHIFT).clamp(-MAX_SUM, MAX_SUM) as f32 / SUM_UNIT as f32))
    };
    (0..strips[0].len()).map(of_example).collect()
}
