//! PGN records.

mod reader;
mod tags;
mod nodes;
mod notes;

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::game::ChessGame;
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{Coded, decode, get, guard, handle, required, write_bytes};
use crate::records::pgn::{self, NodeId, Record};

/// The record of one game: tags, a result, and a tree of moves with their notes. Each position in the tree is a node,
/// numbered from `CHESS_PGN_ROOT` in the order added. A call that is given any other number does not find it.
/// Tag values and comments are bytes in whatever encoding the file or the host has, and need not be UTF-8.
pub struct ChessPgn(pub(crate) Record);

/// The deepest nesting of variations.
pub const CHESS_PGN_MAX_VARIATION_DEPTH: u32 = 1000;
/// The most nodes in a record.
pub const CHESS_PGN_MAX_NODES: u32 = 500000;
/// The most bytes in a comment.
pub const CHESS_PGN_MAX_COMMENT_LENGTH: u32 = 1048576;
/// The most bytes in a tag's name and value together.
pub const CHESS_PGN_MAX_TAG_LENGTH: u32 = 4096;
/// The most tags in a record.
pub const CHESS_PGN_MAX_TAGS: u32 = 1000;
const _: () = assert!(
    CHESS_PGN_MAX_VARIATION_DEPTH as usize == pgn::MAX_VARIATION_DEPTH
        && CHESS_PGN_MAX_NODES as usize == pgn::MAX_NODES
        && CHESS_PGN_MAX_COMMENT_LENGTH as usize == pgn::MAX_COMMENT_LENGTH
        && CHESS_PGN_MAX_TAG_LENGTH as usize == pgn::MAX_TAG_LENGTH
        && CHESS_PGN_MAX_TAGS as usize == pgn::MAX_TAGS
);

/// The node of the start position.
pub const CHESS_PGN_ROOT: i32 = 0;
/// Stands for a node that there is not.
pub const CHESS_PGN_NO_NODE: i32 = -1;

fn node_id(node: i32) -> NodeId {
    NodeId(node.cast_unsigned())
}

/// A record of a game's start, its moves up to the current position, and its result. For an empty record, pass a new
/// game.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_from_game(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<*mut ChessPgn>>,
) -> ChessStatus {
    get(game, out, |game| Ok(handle(ChessPgn(Record::from_game(&game.0)?))))
}

/// The game that leads to a node.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_UNSUPPORTED` if a null move is on the way, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_to_game(
    pgn: Option<&ChessPgn>,
    node: i32,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> ChessStatus {
    get(pgn, out, |pgn| Ok(handle(ChessGame(pgn.0.to_game(node_id(node))?))))
}

/// Releases a record.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_free(pgn: Option<Box<ChessPgn>>) {
    drop(pgn);
}

/// Copies the record in export format. It ends with a blank line, so records can be joined.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_to_text(
    pgn: Option<&ChessPgn>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(&required(pgn)?.0.to_text()?, buffer, capacity, length) })
}

/// The result as a `CHESS_RESULT_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_result(pgn: Option<&ChessPgn>, out: Option<&mut MaybeUninit<i32>>) -> ChessStatus {
    get(pgn, out, |pgn| Ok(pgn.0.outcome().code()))
}

/// Sets the result to a `CHESS_RESULT_` constant, in its tag and after the moves. It replaces any earlier one.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_TAGS`, or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_result(pgn: Option<&mut ChessPgn>, result: i32) -> ChessStatus {
    guard(|| required(pgn)?.0.set_outcome(decode(result)?))
}
