//! Packed positions and moves.
//!
//! Two small binary formats for a database. Each has a version and a check byte, and every later release reads it.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::write_binary;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{guard, guard_with, handle, put, read_slice, required, write_list};
use crate::game::Game;
use crate::memory::reserved;
use crate::records::{MAX_PACKED_POSITION_LENGTH, PackedMoves};
use crate::rules::Position;

/// Room for any packed position. 32 bytes suffice for chess and Chess960 with up to 32 pieces.
pub const CHESS_PACKED_POSITION_SIZE: c::Capacity = 64;
const _: () = assert!(CHESS_PACKED_POSITION_SIZE == MAX_PACKED_POSITION_LENGTH);

/// Copies the whole position as bytes; `CHESS_PACKED_POSITION_SIZE` suffices. Without their last 7 they are an exact
/// key: equal for positions that differ only in their counters, or in a double step that cannot be captured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_pack(
    position: Option<&ChessPosition>,
    buffer: *mut c::Byte,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_binary(&required(position)?.0.pack(), buffer, capacity, length) })
}

/// Reads the `length` bytes that `chess_position_pack` wrote. Zeros may follow them, as in a field of fixed width.
/// Fails with `CHESS_ERR_PACKED_FORMAT` if they are damaged, too many, or of a later version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_packed(
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    let read = || Position::from_packed(unsafe { read_slice(bytes.cast(), length) }?);
    guard_with(error, || put(out, || Ok(handle(ChessPosition(read()?)))))
}

/// Copies the moves up to the current position as bytes: about one a move, or two in Sanki. Three a move and five more
/// suffice. The start position and the result are not among them.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_pack_moves(
    game: Option<&ChessGame>,
    buffer: *mut c::Byte,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_binary(&required(game)?.0.pack_moves()?, buffer, capacity, length) })
}

/// The game that began at `start`, after the moves in the `length` bytes that `chess_game_pack_moves` wrote.
/// Fails with `CHESS_ERR_PACKED_FORMAT` if they are damaged, of a later version or not legal from `start`,
/// `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_MAX_GAME_PLIES`, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_from_packed_moves(
    start: Option<&ChessPosition>,
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    let read = || Game::from_packed_moves(required(start)?.0, unsafe { read_slice(bytes.cast(), length) }?);
    guard_with(error, || put(out, || Ok(handle(ChessGame(read()?)))))
}

/// Copies the packed moves of a game that began at `start`, each checked, which is quicker than making the game. There
/// are fewer than `length`.
/// Fails as `chess_game_from_packed_moves` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_unpack_moves(
    start: Option<&ChessPosition>,
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires `length` bytes at `bytes`.
        let packed = PackedMoves::new(required(start)?.0, unsafe { read_slice(bytes.cast(), length) }?)?;
        let mut line = reserved(length)?;
        for mv in packed {
            line.push(ChessMove::from(mv?));
        }
        // SAFETY: the header requires `capacity` moves at `moves`.
        unsafe { write_list(line.into_iter(), moves, capacity, count) }
    })
}
