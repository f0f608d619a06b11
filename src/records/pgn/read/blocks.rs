//! A search over a few bytes, where a call to `memchr` would cost more than the search.

/// The first byte that `is_wanted` accepts, within the whole 16-byte blocks of the first 256 bytes.
///
/// It compiles to vector compares if `is_wanted` has no branch.
#[inline(always)]
pub(super) fn find_near(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    for (number, block) in text[..text.len().min(256)].as_chunks::<16>().0.iter().enumerate() {
        if let Some(index) = first_set(std::array::from_fn(|index| u8::from(is_wanted(block[index])).wrapping_neg())) {
            return Some(number * 16 + index as usize);
        }
    }
    None
}

/// The first of some flags, each 0 or 255, that is set.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn first_set(flags: [u8; 16]) -> Option<u32> {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
    // SAFETY: every x86-64 processor has SSE2, and the load is of the array's sixteen bytes.
    let mask = unsafe { _mm_movemask_epi8(_mm_loadu_si128(flags.as_ptr().cast())) };
    (mask != 0).then(|| mask.trailing_zeros())
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn first_set(flags: [u8; 16]) -> Option<u32> {
    let mask = u128::from_le_bytes(flags);
    (mask != 0).then(|| mask.trailing_zeros() / 8)
}
