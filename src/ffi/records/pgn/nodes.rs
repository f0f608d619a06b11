//! A record's moves and variations.

use std::mem::MaybeUninit;

use super::{CHESS_PGN_NO_NODE, ChessPgn, node_id};
use crate::board::Move;
use crate::error::Result;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::support::{fill_sized, get, guard, put, required};
use crate::records::pgn::Node;

/// A node's move, and its neighbours in the tree. Each of those may be `CHESS_PGN_NO_NODE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPgnNode {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// The move that leads here. There is no move at the root, nor for a null move.
    pub r#move: c::Optional<ChessMove>,
    /// The node before the move.
    pub parent: c::Optional<c::Node>,
    /// The node after the next move of this line.
    pub next: c::Optional<c::Node>,
    /// The first node of the next variation that replaces this node's move.
    pub alternative: c::Optional<c::Node>,
}

fn number(node: Option<Node<'_>>) -> i32 {
    node.map_or(CHESS_PGN_NO_NODE, |node| node.id().0.cast_signed())
}

pub(super) fn find(pgn: Option<&ChessPgn>, node: i32) -> Result<Node<'_>> {
    required(pgn)?.0.node(node_id(node))
}

/// Describes a node.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_node(pgn: Option<&ChessPgn>, node: c::Node, out: *mut ChessPgnNode) -> c::Fallible {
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

/// The node at the end of the main line.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_last_node(pgn: Option<&ChessPgn>, out: Option<&mut MaybeUninit<c::Node>>) -> c::Infallible {
    get(pgn, out, |pgn| Ok(number(Some(pgn.0.last()))))
}

/// A node's position.
/// Fails with `CHESS_ERR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_position(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    guard(|| put(out, || Ok(position_handle(*find(pgn, node)?.position()))))
}

/// Adds a move after `parent`, as a variation if that has a next move, and gives its node. All zeros is a null move. A
/// move that is there already is not added again: the call gives its node.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`,
/// `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_add_move(
    pgn: Option<&mut ChessPgn>,
    parent: c::Node,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<c::Node>>,
) -> c::Fallible {
    guard(|| put(out, || Ok(required(pgn)?.0.add_move(node_id(parent), r#move.decode()?)?.0.cast_signed())))
}
