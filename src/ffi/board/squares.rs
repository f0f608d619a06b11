//! Squares.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::board::Square;
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{self, guard, guard_with, put, read_text, write_text};

/// Where a square may be absent, this stands for none.
pub const CHESS_SQUARE_NONE: c::Optional<c::Square> = -1;
/// A buffer of this size holds any square's name.
pub const CHESS_SQUARE_TEXT_SIZE: c::Capacity = 3;

pub(crate) fn square_code(square: Option<Square>) -> i32 {
    square.map_or(CHESS_SQUARE_NONE, |square| square.index() as i32)
}

/// Whether `square` is from 0 to 63.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_is_valid(square: c::Number<i32>) -> c::Bool {
    (0..64).contains(&square).into()
}

/// The square on a file (0 is a) and a rank (0 is the first), or `CHESS_SQUARE_NONE` unless both are from 0 to 7.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_from_file_rank(file: c::Number<i32>, rank: c::Number<i32>) -> c::Optional<c::Square> {
    if (0..8).contains(&file) && (0..8).contains(&rank) { rank * 8 + file } else { CHESS_SQUARE_NONE }
}

/// A square's file from 0 to 7, or -1 if it is not a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_file(square: c::Square) -> c::Number<i32> {
    if (0..64).contains(&square) { square % 8 } else { -1 }
}

/// A square's rank from 0 to 7, or -1 if it is not a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_rank(square: c::Square) -> c::Number<i32> {
    if (0..64).contains(&square) { square / 8 } else { -1 }
}

/// The square with this 0x88 index (16 * rank + file), or `CHESS_SQUARE_NONE` if that is off the board.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_from_0x88(index: c::Number<i32>) -> c::Optional<c::Square> {
    chess_square_from_file_rank(index & 15, index >> 4)
}

/// A square's 0x88 index, or -1 if it is not a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_to_0x88(square: c::Square) -> c::Number<i32> {
    if (0..64).contains(&square) { square + (square & !7) } else { -1 }
}

/// Reads a square's name, such as "e1".
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the text is no square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_square_from_text(
    text: *const c_char,
    out: Option<&mut MaybeUninit<c::Square>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(square_code(Some(unsafe { read_text(text) }?.parse()?)))))
}

/// Copies a square's name; `CHESS_SQUARE_TEXT_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_square_to_text(
    square: c::Square,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&support::square(square)?.to_string(), buffer, capacity, length) })
}
