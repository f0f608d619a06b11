//! Plain arrays, for any other processor. Rows are little-endian, as in the file.

use std::array::from_fn;

use super::Lanes;
use crate::board::cpu::Plain;
use crate::eval::network::shape::INPUT_UNIT;

// SAFETY: they are such integers.
unsafe impl Lanes for Plain {
    type Words = [i16; 8];
    type Bytes = [i8; 8];
    type Totals = [i32; 4];
    type Pairs = [i32; 4];

    #[inline(always)]
    fn widen(self, bytes: [i8; 8]) -> [i16; 8] {
        bytes.map(|byte| i16::from(byte).to_le())
    }

    #[inline(always)]
    fn add(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| i16::from_le(a[at]).wrapping_add(i16::from_le(b[at])).to_le())
    }

    #[inline(always)]
    fn subtract(self, a: [i16; 8], b: [i16; 8]) -> [i16; 8] {
        from_fn(|at| i16::from_le(a[at]).wrapping_sub(i16::from_le(b[at])).to_le())
    }

    #[inline(always)]
    fn activate(self, sums: [i16; 8]) -> [i16; 8] {
        sums.map(|sum| i16::from_le(sum).clamp(0, INPUT_UNIT).pow(2))
    }

    #[inline(always)]
    fn weigh(self, totals: [i32; 4], activations: [i16; 8], weights: [i16; 8]) -> [i32; 4] {
        let product = |at: usize| i32::from(activations[at]) * i32::from(i16::from_le(weights[at]));
        from_fn(|group| totals[group] + product(2 * group) + product(2 * group + 1))
    }

    #[inline(always)]
    fn by_pair(self, totals: [i32; 4]) -> [i32; 4] {
        totals
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> [i16; 8] {
        from_fn(|at| (pair >> (at % 2 * 16)) as i16)
    }
}
