//! What only Sanki positions have: FEEN, armies, hands and trays.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{Coded, decode, get, guard, guard_with, put, read_text, required, write_text};
use crate::rules::Position;

/// A buffer of this size holds any FEEN.
pub const CHESS_FEEN_SIZE: usize = 192;

/// The start of a Sanki game between two armies, each a `CHESS_ARMY_` constant.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for another army.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start_sanki(
    white_army: i32,
    black_army: i32,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    guard(|| put(out, || Ok(position_handle(Position::start_sanki(decode(white_army)?, decode(black_army)?)))))
}

/// Reads a FEEN as a position under Sanki rules, with both counters at 0. Marks that follow from the board need not
/// be right (`^`, check, `+R` against `-R`), a mark for a right that the board rules out is dropped, and hands may be
/// in any order.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_BOARD`, `_HAND`, `_STYLE`, `_FIELD_COUNT`, `_KINGS`, `_FOREIGN_PIECE`, `_PAWN_RANK`,
/// `_EN_PASSANT` or `_OPPONENT_IN_CHECK`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_feen(
    feen: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Position::from_feen(unsafe { read_text(feen) }?).map(position_handle)))
}

/// Copies the canonical FEEN to the caller's buffer; `CHESS_FEEN_SIZE` suffices. It holds no counters, and a FIDE
/// position is written as chess against chess. Any thread may call it.
/// Fails with `CHESS_ERR_BUFFER_TOO_SMALL`, or with `CHESS_ERR_UNSUPPORTED` for Chess960 castling rights that standard
/// chess does not have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_feen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_feen()?, buffer, capacity, length) })
}

/// The `CHESS_ARMY_` constant that `side` plays. Outside Sanki it is always `CHESS_ARMY_CHESS`.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another side.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_army(
    position: Option<&ChessPosition>,
    side: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.army(decode(side)?).code()))
}

/// How many pieces of a `CHESS_PIECE_` kind `side` holds. An ogi side's are its hand, and it may drop them. Another
/// army's are its tray: the enemy pieces that it has captured, which nobody can use. Outside Sanki the count is 0.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another side or kind.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_hand_count(
    position: Option<&ChessPosition>,
    side: i32,
    kind: i32,
    out: Option<&mut MaybeUninit<u32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.hand_count(decode(side)?, decode(kind)?).into()))
}
