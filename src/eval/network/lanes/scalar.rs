//! One number at a time, for any other processor. Rows are little-endian, as in the file.

use super::Lanes;
use crate::board::cpu::Plain;
use crate::eval::network::shape::INPUT_UNIT;

// SAFETY: they are such integers.
unsafe impl Lanes for Plain {
    type Words = i16;
    type Bytes = i8;
    type Totals = i32;

    #[inline(always)]
    fn widen(self, byte: i8) -> i16 {
        i16::from(byte).to_le()
    }

    #[inline(always)]
    fn add(self, a: i16, b: i16) -> i16 {
        i16::from_le(a).wrapping_add(i16::from_le(b)).to_le()
    }

    #[inline(always)]
    fn subtract(self, a: i16, b: i16) -> i16 {
        i16::from_le(a).wrapping_sub(i16::from_le(b)).to_le()
    }

    #[inline(always)]
    fn weigh(self, totals: i32, sums: i16, weights: i16) -> i32 {
        let activation = i16::from_le(sums).clamp(0, INPUT_UNIT);
        totals.wrapping_add(i32::from(activation * i16::from_le(weights)) * i32::from(activation))
    }
}
