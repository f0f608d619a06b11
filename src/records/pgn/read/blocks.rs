//! A search over a few bytes, where a call to `memchr` would cost more than the search.

/// The first byte that `is_wanted` accepts, within the whole blocks of `N` bytes in the first 256. `N` is 16 or 32, and
/// best so large that the byte is mostly in the first block.
///
/// It compiles to vector compares if `is_wanted` has no branch.
#[inline(always)]
pub(super) fn find_near<const N: usize>(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut start = 0;
    while let Some(block) = text[start..].first_chunk::<N>()
        && start < 256
    {
        let mut flags = [0; N];
        for (flag, &byte) in flags.iter_mut().zip(block) {
            *flag = u8::from(is_wanted(byte)).wrapping_neg();
        }
        if let Some(index) = first_set(flags.as_chunks().0) {
            return Some(start + index as usize);
        }
        start += N;
    }
    None
}

/// The first of some flags, each 0 or 255, that is set.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn first_set(flags: &[[u8; 16]]) -> Option<u32> {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
    let mut mask = 0;
    for (part, flags) in flags.iter().enumerate() {
        // SAFETY: every x86-64 processor has SSE2, and the load is of the array's sixteen bytes.
        mask |= unsafe { _mm_movemask_epi8(_mm_loadu_si128(flags.as_ptr().cast())) } << (16 * part);
    }
    (mask != 0).then(|| mask.trailing_zeros())
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn first_set(flags: &[[u8; 16]]) -> Option<u32> {
    for (part, &flags) in (0..).zip(flags) {
        let mask = u128::from_le_bytes(flags);
        if mask != 0 {
            return Some(16 * part + mask.trailing_zeros() / 8);
        }
    }
    None
}
