//! Text and lists that cross the boundary.

use std::ffi::c_char;
use std::fmt::{self, Write};
use std::mem::MaybeUninit;
use std::slice;

use super::required;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::MAX_TEXT_LENGTH;
use crate::notation::fields::check_length;

/// The bytes of a text, or one more than `limit` of them if it is longer.
///
/// # Safety
/// `text` is NULL or NUL-terminated, and outlives `'a`.
pub(crate) unsafe fn read_bytes<'a>(text: *const c_char, limit: usize) -> Result<&'a [u8]> {
    required((!text.is_null()).then_some(()))?;
    #[cfg(not(target_family = "wasm"))]
    // SAFETY: the text is terminated, and `strnlen` stops there.
    let length = unsafe { libc::strnlen(text, limit + 1) };
    #[cfg(target_family = "wasm")]
    // SAFETY: the text is terminated.
    let length = unsafe { std::ffi::CStr::from_ptr(text) }.count_bytes().min(limit + 1);
    // SAFETY: those bytes were just read.
    Ok(unsafe { slice::from_raw_parts(text.cast(), length) })
}

/// # Safety
/// `text` is NULL or NUL-terminated, and outlives `'a`.
#[inline(never)]
pub(crate) unsafe fn read_text<'a>(text: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller's promise.
    let bytes = unsafe { read_bytes(text, MAX_TEXT_LENGTH) }?;
    check_length(bytes)?;
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8, and on a short text it is much quicker to check.
        return Ok(unsafe { str::from_utf8_unchecked(bytes) });
    }
    str::from_utf8(bytes)
        .map_err(|error| Error::new(ErrorKind::InvalidUtf8, "the text is not UTF-8").at(error.valid_up_to()))
}

/// # Safety
/// `items` is NULL or points to `count` values that outlive `'a`.
pub(crate) unsafe fn read_slice<'a, T>(items: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    required((!items.is_null()).then_some(()))?;
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Error::new(ErrorKind::InvalidArgument, "the count is larger than any array"));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

/// # Safety
/// `buffer` is NULL or has room for `capacity` bytes.
pub(crate) unsafe fn write_text(
    text: &str,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { write_bytes(text.as_bytes(), buffer, capacity, length) }
}

/// Hands on each piece of a text that is being formatted.
struct Pieces<F>(F);

impl<F: FnMut(&[u8])> Write for Pieces<F> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0(piece.as_bytes());
        Ok(())
    }
}

/// As [`write_text`], for a text that may be long. It is formatted twice, so that it needs no memory of its own.
///
/// # Safety
/// `buffer` is NULL or has room for `capacity` bytes.
pub(crate) unsafe fn write_formatted(
    text: &dyn fmt::Display,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    let failed = |_| Error::new(ErrorKind::Internal, "a text could not be formatted");
    let mut needed = 0;
    write!(Pieces(|piece: &[u8]| needed += piece.len()), "{text}").map_err(failed)?;
    if let Some(length) = length {
        length.write(needed);
    }
    // SAFETY: the caller's promise.
    let (slots, mut end) = (unsafe { room(buffer.cast::<u8>(), capacity, needed + 1) }?, 0);
    let copy = |piece: &[u8]| end += slots[end..][..piece.len()].write_copy_of_slice(piece).len();
    write!(Pieces(copy), "{text}\0").map_err(failed)
}

/// Copies the bytes and a NUL.
///
/// # Safety
/// `buffer` is NULL or has room for `capacity` bytes.
pub(crate) unsafe fn write_bytes(
    bytes: &[u8],
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    if let Some(length) = length {
        length.write(bytes.len());
    }
    // SAFETY: the caller's promise.
    let slots = unsafe { room(buffer.cast::<u8>(), capacity, bytes.len() + 1) }?;
    slots[..bytes.len()].write_copy_of_slice(bytes);
    slots[bytes.len()].write(0);
    Ok(())
}

/// # Safety
/// `buffer` is NULL or has room for `capacity` values.
#[inline(always)]
pub(crate) unsafe fn write_list<T>(
    items: impl ExactSizeIterator<Item = T>,
    buffer: *mut T,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    required(count)?.write(items.len());
    // SAFETY: the caller's promise.
    for (slot, item) in unsafe { room(buffer, capacity, items.len()) }?.iter_mut().zip(items) {
        slot.write(item);
    }
    Ok(())
}

/// The first `needed` slots of the caller's buffer.
///
/// # Safety
/// `buffer` is NULL or has room for `capacity` values.
#[inline(always)]
unsafe fn room<'a, T>(buffer: *mut T, capacity: usize, needed: usize) -> Result<&'a mut [MaybeUninit<T>]> {
    required((!buffer.is_null() || capacity == 0).then_some(()))?;
    if needed > capacity {
        return Err(Error::new(ErrorKind::BufferTooSmall, "the buffer is too small"));
    }
    // SAFETY: a buffer with room for something is not NULL.
    Ok(if needed == 0 { &mut [] } else { unsafe { slice::from_raw_parts_mut(buffer.cast(), needed) } })
}
