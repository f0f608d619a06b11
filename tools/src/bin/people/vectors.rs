//! The trainer's inner loops, over rows of `N` vectors. The compiler does not vectorise plain loops reliably here.

use chess::bot::people::model::shape::{MAX_ACTIVATION, UNIT};
use wide::f32x16;

pub const LANES: usize = 16;
pub const CEILING: f32 = MAX_ACTIVATION as f32;

pub type Row<const N: usize> = [f32x16; N];

pub fn zeros<const N: usize>() -> Row<N> {
    [f32x16::ZERO; N]
}

#[inline(always)]
pub fn lanes<const N: usize>(row: &Row<N>) -> &[f32] {
    bytemuck::cast_slice(row)
}

#[inline(always)]
pub fn lanes_mut<const N: usize>(row: &mut Row<N>) -> &mut [f32] {
    bytemuck::cast_slice_mut(row)
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut Row<N>, values: &Row<N>) {
    for at in 0..N {
        sums[at] += values[at];
    }
}

#[inline(always)]
pub fn add_times<const N: usize>(sums: &mut Row<N>, factor: f32, values: &Row<N>) {
    let factor = f32x16::splat(factor);
    for at in 0..N {
        sums[at] = values[at].mul_add(factor, sums[at]);
    }
}

#[inline(always)]
pub fn dot<const N: usize>(left: &Row<N>, right: &Row<N>) -> f32 {
    let (mut even, mut odd) = (f32x16::ZERO, f32x16::ZERO);
    for pair in 0..N / 2 {
        even = left[2 * pair].mul_add(right[2 * pair], even);
        odd = left[2 * pair + 1].mul_add(right[2 * pair + 1], odd);
    }
    (even + odd).reduce_add()
}

#[inline(always)]
pub fn activate<const N: usize>(sums: &mut Row<N>) {
    for sum in sums {
        *sum = sum.fast_max(f32x16::ZERO).fast_min(f32x16::splat(CEILING));
    }
}

/// No slope passes a neuron that is off or saturated.
#[inline(always)]
pub fn gate<const N: usize>(slopes: &mut Row<N>, activations: &Row<N>) {
    for at in 0..N {
        slopes[at] &= activations[at].simd_gt(f32x16::ZERO) & activations[at].simd_lt(f32x16::splat(CEILING));
    }
}

/// A row of weights that are given in parts of [`UNIT`].
#[inline(always)]
pub fn widen<const N: usize, const M: usize>(weights: &[impl Copy + Into<f32>; M]) -> Row<N> {
    const { assert!(N * LANES == M) };
    let mut row = zeros();
    for (lanes, weights) in row.iter_mut().zip(weights.as_chunks::<LANES>().0) {
        *lanes = f32x16::from_array(weights.map(Into::into)) * (1.0 / UNIT as f32);
    }
    row
}

/// The sum of some rows of bytes. Adding them as integers moves a quarter of the memory that floats would.
#[inline(always)]
pub fn sum<const N: usize, const M: usize>(table: &[[i8; M]], rows: &[u16]) -> Row<N> {
    let mut sums = [0_i16; M];
    for &row in rows {
        let weights = &table[usize::from(row)];
        for lane in 0..M {
            sums[lane] = sums[lane].wrapping_add(weights[lane].into());
        }
    }
    widen(&sums)
}
