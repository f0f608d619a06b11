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
    fn weigh(self, totals: [int32x4_t; 2], sums: int16x8_t, weights: int16x8_t) -> [int32x4_t; 2] {
        // SAFETY: the target has NEON.
        unsafe {
            let activations = vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(INPUT_UNIT));
            let weighted = vmulq_s16(activations, weights);
            [
                vmlal_s16(totals[0], vget_low_s16(weighted), vget_low_s16(activations)),
                vmlal_high_s16(totals[1], weighted, activations),
            ]
        }
    }
}
