//! WebAssembly's SIMD128.

use std::arch::wasm32::*;

use super::Lanes;
use crate::board::cpu::Plain;
use crate::eval::network::shape::INPUT_UNIT;

// SAFETY: a vector is plain bytes.
unsafe impl Lanes for Plain {
    type Words = v128;
    type Bytes = u64;
    type Totals = v128;
    type Pairs = v128;

    #[inline(always)]
    fn widen(self, bytes: u64) -> v128 {
        // SAFETY: it reads the eight bytes. The compiler then loads and widens them in one instruction.
        unsafe { i16x8_load_extend_i8x8((&raw const bytes).cast()) }
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        i16x8_add(a, b)
    }

    #[inline(always)]
    fn subtract(self, a: v128, b: v128) -> v128 {
        i16x8_sub(a, b)
    }

    #[inline(always)]
    fn activate(self, sums: v128) -> v128 {
        let clipped = i16x8_min(i16x8_max(sums, i16x8_splat(0)), i16x8_splat(INPUT_UNIT));
        i16x8_mul(clipped, clipped)
    }

    #[inline(always)]
    fn weigh(self, totals: v128, activations: v128, weights: v128) -> v128 {
        i32x4_add(totals, i32x4_dot_i16x8(activations, weights))
    }

    #[inline(always)]
    fn by_pair(self, totals: v128) -> v128 {
        totals
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> v128 {
        i32x4_splat(pair)
    }
}
