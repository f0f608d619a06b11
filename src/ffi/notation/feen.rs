//! FEEN, the text of a Sanki position.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::ChessError;
use crate::ffi::support::{guard, guard_with, put, read_text, required, write_text};
use crate::rules::Position;

/// A buffer of this size holds any FEEN.
pub const CHESS_FEEN_SIZE: c::Capacity = 192;

/// Reads a FEEN as a position under Sanki rules, with both counters at 0. Marks that follow from the board need not be
/// right (`^`, check, `+R` against `-R`), a mark for a right that the board rules out is dropped, and hands may be in
/// any order.
/// Fails with `CHESS_ERR_BOARD`, `CHESS_ERR_HAND`, `CHESS_ERR_STYLE`, `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_KINGS`,
/// `CHESS_ERR_FOREIGN_PIECE`, `CHESS_ERR_PAWN_RANK`, `CHESS_ERR_EN_PASSANT` or `CHESS_ERR_OPPONENT_IN_CHECK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_feen(
    feen: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Position::from_feen(unsafe { read_text(feen) }?).map(position_handle)))
}

/// Copies the canonical FEEN; `CHESS_FEEN_SIZE` suffices. It holds no counters, and a FIDE position is written as chess
/// against chess.
/// Fails with `CHESS_ERR_UNSUPPORTED` for Chess960 castling rights that standard chess does not have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_feen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_feen()?, buffer, capacity, length) })
}
