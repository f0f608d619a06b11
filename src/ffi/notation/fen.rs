//! FEN.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::ChessError;
use crate::ffi::support::{decode, guard, guard_with, put, read_text, required, write_text};
use crate::rules::Position;

/// A buffer of this size holds any FEN.
pub const CHESS_FEN_SIZE: c::Capacity = 128;

/// Reads a FEN. The fields after the side to move may be left out, EPD operations may follow, and any material is
/// accepted. Castling rights that standard chess cannot have mean Chess960 if they name a rook's file, or if the board
/// is plainly one of Chess960. Stale `KQkq` flags are dropped.
/// Fails with `CHESS_ERR_BOARD`, `CHESS_ERR_SIDE`, `CHESS_ERR_CASTLING`, `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_COUNTER`,
/// `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_KINGS`, `CHESS_ERR_PAWN_RANK` or `CHESS_ERR_OPPONENT_IN_CHECK`; and with
/// `CHESS_ERR_AMBIGUOUS_CASTLING` for `KQkq` flags that could be either stale or Chess960 rights, which
/// `chess_position_from_fen_with_rules` settles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_fen(
    fen: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Position::from_fen(unsafe { read_text(fen) }?).map(position_handle)))
}

/// Reads a FEN as a position under `rules`, a `CHESS_RULES_` constant. Under Sanki rules it is chess against chess.
/// Fails as `chess_position_from_fen` does, but castling flags are never ambiguous: outside Chess960, flags that fit
/// only Chess960 are dropped, and such rook-file letters give `CHESS_ERR_CASTLING`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_fen_with_rules(
    fen: *const c_char,
    rules: c::Rules,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    let read = || Position::from_fen_with_rules(unsafe { read_text(fen) }?, decode(rules)?);
    guard_with(error, || put(out, || read().map(position_handle)))
}

/// Copies the six-field FEN; `CHESS_FEN_SIZE` suffices. The en passant square is given after every double push.
/// Chess960 is written as X-FEN, but with the rooks' files wherever `KQkq` could be taken for stale flags.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_fen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_fen()?, buffer, capacity, length) })
}

/// As `chess_position_to_fen`, with each castling right named by its rook's file.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_shredder_fen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_shredder_fen()?, buffer, capacity, length) })
}
