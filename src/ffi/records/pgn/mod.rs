//! PGN records.

mod reader;
mod reader_modes;
mod tags;
mod nodes;
mod edits;
mod notes;
mod commands;
mod encodings;

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::status::ChessError;
use crate::ffi::support::{Coded, decode, get, guard, guard_with, handle, read_text, required, write_bytes};
use crate::records::pgn::{self, NodeId, Record};

/// The record of one game: tags, a result, and a tree of moves with their notes. Each position in the tree is a node,
/// numbered from `CHESS_PGN_ROOT` in the order added. A call does not find any other number, or a removed one.
/// Tag values and comments are bytes in the record's `chess_pgn_encoding`, and need not be UTF-8.
/// `chess_pgn_decode_text` makes them fit to show.
pub struct ChessPgn(pub(crate) Record);

/// The deepest nesting of variations.
pub const CHESS_PGN_MAX_VARIATION_DEPTH: c::Number<u32> = 1000;
/// The most nodes in a record.
pub const CHESS_PGN_MAX_NODES: c::Number<u32> = 500000;
/// The most bytes in a comment.
pub const CHESS_PGN_MAX_COMMENT_LENGTH: c::Number<u32> = 1048576;
/// The most bytes in a tag's name and value together.
pub const CHESS_PGN_MAX_TAG_LENGTH: c::Number<u32> = 4096;
/// The most tags in a record.
pub const CHESS_PGN_MAX_TAGS: c::Number<u32> = 1000;
/// The bytes to feed a reader at once at the start of a file, so that games in ASCII get the encoding of those after them.
pub const CHESS_PGN_LOOK_AHEAD: c::Number<u32> = 16777216;
const _: () = assert!(
    CHESS_PGN_MAX_VARIATION_DEPTH as usize == pgn::MAX_VARIATION_DEPTH
        && CHESS_PGN_MAX_NODES as usize == pgn::MAX_NODES
        && CHESS_PGN_MAX_COMMENT_LENGTH as usize == pgn::MAX_COMMENT_LENGTH
        && CHESS_PGN_MAX_TAG_LENGTH as usize == pgn::MAX_TAG_LENGTH
        && CHESS_PGN_MAX_TAGS as usize == pgn::MAX_TAGS
        && CHESS_PGN_LOOK_AHEAD as usize == pgn::LOOK_AHEAD
);

/// The node of the start position.
pub const CHESS_PGN_ROOT: c::Node = 0;
/// Stands for a node that there is not.
pub const CHESS_PGN_NO_NODE: c::Optional<c::Node> = -1;

fn node_id(node: i32) -> NodeId {
    NodeId(node.cast_unsigned())
}

/// A record of a game's start, its moves up to the current position, and all that `chess_pgn_to_game` needs to resume
/// it: its result and how it ended, its clocks, a standing offer, and whether it is strict. A timed game gives its
/// `TimeControl`, and a `[%clk]` for each move whose time was measured. For an empty record, pass a new game.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_from_game(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<*mut ChessPgn>>,
) -> c::Fallible {
    get(game, out, |game| Ok(handle(ChessPgn(Record::from_game(&game.0)?))))
}

/// The game that leads to a node. One that `chess_pgn_from_game` recorded is resumed as it was, with its ending at the
/// end of the main line. Another program's record gives its clocks if it has a `TimeControl` and `[%clk]` or `[%emt]`.
/// Its result is not applied, so its game can be played on.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_UNSUPPORTED` if a null move is on the way, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_to_game(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> c::Fallible {
    get(pgn, out, |pgn| Ok(handle(ChessGame(pgn.0.to_game(node_id(node))?))))
}

/// The game of the main line, ended with the record's result, whoever wrote the record. Its status is that of the rules
/// if they have ended it, or else the likeliest by the `Termination` tag. With no result the game goes on.
/// Fails with `CHESS_ERR_UNSUPPORTED` if the main line has a null move, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_to_finished_game(
    pgn: Option<&ChessPgn>,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> c::Fallible {
    get(pgn, out, |pgn| Ok(handle(ChessGame(pgn.0.to_finished_game()?))))
}

/// A game at any node, to be searched or played on. It begins after the last null move on the way, if there is one.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_to_analysis_game(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> c::Fallible {
    get(pgn, out, |pgn| Ok(handle(ChessGame(pgn.0.to_analysis_game(node_id(node))?))))
}

/// A copy of a record, whose nodes have the same numbers.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_clone(pgn: Option<&ChessPgn>, out: Option<&mut MaybeUninit<*mut ChessPgn>>) -> c::Fallible {
    get(pgn, out, |pgn| Ok(handle(ChessPgn(pgn.0.try_clone()?))))
}

/// Releases a record.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_free(pgn: Option<Box<ChessPgn>>) {
    drop(pgn);
}

/// Copies the record in export format, but with no comment wrapped. It ends with a blank line, so records can be joined.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_LIMIT_EXCEEDED` if the comment before a promoted move, which
/// is written with the one before it, makes that too long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_to_text(
    pgn: Option<&ChessPgn>,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(&required(pgn)?.0.to_text()?, buffer, capacity, length) })
}

/// As `chess_pgn_to_text`, with piece letters as for `chess_parse_move_with_letters`. If they are not ASCII, the
/// whole text is UTF-8.
/// Fails as `chess_pgn_to_text` or `chess_pgn_convert_to_utf8` does, or with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_to_text_with_letters(
    pgn: Option<&ChessPgn>,
    letters: *const c_char,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated letters, and `capacity` bytes at `buffer`.
    guard_with(error, || unsafe {
        write_bytes(&required(pgn)?.0.to_text_with_letters(&read_text(letters)?.parse()?)?, buffer, capacity, length)
    })
}

/// The result as a `CHESS_RESULT_` constant. Where a file's result contradicts a main line that ends in mate, stalemate
/// or a dead position, it is the board's.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_result(pgn: Option<&ChessPgn>, out: Option<&mut MaybeUninit<c::Outcome>>) -> c::Infallible {
    get(pgn, out, |pgn| Ok(pgn.0.outcome().code()))
}

/// Sets the result to a `CHESS_RESULT_` constant, in its tag and after the moves. It replaces any earlier one.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if it contradicts the position that the main line ends in,
/// `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_TAGS`, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_result(pgn: Option<&mut ChessPgn>, result: c::Outcome) -> c::Fallible {
    guard(|| required(pgn)?.0.set_outcome(decode(result)?))
}
