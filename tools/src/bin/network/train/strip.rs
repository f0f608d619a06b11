//! So few of the network's neurons that their weights stay in cache. The output is the sum of the strips'.
//!
//! A strip computes with its weights rounded as the library has them, so that training makes up for the rounding.

use bytemuck::{Pod, Zeroable, cast};
use chess::internals::network::{BUCKETS, INPUT_UNIT, INPUTS, MAX_OUTPUT_WEIGHT, OUTPUT_UNIT, ZONES};
use wide::{CmpLt, f32x8, i16x8, i16x16, i32x8};

use super::batch::{Batch, Trunks, Twig};

pub const LANES: usize = 64;
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_UNIT as f32;

pub type Row = [f32; LANES];
type Words = [i16x16; LANES / 16];
type Vectors = [f32x8; LANES / 8];

/// One number for each of a strip's parameters: its value, or its gradient.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Parameters {
    /// What all zones' input weights have in common, so that a rare zone learns from the others.
    pub shared: [Row; INPUTS],
    /// What each zone adds to them. The last row is that of no input.
    pub zones: [[Row; INPUTS + 1]; ZONES],
    pub biases: Row,
    pub outputs: [Row; 2 * BUCKETS],
    /// The first are those of the output layers.
    pub output_biases: Row,
}

// SAFETY: it is rows of numbers, and a row's size is a multiple of the alignment.
unsafe impl Zeroable for Parameters {}
// SAFETY: as above.
unsafe impl Pod for Parameters {}

/// The parameters in the library's units.
pub struct Rounded {
    pub zones: Vec<[Words; INPUTS + 1]>,
    pub biases: Words,
    pub outputs: [Words; 2 * BUCKETS],
}

impl Rounded {
    pub fn zeros() -> Self {
        Self { zones: vec![[Words::zeroed(); INPUTS + 1]; ZONES], biases: Words::zeroed(), outputs: Zeroable::zeroed() }
    }

    /// Also brings back input weights that have left the range of a byte.
    pub fn update(&mut self, parameters: &mut Parameters) {
        let most = f32::from(i8::MAX) / f32::from(INPUT_UNIT);
        for (rounded, zone) in self.zones.iter_mut().zip(&mut parameters.zones) {
            for ((rounded, own), shared) in rounded.iter_mut().zip(zone).zip(&parameters.shared) {
                let weights: Row = std::array::from_fn(|lane| (own[lane] + shared[lane]).min(most).max(-most));
                *own = std::array::from_fn(|lane| weights[lane] - shared[lane]);
                *rounded = round(&weights, INPUT_UNIT);
            }
        }
        self.biases = round(&parameters.biases, INPUT_UNIT);
        self.outputs = parameters.outputs.each_ref().map(|row| round(row, OUTPUT_UNIT));
    }

    /// Adds the strip's part of each example's output to `totals`, which has a list for each batch.
    pub fn forward(&self, batches: &[Batch], totals: &mut [Vec<i32>]) {
        for zone in 0..ZONES {
            for (batch, totals) in batches.iter().zip(&mut *totals) {
                self.each_trunk(zone, &batch.zones[zone], |sums, _, twigs, swaps| {
                    for twig in twigs {
                        let (activations, _) = self.activate(zone, sums, twig, swaps);
                        let weights = &self.outputs[usize::from(twig.output)];
                        let products = activations.iter().zip(weights).map(|(&one, &weight)| (one * weight).dot(one));
                        totals[twig.example as usize] += products.fold(i32x8::ZERO, |a, b| a + b).reduce_add();
                    }
                });
            }
        }
    }

    /// Adds to the gradient, given the slope of the loss along each example's output.
    pub fn backward(&self, batches: &[Batch], slopes: &[Vec<f32>], gradient: &mut Parameters) {
        let (unit, full) = (f32::from(INPUT_UNIT), i16x16::splat(INPUT_UNIT));
        let (per_square, per_product) = (1.0 / (unit * unit), 2.0 / (unit * f32::from(OUTPUT_UNIT)));
        for zone in 0..ZONES {
            let rows = &mut gradient.zones[zone];
            for (batch, slopes) in batches.iter().zip(slopes) {
                self.each_trunk(zone, &batch.zones[zone], |sums, inputs, twigs, swaps| {
                    let mut together = Vectors::zeroed();
                    for twig in twigs {
                        let (activations, swaps) = self.activate(zone, sums, twig, swaps);
                        let (slope, output) = (slopes[twig.example as usize], usize::from(twig.output));
                        let squares = activations.map(|one| one * one);
                        add(&mut gradient.outputs[output], &scaled(&squares, slope * per_square));
                        let weighted = std::array::from_fn(|at| {
                            (activations[at] * self.outputs[output][at]) & activations[at].cmp_lt(full)
                        });
                        let along_sums = scaled(&weighted, slope * per_product);
                        for &[gone, come] in swaps {
                            add(&mut rows[usize::from(gone)], &along_sums.map(|vector| -vector));
                            add(&mut rows[usize::from(come)], &along_sums);
                        }
                        together = std::array::from_fn(|at| together[at] + along_sums[at]);
                    }
                    inputs.iter().for_each(|&input| add(&mut rows[usize::from(input)], &together));
                    add(&mut gradient.biases, &together);
                });
            }
            rows[INPUTS].fill(0.0);
            gradient.shared.iter_mut().zip(rows).for_each(|(shared, own)| add(shared, &cast(*own)));
        }
    }

    /// Visits each trunk's sums, inputs and twigs. The visitor takes the twigs' swaps.
    #[inline(always)]
    fn each_trunk(&self, zone: usize, all: &Trunks, mut visit: impl FnMut(&Words, &[u16], &[Twig], &mut &[[u16; 2]])) {
        let (rows, mut inputs, mut twigs, mut swaps) = (&self.zones[zone], &*all.inputs, &*all.twigs, &*all.swaps);
        for trunk in &all.trunks {
            let own = take(&mut inputs, trunk.inputs.into());
            let plus = |sums: Words, &input: &u16| std::array::from_fn(|at| sums[at] + rows[usize::from(input)][at]);
            visit(&own.iter().fold(self.biases, plus), own, take(&mut twigs, trunk.twigs as usize), &mut swaps);
        }
    }

    /// The twig's activations, and its swaps.
    #[inline(always)]
    fn activate<'a>(
        &self,
        zone: usize,
        trunk: &Words,
        twig: &Twig,
        swaps: &mut &'a [[u16; 2]],
    ) -> (Words, &'a [[u16; 2]]) {
        let (rows, own) = (&self.zones[zone], take(swaps, twig.swaps.into()));
        let sums = own.iter().fold(*trunk, |sums, &[gone, come]| {
            std::array::from_fn(|at| sums[at] - rows[usize::from(gone)][at] + rows[usize::from(come)][at])
        });
        (sums.map(|sum| sum.max(i16x16::ZERO).min(i16x16::splat(INPUT_UNIT))), own)
    }
}

#[inline(always)]
fn take<'a, T>(rest: &mut &'a [T], count: usize) -> &'a [T] {
    rest.split_off(..count).expect("the counts add up")
}

#[inline(always)]
fn round(row: &Row, unit: i16) -> Words {
    let vectors: Vectors = cast(*row);
    cast(vectors.map(|vector| i16x8::from_i32x8_saturate((vector * f32::from(unit)).fast_round_int())))
}

#[inline(always)]
fn scaled(words: &Words, factor: f32) -> Vectors {
    let halves: [i16x8; LANES / 8] = cast(*words);
    std::array::from_fn(|at| i32x8::from_i16x8(halves[at]).round_float() * factor)
}

#[inline(always)]
fn add(row: &mut Row, vectors: &Vectors) {
    let old: Vectors = cast(*row);
    *row = cast::<Vectors, _>(std::array::from_fn(|at| old[at] + vectors[at]));
}
