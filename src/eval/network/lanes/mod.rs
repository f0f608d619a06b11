//! The network's arithmetic on each kind of vector. It is all in integers, so they agree.

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::parameters::{ByteRow, Row};

/// # Safety
/// `Words` is nothing but 16-bit integers, and its size divides 64. `Bytes` is as many 8-bit integers, and `Totals` is
/// nothing but 32-bit integers.
pub(super) unsafe trait Lanes: Copy {
    type Words: Copy;
    type Bytes: Copy;
    type Totals: Copy;

    fn widen(self, bytes: Self::Bytes) -> Self::Words;

    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;

    fn subtract(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// Clips each sum to an activation, and adds its square times its weight to some lane of the totals. A weight
    /// times an activation fits in 16 bits, so the second product is one multiply-add instruction.
    fn weigh(self, totals: Self::Totals, sums: Self::Words, weights: Self::Words) -> Self::Totals;

    #[inline(always)]
    fn no_totals(self) -> Self::Totals {
        // SAFETY: they are integers.
        unsafe { std::mem::zeroed() }
    }

    #[inline(always)]
    fn total(self, totals: &Self::Totals) -> i32 {
        // SAFETY: they are 32-bit integers.
        let lanes = unsafe { std::slice::from_raw_parts(std::ptr::from_ref(totals).cast(), size_of_val(totals) / 4) };
        lanes.iter().fold(0, |total, &lane| total.wrapping_add(lane))
    }

    #[inline(always)]
    fn words(self, row: &Row) -> &[Self::Words] {
        // SAFETY: a row is 16-bit integers too, in whole and aligned blocks of 64 bytes.
        unsafe {
            std::slice::from_raw_parts(std::ptr::from_ref(row).cast(), size_of::<Row>() / size_of::<Self::Words>())
        }
    }

    #[inline(always)]
    fn bytes(self, row: &ByteRow) -> &[Self::Bytes] {
        // SAFETY: as in `words`.
        unsafe {
            std::slice::from_raw_parts(std::ptr::from_ref(row).cast(), size_of::<ByteRow>() / size_of::<Self::Bytes>())
        }
    }

    #[inline(always)]
    fn words_mut(self, row: &mut Row) -> &mut [Self::Words] {
        let count = self.words(row).len();
        // SAFETY: as in `words`.
        unsafe { std::slice::from_raw_parts_mut(std::ptr::from_mut(row).cast(), count) }
    }
}
