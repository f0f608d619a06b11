//! Reading PGN, whole or in chunks.

use std::mem::MaybeUninit;

use super::ChessPgn;
use crate::error::{Error, ErrorKind};
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{guard, guard_with, handle, put, read_slice, required};
use crate::records::pgn::{self, Reader};

/// Turns the bytes of a PGN file into records. Take the games after each chunk, and it holds one chunk and one game.
pub struct ChessPgnReader(Reader);

/// Reads the first game of `length` bytes of PGN. The caller frees `*out` with `chess_pgn_free`. Any thread may call
/// it. Fails as `chess_pgn_reader_next` does, or with `CHESS_ERR_NOT_FOUND` if there is no game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_from_bytes(
    bytes: *const std::ffi::c_void,
    length: usize,
    out: Option<&mut MaybeUninit<*mut ChessPgn>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    let first = || {
        // SAFETY: the header requires `length` bytes at `bytes`.
        let game = pgn::read(unsafe { read_slice(bytes.cast(), length) }?).next();
        game.unwrap_or_else(|| Err(Error::new(ErrorKind::NotFound, "the text has no game")))
    };
    guard_with(error, || put(out, || Ok(handle(ChessPgn(first()?)))))
}

/// A reader at the start of a file. The caller frees `*out` with `chess_pgn_reader_free`.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_new(out: Option<&mut MaybeUninit<*mut ChessPgnReader>>) -> ChessStatus {
    guard(|| put(out, || Ok(handle(ChessPgnReader(Reader::new())))))
}

/// Releases a reader that no other thread is using. Its records stay. It accepts NULL, and cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_free(reader: Option<Box<ChessPgnReader>>) {
    drop(reader);
}

/// Copies in the next `length` bytes of the file, which may be cut anywhere.
/// One thread at a time. Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_INVALID_ARGUMENT` after the finish.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_reader_feed(
    reader: Option<&mut ChessPgnReader>,
    bytes: *const std::ffi::c_void,
    length: usize,
) -> ChessStatus {
    // SAFETY: the header requires `length` bytes at `bytes`.
    guard(|| required(reader)?.0.feed(unsafe { read_slice(bytes.cast(), length) }?))
}

/// Says that the file has ended, so that its last game can be taken.
/// One thread at a time. Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_finish(reader: Option<&mut ChessPgnReader>) -> ChessStatus {
    guard(|| required(reader)?.0.finish())
}

/// Takes the next game. `*out` is NULL when more bytes are needed or, after the finish, when no game is left;
/// otherwise the caller frees it with `chess_pgn_free`. One thread at a time.
/// A bad game fails with the status of its cause, such as `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PGN_SYNTAX`, and a
/// message with its number and line. That game is passed over, and the next call gives the one after it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_next(
    reader: Option<&mut ChessPgnReader>,
    out: Option<&mut MaybeUninit<*mut ChessPgn>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    let next = || required(reader)?.0.next_game().transpose();
    guard_with(error, || put(out, || Ok(next()?.map_or(std::ptr::null_mut(), |record| handle(ChessPgn(record))))))
}

/// The number of the game that was taken or refused last, and the line of its start or its fault. Both count from 1.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_reader_location(
    reader: Option<&ChessPgnReader>,
    game_number: Option<&mut MaybeUninit<u64>>,
    line: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    guard(|| {
        let (reader, game_number, line) = (&required(reader)?.0, required(game_number)?, required(line)?);
        game_number.write(reader.game_number());
        line.write(reader.line());
        Ok(())
    })
}
