//! All the network's parameters in floating point, and their file.

use anyhow::{Result, ensure};
use bytemuck::{Pod, Zeroable, zeroed_box};
use chess::internals::network::{GROUPS, HEADER, INPUT_UNIT, INPUTS, KING_BUCKETS, OUTPUT_BUCKETS, OUTPUT_UNIT, WIDTH};

use super::head::Head;
use super::strip::{LANES, OUTPUTS, Strip};

pub const STRIPS: usize = WIDTH / LANES;

/// One number for each parameter: its value, or its gradient.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Weights {
    /// They take turns at the groups.
    pub strips: [Strip; STRIPS],
    pub heads: [Head; OUTPUT_BUCKETS],
}

// SAFETY: its fields are, and have the same alignment.
unsafe impl Zeroable for Weights {}
// SAFETY: as above.
unsafe impl Pod for Weights {}

impl Weights {
    pub fn random(rng: &mut fastrand::Rng) -> Box<Self> {
        let mut weights: Box<Self> = zeroed_box();
        for strip in &mut weights.strips {
            let rows = strip.shared.iter_mut().chain(strip.outputs[..2].as_flattened_mut());
            rows.flatten().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.1);
            strip.biases.fill(0.15);
            // Every bucket starts alike, so that all of them ask the same of a neuron.
            (1..OUTPUT_BUCKETS).for_each(|bucket| strip.outputs.copy_within(..2, 2 * bucket));
        }
        weights.heads.fill(Head::random(rng));
        weights
    }

    /// The network of a file that [`Self::file`] wrote.
    pub fn read(file: &[u8]) -> Result<Box<Self>> {
        let mut weights: Box<Self> = zeroed_box();
        ensure!(file.starts_with(&HEADER) && file.len() == weights.file().len(), "it is no network of this shape");
        let (bytes, words) = file[HEADER.len()..].split_at(KING_BUCKETS * INPUTS * WIDTH);
        for (at, &byte) in bytes.iter().enumerate() {
            let ((strip, lane), row) = (place(at % WIDTH), at / WIDTH);
            let (strip, weight) = (&mut weights.strips[strip], f32::from(byte as i8) / f32::from(INPUT_UNIT));
            strip.king_buckets[row / INPUTS][row % INPUTS][lane] += weight;
            strip.shared[row % INPUTS][lane] += weight / KING_BUCKETS as f32;
            strip
                .king_buckets
                .iter_mut()
                .for_each(|king_bucket| king_bucket[row % INPUTS][lane] -= weight / KING_BUCKETS as f32);
        }
        let mut words = words.as_chunks().0.iter().map(|&word| f32::from(i16::from_le_bytes(word)));
        weights.visit_words(|weight, unit| *weight = words.next().expect("the length is right") / unit);
        Ok(weights)
    }

    /// The file that the library embeds.
    pub fn file(&mut self) -> Vec<u8> {
        let mut file = HEADER.to_vec();
        file.extend((0..KING_BUCKETS * INPUTS * WIDTH).map(|at| {
            let ((strip, lane), row) = (place(at % WIDTH), at / WIDTH);
            let strip = &self.strips[strip];
            let weight = strip.king_buckets[row / INPUTS][row % INPUTS][lane] + strip.shared[row % INPUTS][lane];
            (weight.clamp(-1.0, 1.0) * f32::from(INPUT_UNIT)).round_ties_even() as i8 as u8
        }));
        self.visit_words(|weight, unit| file.extend(((*weight * unit).round_ties_even() as i16).to_le_bytes()));
        file
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Each parameter that the file has in 16 bits, in its order, with its unit.
    fn visit_words(&mut self, mut visit: impl FnMut(&mut f32, f32)) {
        for (strip, lane) in (0..WIDTH).map(place) {
            visit(&mut self.strips[strip].biases[lane], INPUT_UNIT.into());
        }
        for row in 0..2 * OUTPUTS {
            for (strip, lane) in (0..WIDTH).map(place) {
                visit(&mut self.strips[strip].outputs[row / 2][row % 2][lane], OUTPUT_UNIT.into());
            }
        }
        self.heads.iter_mut().for_each(|head| head.visit(&mut visit));
    }
}

/// The strip and the lane of a neuron. In the file, pairs of neurons take turns at the groups.
fn place(neuron: usize) -> (usize, usize) {
    let (group, member) = (neuron / 2 % GROUPS, neuron / (2 * GROUPS) * 2 + neuron % 2);
    (member / LANES * GROUPS + group, member % LANES)
}
