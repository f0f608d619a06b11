//! Polyglot opening books.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{get, guard, guard_with, handle, put, read_slice, required, write_list};
use crate::records::{Book, BookEntry};

/// A Polyglot opening book. It never changes.
pub struct ChessBook(pub(in crate::ffi) Book);

/// A legal move that a book gives for a position. It will never grow.
#[repr(C)]
pub struct ChessBookEntry {
    /// The move, with castling in the position's own form.
    pub r#move: ChessMove,
    /// How often to play it, against the other entries. 0 means never.
    pub weight: c::Number<u32>,
    /// A number that the format leaves to the program that wrote the book.
    pub learn: c::Number<u32>,
}

impl From<BookEntry> for ChessBookEntry {
    fn from(entry: BookEntry) -> Self {
        Self { r#move: entry.mv.into(), weight: entry.weight, learn: entry.learn }
    }
}

/// The Polyglot key, which other programs share and no release changes.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_polyglot_key(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bits>>,
) -> c::Fallible {
    get(position, out, |position| position.0.polyglot_key())
}

/// Copies a book from the `length` bytes of a Polyglot `.bin` file. If a few entries are out of order, it sorts them.
/// Fails with `CHESS_ERR_BOOK_FORMAT` unless they are whole entries nearly sorted by key, or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_from_bytes(
    bytes: *const c::Byte<c_void>,
    length: c::Length,
    out: Option<&mut MaybeUninit<*mut ChessBook>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `length` bytes at `bytes`.
    let read = || Book::from_bytes(unsafe { read_slice(bytes.cast(), length) }?);
    guard_with(error, || put(out, || Ok(handle(ChessBook(read()?)))))
}

/// Releases a book.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_free(book: Option<Box<ChessBook>>) {
    drop(book);
}

/// Copies the book's moves for a position, in the book's order; `CHESS_MAX_MOVES` suffices. Illegal moves are left out,
/// and a move that is stored twice is listed once with the sum of its weights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_entries(
    book: Option<&ChessBook>,
    position: Option<&ChessPosition>,
    entries: *mut ChessBookEntry,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let found = required(book)?.0.entries(&required(position)?.0);
        // SAFETY: the header requires `capacity` entries at `entries`.
        unsafe { write_list(found.into_iter().map(Into::into), entries, capacity, count) }
    })
}

/// One of the book's moves, each as likely as its share of the weights. The pick depends only on the book, the position
/// and the seed, and one seed serves for a whole game.
/// Fails with `CHESS_ERR_NOT_FOUND` if no entry for the position has any weight.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_pick(
    book: Option<&ChessBook>,
    position: Option<&ChessPosition>,
    seed: c::Bits,
    out: Option<&mut MaybeUninit<ChessMove>>,
) -> c::Lookup {
    get(book, out, |book| {
        let picked = book.0.pick(&required(position)?.0, seed);
        picked.map(Into::into).ok_or_else(|| Error::new(ErrorKind::NotFound, "the book has no move for the position"))
    })
}
