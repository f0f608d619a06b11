//! NEON, on 64-bit Arm.

use std::arch::aarch64::*;

use super::Lanes;
use crate::board::cpu::Plain;
use crate::eval::network::shape::INPUT_UNIT;

// SAFETY: a vector is plain bytes.
unsafe impl Lanes for Plain {
    type Words = int16x8_t;
    type Bytes = int8x8_t;
    type Totals = [int32x4_t; 2];
    type Pairs = int32x4_t;

    #[inline(always)]
    fn widen(self, bytes: int8x8_t) -> int16x8_t {
        // SAFETY: the target has NEON.
        unsafe { vmovl_s8(bytes) }
    }

    #[inline(always)]
    fn add(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        // SAFETY: the target has NEON.
        unsafe { vaddq_s16(a, b) }
    }

    #[inline(always)]
    fn subtract(self, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        // SAFETY: the target has NEON.
        unsafe { vsubq_s16(a, b) }
    }

    #[inline(always)]
    fn activate(self, sums: int16x8_t) -> int16x8_t {
        // SAFETY: the target has NEON.
        unsafe {
            let clipped = vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(INPUT_UNIT));
            vmulq_s16(clipped, clipped)
        }
    }

    #[inline(always)]
    fn weigh(self, totals: [int32x4_t; 2], activations: int16x8_t, weights: int16x8_t) -> [int32x4_t; 2] {
        // SAFETY: the target has NEON.
        unsafe {
            [
                vmlal_s16(totals[0], vget_low_s16(activations), vget_low_s16(weights)),
                vmlal_high_s16(totals[1], activations, weights),
            ]
        }
    }

    #[inline(always)]
    fn by_pair(self, totals: [int32x4_t; 2]) -> int32x4_t {
        // SAFETY: the target has NEON.
        unsafe { vpaddq_s32(totals[0], totals[1]) }
    }

    #[inline(always)]
    fn repeat(self, pair: i32) -> int16x8_t {
        // SAFETY: the target has NEON.
        unsafe { vreinterpretq_s16_s32(vdupq_n_s32(pair)) }
    }
}
