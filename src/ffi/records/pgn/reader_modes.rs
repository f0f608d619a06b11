//! Reading less of a game, or a game with faults.
//!
//! A setting holds for the games that have not yet begun. What a reader tells is of the game taken or refused last.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::reader::ChessPgnReader;
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::{ChessError, ChessStatus, status_of};
use crate::ffi::support::{
    Coded, decode, fill_sized, get, guard, guard_with, read_text, required, write_list, write_text,
};
use crate::records::pgn::{self, Fault, ReadMode};

/// Whole records, which is how a reader begins.
pub const CHESS_PGN_READ_ALL: c::PgnReadMode = 0;
/// Records with the tags alone. Every move is checked, and the reader keeps those of the main line.
pub const CHESS_PGN_READ_MAIN_LINE: c::PgnReadMode = 1;
/// Records with the tags alone. The moves are passed over, so their faults are not seen.
pub const CHESS_PGN_READ_TAGS: c::PgnReadMode = 2;

impl Coded for ReadMode {
    const NOUN: &str = "a mode of reading";
    const CODES: &[(Self, i32)] = &[
        (Self::All, CHESS_PGN_READ_ALL),
        (Self::MainLine, CHESS_PGN_READ_MAIN_LINE),
        (Self::Tags, CHESS_PGN_READ_TAGS),
    ];
}

/// The most faults that are kept of one game.
pub const CHESS_PGN_MAX_FAULTS: c::Number<u32> = 100;
const _: () = assert!(CHESS_PGN_MAX_FAULTS as usize == pgn::MAX_FAULTS);

/// Something wrong with a game that was read in spite of it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPgnFault {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// What the game would have been refused with.
    pub status: ChessStatus,
    /// The node of the position in which it came.
    pub node: c::Node,
    /// The line of the file, from 1. It stops at the largest that it can hold.
    pub line: c::Number<u32>,
    /// The byte of the text, as in a `ChessError`.
    pub offset: c::Number<u64>,
}

/// Sets how much of each game is read, to a `CHESS_PGN_READ_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_set_mode(
    reader: Option<&mut ChessPgnReader>,
    mode: c::PgnReadMode,
) -> c::Infallible {
    guard(|| {
        required(reader)?.0.set_mode(decode(mode)?);
        Ok(())
    })
}

/// Copies the moves of the game's main line. A null move is all zeros. There are none if the game was refused, or if
/// only its tags were read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_moves(
    reader: Option<&ChessPgnReader>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` items at `moves`.
    guard(|| unsafe { write_list(required(reader)?.0.moves().iter().map(|&mv| mv.into()), moves, capacity, count) })
}

/// The position at the end of the game's main line.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no game, if it was refused, or if only its tags were read.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_position(
    reader: Option<&ChessPgnReader>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    let none = || Error::new(ErrorKind::NotFound, "no game's moves have been read");
    get(reader, out, |reader| Ok(position_handle(*reader.0.position().ok_or_else(none)?)))
}

/// Sets the piece letters of the moves, as for `chess_parse_move_with_letters`.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_set_letters(
    reader: Option<&mut ChessPgnReader>,
    letters: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires terminated letters.
        required(reader)?.0.set_letters(&unsafe { read_text(letters) }?.parse()?);
        Ok(())
    })
}

/// Sets whether a game with faults in its moves is given all the same. A bad move then ends its line, and the other
/// lines stay. A game whose start is lost, or that is past a limit, is still refused.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_set_keep_readable(
    reader: Option<&mut ChessPgnReader>,
    is_on: c::Bool,
) -> c::Infallible {
    guard(|| required(reader).map(|reader| reader.0.set_keep_readable(is_on != 0)))
}

/// How many faults the game was given in spite of, up to `CHESS_PGN_MAX_FAULTS`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_fault_count(
    reader: Option<&ChessPgnReader>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Infallible {
    get(reader, out, |reader| Ok(reader.0.faults().len()))
}

fn find_fault(reader: Option<&ChessPgnReader>, index: usize) -> Result<&Fault> {
    required(reader)?.0.faults().get(index).ok_or_else(|| Error::new(ErrorKind::NotFound, "the game has no such fault"))
}

/// Describes a fault, from index 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_fault(
    reader: Option<&ChessPgnReader>,
    index: c::Number<usize>,
    out: *mut ChessPgnFault,
) -> c::Fallible {
    let describe = |Fault { error, line, node }: &Fault| ChessPgnFault {
        size: 0,
        status: status_of(error.kind()),
        line: (*line).try_into().unwrap_or(u32::MAX),
        offset: error.offset() as u64,
        node: node.0.cast_signed(),
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || find_fault(reader, index).map(describe)) })
}

/// Copies a fault's message, which names its game, line and cause.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_fault_message(
    reader: Option<&ChessPgnReader>,
    index: c::Number<usize>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&find_fault(reader, index)?.error.to_string(), buffer, capacity, length) })
}
