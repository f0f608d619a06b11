//! Opening names.
//!
//! An opening is found by position, so the order of the moves does not matter. A game's opening is that of its latest
//! position with a name, up to the current one.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{get, guard, guard_with, handle, put, read_slice, required, write_text};
use crate::records::{MAX_OPENING_LIST_LENGTH, MAX_OPENING_NAME_LENGTH, Opening, Openings};

/// A list of named openings.
pub struct ChessOpenings(Openings);

/// Room for an ECO code, with its NUL.
pub const CHESS_ECO_SIZE: c::Capacity = 4;
/// Room for the name of any opening, with its NUL.
pub const CHESS_OPENING_NAME_SIZE: c::Capacity = 256;
/// The most bytes in one list of openings.
pub const CHESS_MAX_OPENING_LIST_LENGTH: c::Number<u32> = 16777216;
const _: () = assert!(
    CHESS_OPENING_NAME_SIZE == MAX_OPENING_NAME_LENGTH + 1
        && CHESS_MAX_OPENING_LIST_LENGTH as usize == MAX_OPENING_LIST_LENGTH
);

/// The built-in list, of the several hundred openings that club players know. Nothing is parsed or copied.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_built_in(out: Option<&mut MaybeUninit<*mut ChessOpenings>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessOpenings(Openings::built_in().clone())))))
}

/// An empty list, for a host that adds its own.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_new(out: Option<&mut MaybeUninit<*mut ChessOpenings>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessOpenings(Openings::new())))))
}

/// Releases a list of openings.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_free(openings: Option<Box<ChessOpenings>>) {
    drop(openings);
}

/// Adds the openings in the `length` bytes of a table with the columns `eco`, `name` and `pgn`, as Lichess publishes
/// them. A position that is named again takes the later name. End the last row with a line break, or it may be taken
/// for one that was cut.
/// Fails with `CHESS_ERR_OPENING_LIST` for a bad row, `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` if the list,
/// a row or a name is too long, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_add_list(
    openings: Option<&mut ChessOpenings>,
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    guard_with(error, || required(openings)?.0.add_list(unsafe { read_slice(bytes.cast(), length) }?))
}

fn opening_of<'a>(openings: Option<&'a ChessOpenings>, game: Option<&ChessGame>) -> Result<Opening<'a>> {
    let found = required(openings)?.0.of_game(&required(game)?.0);
    found.ok_or_else(|| Error::new(ErrorKind::NotFound, "no position of the game has a name"))
}

/// Copies the name of a game's opening, such as "Sicilian Defense: Najdorf Variation". Before any colon is its family.
/// `CHESS_OPENING_NAME_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` if no position of the game has a name, as before the first move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_name(
    openings: Option<&ChessOpenings>,
    game: Option<&ChessGame>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Lookup {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(opening_of(openings, game)?.name, buffer, capacity, length) })
}

/// Copies the ECO code of a game's opening, such as "B90". `CHESS_ECO_SIZE` suffices.
/// Fails as `chess_openings_name` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_eco(
    openings: Option<&ChessOpenings>,
    game: Option<&ChessGame>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Lookup {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(opening_of(openings, game)?.eco, buffer, capacity, length) })
}

/// How many moves of a game lead to the position that names its opening.
/// Fails as `chess_openings_name` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_ply(
    openings: Option<&ChessOpenings>,
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Lookup {
    guard(|| put(out, || Ok(opening_of(openings, game)?.ply)))
}

/// Whether a move of a listed line leads to the position, which need not have a name itself.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_contains(
    openings: Option<&ChessOpenings>,
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(openings, out, |openings| Ok(openings.0.contains(&required(position)?.0).into()))
}
