//! Reading PGN, whole or in chunks.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::ChessPgn;
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{get, guard, guard_with, handle, put, read_slice, required};
use crate::records::pgn::{Reader, Record};

/// Turns the bytes of a PGN file into records. Take the games after each chunk, and it holds one chunk and one game.
pub struct ChessPgnReader(pub(super) Reader);

/// Reads the first game of `length` bytes of PGN.
/// Fails as `chess_pgn_reader_next` does, or with `CHESS_ERR_NOT_FOUND` if there is no game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_from_bytes(
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    out: Option<&mut MaybeUninit<*mut ChessPgn>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    let first = || Record::from_bytes(unsafe { read_slice(bytes.cast(), length) }?);
    guard_with(error, || put(out, || Ok(handle(ChessPgn(first()?)))))
}

/// A reader at the start of a file.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_new(out: Option<&mut MaybeUninit<*mut ChessPgnReader>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessPgnReader(Reader::new())))))
}

/// Releases a reader. The records that it gave stay.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_free(reader: Option<Box<ChessPgnReader>>) {
    drop(reader);
}

/// Copies in the next `length` bytes of the file, which may be cut anywhere.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_INVALID_ARGUMENT` after the finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_feed(
    reader: Option<&mut ChessPgnReader>,
    bytes: *const c::Byte<c_void>,
    length: c::Length,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    guard(|| required(reader)?.0.feed(unsafe { read_slice(bytes.cast(), length) }?))
}

/// Says that the file has ended, so that its last game can be taken. A repeat does nothing.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_finish(reader: Option<&mut ChessPgnReader>) -> c::Fallible {
    guard(|| required(reader)?.0.finish())
}

/// Takes the next game. `*out` is NULL when more bytes are needed or, after the finish, when no game is left. A bad
/// game is one failure, with its number and line in the message, and the next call gives the game after it. So is a
/// game for which there is no memory, which `chess_pgn_reader_seek` to its offset lets you read again.
/// Fails with `CHESS_ERR_PGN_SYNTAX`, `CHESS_ERR_ENCODING`, `CHESS_ERR_UNSUPPORTED` for another variant,
/// `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`; for a move as `chess_parse_move` does; and for a start
/// position as `chess_position_from_fen` or `chess_position_from_feen` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_next(
    reader: Option<&mut ChessPgnReader>,
    out: Option<&mut MaybeUninit<c::Optional<*mut ChessPgn>>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    let next = || required(reader)?.0.next_game().transpose();
    guard_with(error, || put(out, || Ok(next()?.map_or(std::ptr::null_mut(), |record| handle(ChessPgn(record))))))
}

/// The number of the game that was taken or refused last, and the line of its start or its fault. Both count from 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_location(
    reader: Option<&ChessPgnReader>,
    game_number: Option<&mut MaybeUninit<c::Number<u64>>>,
    line: Option<&mut MaybeUninit<c::Number<u64>>>,
) -> c::Infallible {
    guard(|| {
        let (reader, game_number, line) = (&required(reader)?.0, required(game_number)?, required(line)?);
        game_number.write(reader.game_number());
        line.write(reader.line());
        Ok(())
    })
}

/// The byte of the file at which the game that was taken or refused last begins.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_offset(
    reader: Option<&ChessPgnReader>,
    out: Option<&mut MaybeUninit<c::Number<u64>>>,
) -> c::Infallible {
    get(reader, out, |reader| Ok(reader.0.offset()))
}

/// Forgets what has been fed, even after the finish, and takes the next bytes to come from a game's offset in the same
/// file. The reader's settings stay. Games and lines are counted from there.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_seek(reader: Option<&mut ChessPgnReader>, offset: c::Number<u64>) -> c::Infallible {
    guard(|| required(reader).map(|reader| reader.0.seek(offset)))
}
