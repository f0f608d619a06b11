//! Allocation that fails with an error, and leaves large blocks untouched until they are used; and cache hints.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

use crate::error::{Error, ErrorKind, Result};

/// # Safety
/// The type has a size and nothing to drop, and all zero bytes are a value of it.
pub(crate) unsafe trait Zeroable {}

// SAFETY: integers.
unsafe impl Zeroable for i16 {}
// SAFETY: as above.
unsafe impl Zeroable for u64 {}
// SAFETY: it has the representation of an integer.
unsafe impl Zeroable for AtomicU64 {}
// SAFETY: the search's arrays are not empty.
unsafe impl<T: Zeroable, const N: usize> Zeroable for [T; N] {}

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

/// A slice that begins as zeros, at the start of a cache line, or of a huge page if it fills one.
pub(crate) struct Zeroed<T> {
    items: NonNull<[T]>,
    /// The allocation. It has room to align within, since the allocator would touch every page of an aligned one.
    block: Option<(NonNull<u8>, Layout)>,
}

// SAFETY: it owns its items, as a `Box` does.
unsafe impl<T: Send> Send for Zeroed<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Zeroed<T> {}

impl<T: Zeroable> Zeroed<T> {
    pub fn new(len: usize) -> Result<Self> {
        const { assert!(align_of::<T>() <= CACHE_LINE) };
        let out_of_memory = || Error::new(ErrorKind::OutOfMemory, "there is not enough memory for the search's tables");
        let size = len.saturating_mul(size_of::<T>());
        if size == 0 {
            return Ok(Self::default());
        }
        let alignment = if cfg!(target_os = "linux") && size >= HUGE_PAGE { HUGE_PAGE } else { CACHE_LINE };
        let layout = Layout::array::<u8>(size.saturating_add(alignment)).map_err(|_| out_of_memory())?;
        // SAFETY: the size is not zero.
        let block = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or_else(out_of_memory)?;
        // SAFETY: the block has that much room to spare.
        let first = unsafe { block.add(block.addr().get().wrapping_neg() % alignment) };
        // A large table is read at random, so with small pages nearly every read would miss the TLB too.
        #[cfg(target_os = "linux")]
        if alignment == HUGE_PAGE {
            // SAFETY: the range lies within the block, and the advice changes no byte.
            unsafe { libc::madvise(first.as_ptr().cast(), size / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE) };
        }
        Ok(Self { items: NonNull::slice_from_raw_parts(first.cast(), len), block: Some((block, layout)) })
    }
}

impl<T> Default for Zeroed<T> {
    fn default() -> Self {
        Self { items: NonNull::slice_from_raw_parts(NonNull::dangling(), 0), block: None }
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the items are aligned, lie within the block, and began as valid values.
        unsafe { self.items.as_ref() }
    }
}

impl<T> DerefMut for Zeroed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { self.items.as_mut() }
    }
}

impl<T> Drop for Zeroed<T> {
    fn drop(&mut self) {
        if let Some((block, layout)) = self.block {
            // SAFETY: it was allocated with this layout.
            unsafe { dealloc(block.as_ptr(), layout) };
        }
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

/// As [`prefetch`], for a value that will surely be read soon, and is unlikely to be in the cache.
#[inline(always)]
pub(crate) fn preload<T>(value: &T) {
    // WebAssembly has no prefetch. A load cannot be left unfinished as one can, but several still wait at the same time.
    if cfg!(target_family = "wasm") && size_of::<T>() > 0 {
        // SAFETY: it is the value's first byte, and WebAssembly has no other thread that could be writing it.
        unsafe { std::ptr::from_ref(value).cast::<MaybeUninit<u8>>().read_volatile() };
    } else {
        prefetch(value);
    }
}

/// `*target = *source`. In WebAssembly that would be a `memory.copy`, for which V8 calls C.
#[inline(always)]
pub(crate) fn assign<T: Copy>(target: &mut T, source: &T) {
    if cfg!(target_family = "wasm") && align_of::<T>() >= 8 {
        let (target, source) = (std::ptr::from_mut(target), std::ptr::from_ref(source));
        for word in 0..size_of::<T>() / 8 {
            // SAFETY: the size is a multiple of the alignment, so these words are the whole of both values.
            unsafe {
                let bytes = source.cast::<MaybeUninit<u64>>().add(word).read_volatile();
                target.cast::<MaybeUninit<u64>>().add(word).write(bytes);
            }
        }
    } else {
        *target = *source;
    }
}

/// As `extend_from_slice` with each part, but a failed allocation is an error.
pub(crate) fn append<T: Copy>(items: &mut Vec<T>, parts: &[&[T]]) -> Result<()> {
    items.try_reserve(parts.iter().map(|part| part.len()).sum())?;
    parts.iter().for_each(|part| items.extend_from_slice(part));
    Ok(())
}

/// As `push_str`, but a failed allocation is an error.
pub(crate) fn append_text(text: &mut String, more: &str) -> Result<()> {
    text.try_reserve(more.len())?;
    text.push_str(more);
    Ok(())
}

/// As `to_vec`, but a failed allocation is an error.
pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = reserved(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// As `collect`, but a failed allocation is an error.
pub(crate) fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut all = reserved(items.size_hint().0)?;
    for item in items {
        all.try_reserve(1)?;
        all.push(item);
    }
    Ok(all)
}
