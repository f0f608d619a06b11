//! Keeping games and looking them up.

pub(super) mod pgn;
mod openings;
pub(super) mod book;
mod book_builder;
pub(super) mod repertoire;
mod epd;
mod packed;

use std::mem::MaybeUninit;

use crate::error::Result;
use crate::ffi::support::write_list;

/// Copies bytes with no NUL after them. As for text, `length` is optional.
///
/// # Safety
/// `buffer` is NULL or has room for `capacity` bytes.
unsafe fn write_binary(
    bytes: &[u8],
    buffer: *mut u8,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { write_list(bytes.iter().copied(), buffer, capacity, Some(length.unwrap_or(&mut MaybeUninit::uninit()))) }
}
