//! The trainer's inner loops, over rows of `N` vectors. The compiler does not vectorise plain loops reliably here.

use chess::bot::people::model::shape::MAX_ACTIVATION;
use wide::{CmpGt, CmpLt, f32x8};

pub const LANES: usize = 8;
pub const CEILING: f32 = MAX_ACTIVATION as f32;

pub type Row<const N: usize> = [f32x8; N];

pub fn zeros<const N: usize>() -> Row<N> {
    [f32x8::ZERO; N]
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
    let factor = f32x8::splat(factor);
    for at in 0..N {
        sums[at] = values[at].mul_add(factor, sums[at]);
    }
}

#[inline(always)]
pub fn dot<const N: usize>(left: &Row<N>, right: &Row<N>) -> f32 {
    let (mut even, mut odd) = (f32x8::ZERO, f32x8::ZERO);
    for pair in 0..N / 2 {
        even = left[2 * pair].mul_add(right[2 * pair], even);
        odd = left[2 * pair + 1].mul_add(right[2 * pair + 1], odd);
    }
    (even + odd).reduce_add()
}

#[inline(always)]
pub fn activate<const N: usize>(sums: &mut Row<N>) {
    for sum in sums {
        *sum = sum.fast_max(f32x8::ZERO).fast_min(f32x8::splat(CEILING));
    }
}

/// No slope passes a neuron that is off or saturated.
#[inline(always)]
pub fn gate<const N: usize>(slopes: &mut Row<N>, activations: &Row<N>) {
    for at in 0..N {
        slopes[at] &= activations[at].cmp_gt(f32x8::ZERO) & activations[at].cmp_lt(f32x8::splat(CEILING));
    }
}
