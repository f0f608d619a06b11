//! A record's comments and glyphs.

use std::mem::MaybeUninit;

use super::nodes::find;
use super::{ChessPgn, node_id};
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{guard, guard_with, read_bytes, read_slice, required, write_bytes, write_list};
use crate::records::pgn::MAX_COMMENT_LENGTH;

/// Copies the comment after a node's move, or the game's own at the root. It may be empty.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_comment(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(find(pgn, node)?.comment(), buffer, capacity, length) })
}

/// As `chess_pgn_comment`, for the comment that opens a variation. It stays with its move if that is promoted.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_comment_before(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(find(pgn, node)?.comment_before(), buffer, capacity, length) })
}

/// Replaces a node's comment, its commands included, by any NUL-terminated text, which the writer escapes.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_COMMENT_LENGTH`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_comment(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    text: *const c::RawText,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || required(pgn)?.0.set_comment(node_id(node), unsafe { read_bytes(text, MAX_COMMENT_LENGTH) }?))
}

/// As `chess_pgn_set_comment`, for the comment that opens a variation.
/// Fails as `chess_pgn_set_comment` does, or with `CHESS_ERR_INVALID_ARGUMENT` if the node is not the first of a
/// variation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_comment_before(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    text: *const c::RawText,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires a terminated text.
        required(pgn)?.0.set_comment_before(node_id(node), unsafe { read_bytes(text, MAX_COMMENT_LENGTH) }?)
    })
}

/// Copies a node's numeric annotation glyphs: 1 is "!", 2 is "?", and so on.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_nags(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    nags: *mut c::Byte,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `nags`.
    guard(|| unsafe { write_list(find(pgn, node)?.nags().iter().copied(), nags, capacity, count) })
}

/// Replaces a node's glyphs by `count` others, each from 1 to 255. One that is given twice is kept once.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_INVALID_ARGUMENT` for a glyph of 0 or for the root, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_nags(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    nags: *const c::Byte,
    count: c::Length,
) -> c::Fallible {
    // SAFETY: the header requires `count` bytes at `nags`.
    guard(|| required(pgn)?.0.set_nags(node_id(node), unsafe { read_slice(nags, count) }?))
}
