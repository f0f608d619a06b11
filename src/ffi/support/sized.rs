//! Structs that may grow. The caller's may be shorter or longer than ours, so only bytes are copied.
//!
//! Each `T` here is `#[repr(C)]`, starts with `size: u32`, and is valid whatever its bytes are.

use std::ptr;

use super::required;
use crate::error::{Error, ErrorKind, Result};

const SIZE_FIELD: usize = size_of::<u32>();

fn checked(size: usize) -> Result<usize> {
    if (SIZE_FIELD..=65_536).contains(&size) && size.is_multiple_of(SIZE_FIELD) {
        Ok(size)
    } else {
        Err(wrong_size(size))
    }
}

#[cold]
#[inline(never)]
fn wrong_size(size: usize) -> Error {
    Error::new(ErrorKind::StructSize, format!("{size} is not the sizeof of the struct"))
}

/// The caller's `size`.
///
/// # Safety
/// `theirs` is NULL or points to at least a `size`.
unsafe fn struct_size<T>(theirs: *const T) -> Result<usize> {
    // SAFETY: the caller's promise.
    checked(*required(unsafe { theirs.cast::<u32>().as_ref() })? as usize)
}

/// `defaults`, overwritten by as much as the caller's struct has. NULL gives the defaults.
///
/// # Safety
/// `theirs` is NULL or points to as many bytes as its `size` says.
pub(crate) unsafe fn read_sized<T: Copy>(theirs: *const T, mut defaults: T) -> Result<T> {
    if !theirs.is_null() {
        // SAFETY: no more is copied than either struct holds.
        unsafe {
            let shared = struct_size(theirs)?.min(size_of::<T>());
            ptr::copy_nonoverlapping(theirs.cast::<u8>(), (&raw mut defaults).cast(), shared);
        }
    }
    Ok(defaults)
}

/// Fills as much of the caller's struct as both know, and leaves its `size`.
///
/// # Safety
/// `theirs` is NULL or points to as many bytes as its `size` says.
#[inline(never)]
pub(crate) unsafe fn write_sized<T: Copy>(theirs: *mut T, ours: &T) -> Result<()> {
    // SAFETY: no more is copied than either struct holds.
    unsafe {
        let shared = struct_size(theirs)?.min(size_of::<T>());
        let fields = ptr::from_ref(ours).cast::<u8>().add(SIZE_FIELD);
        ptr::copy_nonoverlapping(fields, theirs.cast::<u8>().add(SIZE_FIELD), shared - SIZE_FIELD);
    }
    Ok(())
}

/// As [`write_sized`], but the output is checked first, so no work is done for nothing.
///
/// # Safety
/// `theirs` is NULL or points to as many bytes as its `size` says.
pub(crate) unsafe fn fill_sized<T: Copy>(theirs: *mut T, make: impl FnOnce() -> Result<T>) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { struct_size(theirs) }?;
    let ours = make()?;
    // SAFETY: the caller's promise.
    unsafe { write_sized(theirs, &ours) }
}

/// Sets `size`, the defaults, and zeros in any fields of a later release.
///
/// # Safety
/// `theirs` is NULL or points to `size` bytes.
pub(crate) unsafe fn init_sized<T: Copy>(theirs: *mut T, size: usize, defaults: &T) -> Result<()> {
    required((!theirs.is_null()).then_some(()))?;
    // SAFETY: the caller's promise, and a checked size has room for the field.
    unsafe {
        ptr::write_bytes(theirs.cast::<u8>(), 0, checked(size)?);
        theirs.cast::<u32>().write(size as u32);
        write_sized(theirs, defaults)
    }
}
