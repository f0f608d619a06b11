//! A record's tags.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::ChessPgn;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{get, guard, guard_with, read_bytes, read_text, required, write_bytes, write_text};
use crate::records::pgn::MAX_TAG_LENGTH;

fn no_such_tag() -> Error {
    Error::new(ErrorKind::NotFound, "the record has no such tag")
}

/// How many tags the record has.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_tag_count(
    pgn: Option<&ChessPgn>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Infallible {
    get(pgn, out, |pgn| Ok(pgn.0.tags().len()))
}

/// Copies the name of a tag, from index 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_tag_name(
    pgn: Option<&ChessPgn>,
    index: c::Number<usize>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let (name, _) = required(pgn)?.0.tags().nth(index).ok_or_else(no_such_tag)?;
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(name, buffer, capacity, length) }
    })
}

/// Copies the value of a tag, without escapes. Names are compared without regard to case.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_tag(
    pgn: Option<&ChessPgn>,
    name: *const c_char,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Lookup {
    // SAFETY: the header requires a terminated name, and `capacity` bytes at `buffer`.
    guard(|| unsafe {
        write_bytes(required(pgn)?.0.tag(read_text(name)?).ok_or_else(no_such_tag)?, buffer, capacity, length)
    })
}

/// Adds a tag, or replaces its value. The value is any NUL-terminated text with no line end, which the writer escapes.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for a line end, a name that PGN does not allow, or a tag that would
/// contradict the record's start position or its last; with `CHESS_ERR_LIMIT_EXCEEDED`; or with
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_tag(
    pgn: Option<&mut ChessPgn>,
    name: *const c_char,
    value: *const c::RawText,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated texts.
    guard_with(error, || unsafe { required(pgn)?.0.set_tag(read_text(name)?, read_bytes(value, MAX_TAG_LENGTH)?) })
}

/// Removes a tag, and does nothing if it is not there.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for a tag that the record's start position needs, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_remove_tag(
    pgn: Option<&mut ChessPgn>,
    name: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated name.
    guard_with(error, || required(pgn)?.0.remove_tag(unsafe { read_text(name) }?))
}
