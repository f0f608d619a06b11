//! Editing a record's tree.
//!
//! Nodes keep their numbers and their notes through every edit. The number of a removed node is never given out again.
//!
//! The result follows the main line. An edit that ends it in mate, stalemate or a dead position sets the result.
//! One that leaves such a position, or the move at which `chess_pgn_from_game` recorded an ending, makes it
//! `CHESS_RESULT_NONE`. A result that gives way stays with its move, and comes back if the main line ends there again.

use super::{ChessPgn, node_id};
use crate::ffi::c;
use crate::ffi::support::{guard, required};

/// Removes a node's move and all that follows it. Its first alternative, if it has one, takes its place, but a review's
/// line never takes that of a move in the main line: it goes too.
/// Fails with `CHESS_ERR_NOT_FOUND`, as a repeat does, `CHESS_ERR_INVALID_ARGUMENT` for the root, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_remove_node(pgn: Option<&mut ChessPgn>, node: c::Node) -> c::Fallible {
    guard(|| required(pgn)?.0.remove_node(node_id(node)))
}

/// Removes all that follows a node. For the root that is every move.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_truncate(pgn: Option<&mut ChessPgn>, node: c::Node) -> c::Fallible {
    guard(|| required(pgn)?.0.truncate(node_id(node)))
}

/// Moves a node one place up among its alternatives. The first stays where it is.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_INVALID_ARGUMENT` for the root, `CHESS_ERR_LIMIT_EXCEEDED` past
/// `CHESS_PGN_MAX_VARIATION_DEPTH`, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_promote_node(pgn: Option<&mut ChessPgn>, node: c::Node) -> c::Fallible {
    guard(|| required(pgn)?.0.promote_node(node_id(node)))
}

/// Moves a node one place down among its alternatives. The last stays where it is.
/// Fails as `chess_pgn_promote_node` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_demote_node(pgn: Option<&mut ChessPgn>, node: c::Node) -> c::Fallible {
    guard(|| required(pgn)?.0.demote_node(node_id(node)))
}

/// Makes the line that leads to a node the main line. The moves that it displaces become the first alternatives.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_VARIATION_DEPTH`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_make_main_line(pgn: Option<&mut ChessPgn>, node: c::Node) -> c::Fallible {
    guard(|| required(pgn)?.0.make_main_line(node_id(node)))
}

/// Takes out all that `chess_review_annotate` added. What the user has since changed or added stays, with the moves that
/// lead to it, and so does the main line.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_remove_review(pgn: Option<&mut ChessPgn>) -> c::Fallible {
    guard(|| required(pgn)?.0.remove_review())
}

/// Adds the lines and notes of `other` that the record lacks, after its own. New words come after a blank line. Its tags
/// stay, and so does its own clock, evaluation or review of a move. An ending that `chess_pgn_from_game` recorded comes
/// along with its move, and analysis past the end of this record's finished game becomes a variation. A repeat adds nothing,
/// nor does merging a record with itself.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the two begin at different positions, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_merge(pgn: *mut ChessPgn, other: *const ChessPgn) -> c::Fallible {
    guard(|| {
        if std::ptr::eq(pgn, other) && !pgn.is_null() {
            return Ok(());
        }
        // SAFETY: the header requires NULL or live handles, and these are not the same one.
        unsafe { required(pgn.as_mut())?.0.merge(&required(other.as_ref())?.0) }
    })
}
