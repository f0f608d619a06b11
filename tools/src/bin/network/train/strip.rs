//! So few of the network's neurons that their weights stay in cache. They are all of one group.
//!
//! A strip computes with its weights rounded as the library has them, so that training makes up for the rounding.

use bytemuck::{Pod, Zeroable, cast};
use chess::internals::network::{
    INPUT_UNIT, INPUTS, KING_BUCKETS, MAX_OUTPUT_WEIGHT, OUTPUT_BUCKETS, OUTPUT_UNIT, SUM_SHIFT, SUM_UNIT,
};
use wide::{f32x8, i16x8, i16x16, i32x8};

use super::batch::{Batch, take};

pub const LANES: usize = 64;
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_UNIT as f32;
/// One pair of rows for each bucket and view.
pub const OUTPUTS: usize = 2 * OUTPUT_BUCKETS;

/// Something of the two sums, for the mover's view and then the other's.
pub type ByView<T> = [[T; 2]; 2];
pub type Row = [f32; LANES];
type Words = [i16x16; LANES / 16];
type Vectors = [f32x8; LANES / 8];

/// One number for each of a strip's parameters: its value, or its gradient.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Strip {
    /// What all king buckets' input weights have in common, so that a rare king bucket learns from the others.
    pub shared: [Row; INPUTS],
    /// What each king bucket adds to them. The last row is that of no input.
    pub king_buckets: [[Row; INPUTS + 1]; KING_BUCKETS],
    pub biases: Row,
    pub outputs: [[Row; 2]; OUTPUTS],
}

// SAFETY: it is rows of numbers, and a row's size is a multiple of the alignment.
unsafe impl Zeroable for Strip {}
// SAFETY: as above.
unsafe impl Pod for Strip {}

/// The parameters in the library's units.
pub struct Rounded {
    king_buckets: Vec<[Words; INPUTS + 1]>,
    biases: Words,
    outputs: [[Words; 2]; OUTPUTS],
}

impl Rounded {
    pub fn zeros() -> Self {
        Self {
            king_buckets: vec![[Words::zeroed(); INPUTS + 1]; KING_BUCKETS],
            biases: Words::zeroed(),
            outputs: Zeroable::zeroed(),
        }
    }

    /// Also brings back input weights that have left the range of a byte.
    pub fn update(&mut self, parameters: &mut Strip) {
        let most = f32::from(i8::MAX) / f32::from(INPUT_UNIT);
        for (rounded, king_bucket) in self.king_buckets.iter_mut().zip(&mut parameters.king_buckets) {
            for ((rounded, own), shared) in rounded.iter_mut().zip(king_bucket).zip(&parameters.shared) {
                let weights: Row = std::array::from_fn(|lane| (own[lane] + shared[lane]).min(most).max(-most));
                *own = std::array::from_fn(|lane| weights[lane] - shared[lane]);
                *rounded = round(&weights, INPUT_UNIT);
            }
        }
        self.biases = round(&parameters.biases, INPUT_UNIT);
        self.outputs = parameters.outputs.each_ref().map(|rows| rows.each_ref().map(|row| round(row, OUTPUT_UNIT)));
    }

    /// The strip's part of each example's sums, in a list for each batch.
    pub fn forward(&self, batches: &[Batch]) -> Vec<Vec<ByView<i32>>> {
        let mut totals: Vec<_> = batches.iter().map(|batch| vec![ByView::default(); batch.examples.len()]).collect();
        for king_bucket in 0..KING_BUCKETS {
            for (batch, totals) in batches.iter().zip(&mut totals) {
                for (inputs, twigs, mut swaps) in batch.king_buckets[king_bucket].iter() {
                    let trunk = self.sums(king_bucket, inputs);
                    for twig in twigs {
                        let squares =
                            self.clipped(king_bucket, &trunk, take(&mut swaps, twig.swaps)).map(|one| one * one);
                        let total = |weights: &Words| {
                            let products = squares.iter().zip(weights).map(|(square, &weight)| square.dot(weight));
                            products.fold(i32x8::ZERO, |a, b| a + b).reduce_add()
                        };
                        let [first, second] = &self.outputs[usize::from(twig.output)];
                        totals[twig.example as usize][usize::from(twig.output % 2)] = [total(first), total(second)];
                    }
                }
            }
        }
        totals
    }

    /// Adds to the gradient, given the slopes of the loss along each example's sums.
    pub fn backward(&self, batches: &[Batch], slopes: &[&[ByView<f32>]], gradient: &mut Strip) {
        let (full, per_total) = (f32x8::splat(INPUT_UNIT.into()), 1.0 / (SUM_UNIT << SUM_SHIFT) as f32);
        let per_product = 2.0 * f32::from(INPUT_UNIT) * per_total;
        let outputs = self.outputs.map(|rows| rows.map(|row| floats(&row).map(|weights| weights * per_product)));
        for king_bucket in 0..KING_BUCKETS {
            let rows = &mut gradient.king_buckets[king_bucket];
            for (batch, slopes) in batches.iter().zip(slopes) {
                for (inputs, twigs, mut swaps) in batch.king_buckets[king_bucket].iter() {
                    let (trunk, mut together) = (self.sums(king_bucket, inputs), Vectors::zeroed());
                    for twig in twigs {
                        let swaps = take(&mut swaps, twig.swaps);
                        let slopes = slopes[twig.example as usize][usize::from(twig.output % 2)];
                        let (clipped, output) =
                            (floats(&self.clipped(king_bucket, &trunk, swaps)), usize::from(twig.output));
                        for (row, slope) in gradient.outputs[output].iter_mut().zip(slopes) {
                            let factor = slope * f32::from(OUTPUT_UNIT) * per_total;
                            add(row, &std::array::from_fn(|at| clipped[at] * clipped[at] * factor));
                        }
                        let along_sums: Vectors = std::array::from_fn(|at| {
                            let [first, second] = &outputs[output];
                            let weight = first[at].mul_add(slopes[0].into(), second[at] * slopes[1]);
                            (clipped[at] * weight) & clipped[at].simd_lt(full)
                        });
                        for &[gone, come] in swaps {
                            add(&mut rows[usize::from(gone)], &along_sums.map(|vector| -vector));
                            add(&mut rows[usize::from(come)], &along_sums);
                        }
                        together = std::array::from_fn(|at| together[at] + along_sums[at]);
                    }
                    inputs.iter().for_each(|&input| add(&mut rows[usize::from(input)], &together));
                    add(&mut gradient.biases, &together);
                }
            }
            rows[INPUTS].fill(0.0);
            gradient.shared.iter_mut().zip(rows).for_each(|(shared, own)| add(shared, &cast(*own)));
        }
    }

    /// A trunk's neurons.
    #[inline(always)]
    fn sums(&self, king_bucket: usize, inputs: &[u16]) -> Words {
        let rows = &self.king_buckets[king_bucket];
        inputs
            .iter()
            .fold(self.biases, |sums, &input| std::array::from_fn(|at| sums[at] + rows[usize::from(input)][at]))
    }

    /// A twig's neurons, before they are squared.
    #[inline(always)]
    fn clipped(&self, king_bucket: usize, trunk: &Words, swaps: &[[u16; 2]]) -> Words {
        let rows = &self.king_buckets[king_bucket];
        let sums = swaps.iter().fold(*trunk, |sums, &[gone, come]| {
            std::array::from_fn(|at| sums[at] - rows[usize::from(gone)][at] + rows[usize::from(come)][at])
        });
        sums.map(|sum| sum.max(i16x16::ZERO).min(i16x16::splat(INPUT_UNIT)))
    }
}

#[inline(always)]
fn round(row: &Row, unit: i16) -> Words {
    let vectors: Vectors = cast(*row);
    cast(vectors.map(|vector| i16x8::from_i32x8_saturate((vector * f32::from(unit)).fast_round_int())))
}

#[inline(always)]
fn floats(words: &Words) -> Vectors {
    let halves: [i16x8; LANES / 8] = cast(*words);
    std::array::from_fn(|at| i32x8::from_i16x8(halves[at]).round_float())
}

#[inline(always)]
fn add(row: &mut Row, vectors: &Vectors) {
    let old: Vectors = cast(*row);
    *row = cast::<Vectors, _>(std::array::from_fn(|at| old[at] + vectors[at]));
}
