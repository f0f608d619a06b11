//! A record's encoding.
//!
//! A record keeps the bytes that it was read from. UTF-8 that a call adds is stored in the record's encoding, and other
//! bytes as they are. If the encoding lacks one of the new letters, the call does `chess_pgn_convert_to_utf8` first, and
//! can fail as that does. Once its tags or comments have been edited, it is saved with a command that names its code page.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use super::ChessPgn;
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{guard, guard_with, read_slice, read_text, required, write_formatted};

/// Copies the name of the record's encoding, such as "utf-8" or "windows-1251". A record that was read has the one that
/// its file states or seems to be in, by all that the reader had been fed, unless all of its own text is UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_encoding(
    pgn: Option<&ChessPgn>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_formatted(&required(pgn)?.0.encoding(), buffer, capacity, length) })
}

/// Says what encoding the record's bytes are in, in place of a guess. Its text keeps its bytes, and is saved with a
/// command that names the code page. `label` is one of the WHATWG Encoding
/// Standard's, such as "windows-1250", "latin1" or "koi8-r".
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for any other, or for an encoding that does not include ASCII.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_encoding(
    pgn: Option<&mut ChessPgn>,
    label: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires a terminated label.
        required(pgn)?.0.set_encoding(unsafe { read_text(label) }?.parse()?);
        Ok(())
    })
}

/// Copies one of the record's tag values or comments, or all of its text, as UTF-8, to be shown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_decode_text(
    pgn: Option<&ChessPgn>,
    bytes: *const c::Byte<c_void>,
    count: c::Length,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `count` bytes at `bytes`, and `capacity` bytes at `buffer`.
    guard(|| unsafe {
        write_formatted(&required(pgn)?.0.decode(read_slice(bytes.cast(), count)?), buffer, capacity, length)
    })
}

/// Rewrites the record's tags and comments in UTF-8, as they are shown.
/// Fails with `CHESS_ERR_ENCODING` if some of their bytes are no letters in its encoding, `CHESS_ERR_LIMIT_EXCEEDED` if
/// one grows too long, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_convert_to_utf8(
    pgn: Option<&mut ChessPgn>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || required(pgn)?.0.convert_to_utf8())
}
