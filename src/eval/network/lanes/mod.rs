//! The network's SIMD operations for each instruction set. All are on integers, so the results are identical.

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

use super::row::{ByteRow, Row};
use super::shape::GROUPS;

/// # Safety
/// `Words` is nothing but 16-bit integers, and its size divides 64. `Bytes` is as many 8-bit integers, and `Pairs` is
/// half as many 32-bit integers. Zero bytes are `Totals`.
pub(super) unsafe trait Lanes: Copy {
    type Words: Copy;
    type Bytes: Copy;
    type Totals: Copy;
    type Pairs: Copy;

    fn widen(self, bytes: Self::Bytes) -> Self::Words;

    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;

    fn subtract(self, a: Self::Words, b: Self::Words) -> Self::Words;

    /// The squared clipped ReLU (SCReLU) of each sum.
    fn activate(self, sums: Self::Words) -> Self::Words;

    /// Adds the activations times their weights to the totals.
    fn weigh(self, totals: Self::Totals, activations: Self::Words, weights: Self::Words) -> Self::Totals;

    /// The total of each two neighbouring words.
    fn by_pair(self, totals: Self::Totals) -> Self::Pairs;

    /// The low half of `pair` and then its high half, over and over.
    fn repeat(self, pair: i32) -> Self::Words;

    #[inline(always)]
    fn no_totals(self) -> Self::Totals {
        // SAFETY: they are integers.
        unsafe { std::mem::zeroed() }
    }

    #[inline(always)]
    fn integers(self, pairs: &Self::Pairs) -> &[i32] {
        // SAFETY: they are 32-bit integers.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(pairs).cast(), size_of_val(pairs) / 4) }
    }

    #[inline(always)]
    fn by_group(self, totals: Self::Totals) -> [i32; GROUPS] {
        let (pairs, mut sums) = (self.by_pair(totals), [0; GROUPS]);
        self.integers(&pairs).iter().enumerate().for_each(|(at, pair)| sums[at % GROUPS] += pair);
        sums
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
