//! Allocation that fails with an error, and leaves large blocks untouched until they are used.

use std::alloc::{Layout, alloc_zeroed};
use std::sync::atomic::AtomicU64;

use crate::error::{Error, ErrorKind, Result};

/// # Safety
/// The type has a size, and all zero bytes are a value of it.
pub(crate) unsafe trait Zeroable {}

// SAFETY: integers.
unsafe impl Zeroable for i16 {}
// SAFETY: it has the representation of an integer.
unsafe impl Zeroable for AtomicU64 {}
// SAFETY: the search's arrays are not empty.
unsafe impl<T: Zeroable, const N: usize> Zeroable for [T; N] {}

pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Box<[T]>> {
    let out_of_memory = || Error::new(ErrorKind::OutOfMemory, "there is not enough memory for the search's tables");
    let layout = Layout::array::<T>(len).map_err(|_| out_of_memory())?;
    if layout.size() == 0 {
        return Ok(Box::default());
    }
    // SAFETY: the size is not zero.
    let block = unsafe { alloc_zeroed(layout) };
    if block.is_null() {
        return Err(out_of_memory());
    }
    // SAFETY: the block has the layout of the slice, comes from the global allocator, and holds valid values.
    Ok(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(block.cast(), len)) })
}

pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}
