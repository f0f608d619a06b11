//! The network's last layer in floating point. Its unit is so fine that the rounding needs no training.

use bytemuck::{Pod, Zeroable};
use chess::internals::network::{GROUPS, HEAD_UNIT, HEAD_WIDTH};
use wide::f32x8;

type Units = [f32x8; HEAD_WIDTH / 8];
/// Two for each group of the mover's view, and then of the other's.
pub type Sums = [[f32; 2]; 2 * GROUPS];

/// One number for each of a head's parameters: its value, or its gradient.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Head {
    pub weights: [[Units; 2]; 2 * GROUPS],
    pub biases: Units,
    pub outputs: Units,
    /// All but the first are padding.
    pub output_bias: [f32; HEAD_WIDTH],
}

// SAFETY: it is rows of numbers, and a row's size is a multiple of the alignment.
unsafe impl Zeroable for Head {}
// SAFETY: as above.
unsafe impl Pod for Head {}

impl Head {
    /// It adds nothing to the score at first.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut units = |mean: f32| Units::zeroed().map(|_| [0; 8].map(|_| mean + (rng.f32() - 0.5) * 0.4).into());
        Self { weights: [[0; 2]; 2 * GROUPS].map(|two| two.map(|_| units(0.0))), biases: units(0.4), ..Self::zeroed() }
    }

    pub fn forward(&self, sums: &Sums) -> f32 {
        let bend = dot(self.activate(sums).map(|unit| unit * unit), &self.outputs);
        sums.iter().map(|[first, _]| first).sum::<f32>() + bend + self.output_bias[0]
    }

    /// Adds to the gradient, given the slope of the loss along the output. Gives its slopes along the sums.
    pub fn backward(&self, sums: &Sums, slope: f32, gradient: &mut Self) -> Sums {
        let (activations, mut along_units) = (self.activate(sums), Units::zeroed());
        gradient.output_bias[0] += slope;
        for (at, unit) in activations.into_iter().enumerate() {
            gradient.outputs[at] += unit * unit * slope;
            along_units[at] = (unit * self.outputs[at] * (2.0 * slope)) & unit.simd_lt(f32x8::ONE);
            gradient.biases[at] += along_units[at];
        }
        let mut slopes = [[slope, 0.0]; 2 * GROUPS];
        let rows = self.weights.as_flattened().iter().zip(gradient.weights.as_flattened_mut());
        for ((weights, gradient), (&sum, slope)) in rows.zip(sums.as_flattened().iter().zip(slopes.as_flattened_mut()))
        {
            gradient.iter_mut().zip(along_units).for_each(|(gradient, along)| *gradient += along * sum);
            *slope += dot(along_units, weights);
        }
        slopes
    }

    #[inline(always)]
    fn activate(&self, sums: &Sums) -> Units {
        let mut units = self.biases;
        for (weights, &sum) in self.weights.as_flattened().iter().zip(sums.as_flattened()) {
            units = std::array::from_fn(|at| weights[at].mul_add(sum.into(), units[at]));
        }
        units.map(|unit| unit.fast_max(f32x8::ZERO).fast_min(f32x8::ONE))
    }

    /// Each parameter in the order of the file, with its unit there.
    pub fn visit(&mut self, mut visitor: impl FnMut(&mut f32, f32)) {
        let mut visit = |number: &mut f32| visitor(number, HEAD_UNIT as f32);
        for pair in &mut self.weights {
            let pair: &mut [[f32; HEAD_WIDTH]; 2] = bytemuck::cast_mut(pair);
            (0..2 * HEAD_WIDTH).for_each(|at| visit(&mut pair[at % 2][at / 2]));
        }
        for row in [bytemuck::cast_mut(&mut self.biases), bytemuck::cast_mut(&mut self.outputs), &mut self.output_bias]
        {
            row.iter_mut().for_each(&mut visit);
        }
    }
}

#[inline(always)]
fn dot(units: Units, weights: &Units) -> f32 {
    units.into_iter().zip(weights).fold(f32x8::ZERO, |sum, (unit, &weight)| unit.mul_add(weight, sum)).reduce_add()
}
