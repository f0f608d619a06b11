//! Searches over a few bytes, where a call to `memchr` would cost more than the search.

pub(super) const BLOCK: usize = 16;

/// The first index in a block that `is_wanted` accepts. It compiles to vector compares if that has no branch.
#[inline(always)]
pub(super) fn first_in_block(is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
    let flags = u128::from_le_bytes(std::array::from_fn(|index| u8::from(is_wanted(index)).wrapping_neg()));
    (flags != 0).then(|| flags.trailing_zeros() as usize / 8)
}

/// The first byte that `is_wanted` accepts, within the whole blocks of the first 256 bytes.
#[inline(always)]
pub(super) fn find_near(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let blocks = text[..text.len().min(256)].as_chunks::<BLOCK>().0;
    for (number, block) in blocks.iter().enumerate() {
        if let Some(index) = first_in_block(|index| is_wanted(block[index])) {
            return Some(number * BLOCK + index);
        }
    }
    None
}
