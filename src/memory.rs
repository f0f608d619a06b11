//! Allocation that fails with an error, and leaves large blocks untouched until they are used; and cache hints.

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
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(block, layout.size());
    // SAFETY: the block has the layout of the slice, comes from the global allocator, and holds valid values.
    Ok(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(block.cast(), len)) })
}

/// A large table is read at random, so with small pages nearly every read would miss the TLB too.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let skipped = block.addr().wrapping_neg() % HUGE_PAGE;
    let whole = size.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole > 0 {
        // SAFETY: the range lies within the block, and the advice changes no byte.
        unsafe { libc::madvise(block.add(skipped).cast(), whole, libc::MADV_HUGEPAGE) };
    }
}

/// Starts to bring a value into the cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
}

pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}
