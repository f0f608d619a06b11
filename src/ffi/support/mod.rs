//! What every export does: guard against panics, check arguments and copy results out.

mod buffers;
mod enums;
mod sized;

use std::any::Any;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) use buffers::{read_bytes, read_slice, read_text, write_bytes, write_formatted, write_list, write_text};
pub(crate) use enums::{Coded, decode, square};
pub(crate) use sized::{fill_sized, init_sized, read_sized, write_sized};

use super::status::{CHESS_OK, ChessError, ChessStatus, status_of};
use crate::error::{Error, ErrorKind, Result};

/// Runs the body of an export.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> ChessStatus {
    guard_with(None, body)
}

/// Runs the body of an export that also reports to an optional `ChessError`.
#[inline(always)]
pub(crate) fn guard_with(
    report: Option<&mut MaybeUninit<ChessError>>,
    body: impl FnOnce() -> Result<()>,
) -> ChessStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => {
            if let Some(report) = report {
                report.write(ChessError::describing(None));
            }
            CHESS_OK
        }
        Ok(Err(error)) => failed(report, error),
        Err(payload) => panicked(report, payload),
    }
}

/// It stays out of line so that hundreds of exports share one copy.
#[cold]
#[inline(never)]
fn failed(report: Option<&mut MaybeUninit<ChessError>>, error: Error) -> ChessStatus {
    if let Some(report) = report {
        report.write(ChessError::describing(Some(&error)));
    }
    status_of(error.kind())
}

#[cold]
#[inline(never)]
fn panicked(report: Option<&mut MaybeUninit<ChessError>>, _payload: Box<dyn Any + Send>) -> ChessStatus {
    failed(report, Error::new(ErrorKind::Internal, "an internal error in libchess"))
}

/// A pointer that must not be NULL.
#[inline(always)]
pub(crate) fn required<T>(pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(|| Error::new(ErrorKind::NullArgument, "a required pointer is NULL"))
}

/// The whole of an export that computes one value from one handle.
#[inline(always)]
pub(crate) fn get<H, T>(
    handle: Option<&H>,
    out: Option<&mut MaybeUninit<T>>,
    read: impl FnOnce(&H) -> Result<T>,
) -> ChessStatus {
    guard(|| put(out, || read(required(handle)?)))
}

/// Stores a value in a required output. The output is checked first, so no work is done for nothing.
#[inline(always)]
pub(crate) fn put<T>(out: Option<&mut MaybeUninit<T>>, make: impl FnOnce() -> Result<T>) -> Result<()> {
    required(out)?.write(make()?);
    Ok(())
}

/// A new handle for the caller, whose `_free` takes it back as an `Option<Box<T>>`.
pub(crate) fn handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}
