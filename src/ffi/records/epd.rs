//! EPD.
//!
//! A record is one line: a position, and operations such as `bm Qg6; id "WAC.001";`. Operations keep their order, and
//! those that the library does not know are kept too, as are repeats and any text between semicolons that has no
//! opcode. A Sanki record has a FEEN in the place of the FEN's four fields.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{
    decode, get, guard, guard_with, handle, put, read_slice, read_text, required, write_list, write_text,
};
use crate::memory::reserved;
use crate::notation::MAX_TEXT_LENGTH;
use crate::records::Epd;

/// An EPD record.
pub struct ChessEpd(Epd);

/// Room for any EPD record, opcode or operand, with its NUL.
pub const CHESS_EPD_SIZE: c::Capacity = 4097;
const _: () = assert!(CHESS_EPD_SIZE == MAX_TEXT_LENGTH + 1);

/// A record whose only operations are the position's counters, where they are not those of a start.
#[unsafe(no_mangle)]
pub extern "C" fn chess_epd_new(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessEpd>>,
) -> c::Infallible {
    get(position, out, |position| Ok(handle(ChessEpd(Epd::new(position.0)))))
}

/// Reads one line. A whole FEN may stand before the operations, and the last needs no semicolon. Moves are checked only
/// when they are asked for.
/// Fails as `chess_position_from_fen` or `chess_position_from_feen` does, with `CHESS_ERR_EPD_SYNTAX`, as for a
/// counter or a list of moves that is there twice with different operands, or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_from_text(
    text: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessEpd>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || put(out, || Ok(handle(ChessEpd(unsafe { read_text(text) }?.parse()?)))))
}

/// Reads one line that begins with a FEN's fields, under `rules`, a `CHESS_RULES_` constant.
/// Fails as `chess_epd_from_text` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_from_text_with_rules(
    text: *const c_char,
    rules: c::Rules,
    out: Option<&mut MaybeUninit<*mut ChessEpd>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    let read = || Epd::from_text_with_rules(unsafe { read_text(text) }?, decode(rules)?);
    guard_with(error, || put(out, || Ok(handle(ChessEpd(read()?)))))
}

/// Releases a record.
#[unsafe(no_mangle)]
pub extern "C" fn chess_epd_free(epd: Option<Box<ChessEpd>>) {
    drop(epd);
}

/// Copies the record as one line, with no line end. `CHESS_EPD_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_to_text(
    epd: Option<&ChessEpd>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(required(epd)?.0.to_text()?.as_str(), buffer, capacity, length) })
}

/// The position, with the counters that `hmvc` and `fmvn` give.
#[unsafe(no_mangle)]
pub extern "C" fn chess_epd_position(
    epd: Option<&ChessEpd>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    get(epd, out, |epd| Ok(handle(ChessPosition(*epd.0.position()))))
}

/// The number of operations.
#[unsafe(no_mangle)]
pub extern "C" fn chess_epd_opcode_count(
    epd: Option<&ChessEpd>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Infallible {
    get(epd, out, |epd| Ok(epd.0.opcodes().len()))
}

fn found<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::new(ErrorKind::NotFound, "the record has no such operation"))
}

/// Copies the opcode of the operation with this index, from 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_opcode(
    epd: Option<&ChessEpd>,
    index: c::Number<usize>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(found(required(epd)?.0.opcodes().nth(index))?, buffer, capacity, length) })
}

/// Copies what follows an opcode, with no quotes or escapes, and a space between any two operands. Of several
/// operations with that opcode, it is the last.
/// Fails with `CHESS_ERR_NOT_FOUND` if the record lacks the opcode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_operand(
    epd: Option<&ChessEpd>,
    opcode: *const c_char,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Lookup {
    // SAFETY: the header requires a terminated text, and `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&found(required(epd)?.0.operand(read_text(opcode)?))?, buffer, capacity, length) })
}

/// Copies an opcode's operands as legal moves: a line for `pv`, and alternatives for `bm`, `am` and any other.
/// Fails as `chess_parse_move` does, with `CHESS_ERR_NOT_FOUND` if the record lacks the opcode, or with
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_moves(
    epd: Option<&ChessEpd>,
    opcode: *const c_char,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Lookup {
    // SAFETY: the header requires a terminated text, and `capacity` moves at `moves`.
    guard_with(error, || unsafe {
        write_list(required(epd)?.0.moves(read_text(opcode)?)?.into_iter().map(Into::into), moves, capacity, count)
    })
}

/// Sets an operation from text, in the place of any with that opcode. `am`, `bm`, `pm`, `pv` and `sm` take moves in any
/// notation. Otherwise a number is written bare, unless the standard gives the opcode a string, as it does `id` and
/// `c0`; empty text is no operand; and the rest is a string.
/// Fails as `chess_epd_set_moves` or `chess_parse_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for a control
/// character other than a tab or a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_set_operand(
    epd: Option<&mut ChessEpd>,
    opcode: *const c_char,
    text: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated texts.
    guard_with(error, || unsafe { required(epd)?.0.set_operand(read_text(opcode)?, read_text(text)?) })
}

/// Sets an operation to legal moves in SAN, in the place of any with that opcode. Those of `pv` are a line.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_INVALID_ARGUMENT` for a malformed
/// opcode, `CHESS_ERR_COUNTER` for a counter that is not set to a number in its range, `CHESS_ERR_LIMIT_EXCEEDED` if
/// the record would be longer than `CHESS_MAX_TEXT_LENGTH`, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_set_moves(
    epd: Option<&mut ChessEpd>,
    opcode: *const c_char,
    moves: *const ChessMove,
    count: c::Length,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires a terminated text, and `count` moves at `moves`.
        let (opcode, moves) = unsafe { (read_text(opcode)?, read_slice(moves, count)?) };
        // More than these could not fit on the line.
        let mut decoded = reserved(count.min(MAX_TEXT_LENGTH))?;
        for mv in moves.iter().take(MAX_TEXT_LENGTH) {
            decoded.push(mv.decode()?);
        }
        required(epd)?.0.set_moves(opcode, &decoded)
    })
}

/// Removes an operation if it is there. A counter goes back to that of a start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_epd_remove(epd: Option<&mut ChessEpd>, opcode: *const c_char) -> c::Infallible {
    guard(|| {
        // SAFETY: the header requires a terminated text.
        required(epd)?.0.remove(unsafe { read_text(opcode) }?);
        Ok(())
    })
}
