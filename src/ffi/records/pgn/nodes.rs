//! A record's moves and their notes.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

use super::{CHESS_PGN_NO_NODE, ChessPgn, node_id};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{
    fill_sized, get, guard, guard_with, put, read_bytes, read_slice, required, write_bytes, write_list,
};
use crate::records::pgn::{MAX_COMMENT_LENGTH, Node};

/// A node's move, and its neighbours in the tree. Each of those may be `CHESS_PGN_NO_NODE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPgnNode {
    /// The sizeof of this struct, set by the caller.
    pub size: u32,
    /// The move that leads here. It is all zeros at the root and for a null move.
    pub r#move: ChessMove,
    /// The node before the move.
    pub parent: i32,
    /// The node after the next move of this line.
    pub next: i32,
    /// The first node of the next variation that replaces this node's move.
    pub alternative: i32,
}

fn number(node: Option<Node<'_>>) -> i32 {
    node.map_or(CHESS_PGN_NO_NODE, |node| node.id().0.cast_signed())
}

fn find(pgn: Option<&ChessPgn>, node: i32) -> Result<Node<'_>> {
    required(pgn)?.0.node(node_id(node))
}

/// Describes a node. Any thread may call it. Fails only for a bad argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_node(pgn: Option<&ChessPgn>, node: i32, out: *mut ChessPgnNode) -> ChessStatus {
    let describe = |node: Node<'_>| ChessPgnNode {
        size: 0,
        r#move: node.played().unwrap_or(Move::NONE).into(),
        parent: number(node.parent()),
        next: number(node.next()),
        alternative: number(node.alternative()),
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || find(pgn, node).map(describe)) })
}

/// The node at the end of the main line. Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_last_node(pgn: Option<&ChessPgn>, out: Option<&mut MaybeUninit<i32>>) -> ChessStatus {
    get(pgn, out, |pgn| Ok(number(Some(pgn.0.last()))))
}

/// A node's position. The caller frees `*out` with `chess_position_free`.
/// Any thread may call it. Fails only for a bad argument.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_position(
    pgn: Option<&ChessPgn>,
    node: i32,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    guard(|| put(out, || Ok(position_handle(*find(pgn, node)?.position()))))
}

/// Adds a move after `parent`, as a variation if that has a next move, and gives its node. All zeros is a null move.
/// One thread at a time. Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_LIMIT_EXCEEDED`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_add_move(
    pgn: Option<&mut ChessPgn>,
    parent: i32,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    guard(|| put(out, || Ok(required(pgn)?.0.add_move(node_id(parent), r#move.decode()?)?.0.cast_signed())))
}

/// Copies the comment after a node's move, or the game's own at the root, to the caller's buffer. It may be empty.
/// Any thread may call it. Fails with `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_comment(
    pgn: Option<&ChessPgn>,
    node: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(find(pgn, node)?.comment(), buffer, capacity, length) })
}

/// As `chess_pgn_comment`, for the comment that opens a variation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_comment_before(
    pgn: Option<&ChessPgn>,
    node: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(find(pgn, node)?.comment_before(), buffer, capacity, length) })
}

/// Replaces a node's comment by any NUL-terminated text, which the writer escapes.
/// One thread at a time. Fails with `CHESS_ERR_LIMIT_EXCEEDED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_comment(
    pgn: Option<&mut ChessPgn>,
    node: i32,
    text: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || required(pgn)?.0.set_comment(node_id(node), unsafe { read_bytes(text, MAX_COMMENT_LENGTH) }?))
}

/// As `chess_pgn_set_comment`, for the comment that opens a variation.
/// It also fails with `CHESS_ERR_INVALID_ARGUMENT` if the node is not the first of a variation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_comment_before(
    pgn: Option<&mut ChessPgn>,
    node: i32,
    text: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    guard_with(error, || {
        // SAFETY: the header requires a terminated text.
        required(pgn)?.0.set_comment_before(node_id(node), unsafe { read_bytes(text, MAX_COMMENT_LENGTH) }?)
    })
}

/// Copies a node's numeric annotation glyphs to the caller's array: 1 is "!", 2 is "?", and so on.
/// Any thread may call it. Fails with `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_nags(
    pgn: Option<&ChessPgn>,
    node: i32,
    nags: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `nags`.
    guard(|| unsafe { write_list(find(pgn, node)?.nags().iter().copied(), nags, capacity, count) })
}

/// Replaces a node's glyphs by `count` others. One thread at a time. Fails with `CHESS_ERR_LIMIT_EXCEEDED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_nags(
    pgn: Option<&mut ChessPgn>,
    node: i32,
    nags: *const u8,
    count: usize,
) -> ChessStatus {
    // SAFETY: the header requires `count` bytes at `nags`.
    guard(|| required(pgn)?.0.set_nags(node_id(node), unsafe { read_slice(nags, count) }?))
}

/// The milliseconds of the `[%clk]` in a node's comment.
/// Any thread may call it. Fails with `CHESS_ERR_NOT_FOUND` if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_clock(
    pgn: Option<&ChessPgn>,
    node: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    let clock = || find(pgn, node)?.clock().ok_or_else(|| Error::new(ErrorKind::NotFound, "the move has no clock"));
    guard(|| put(out, || Ok(clock()?.as_millis().try_into().unwrap_or(u64::MAX))))
}

/// Sets or adds the `[%clk]` in a node's comment. One thread at a time. Fails with `CHESS_ERR_LIMIT_EXCEEDED`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_clock(pgn: Option<&mut ChessPgn>, node: i32, milliseconds: u64) -> ChessStatus {
    guard(|| required(pgn)?.0.set_clock(node_id(node), Duration::from_millis(milliseconds)))
}
