//! Perft: counting move sequences.

use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{get, guard, required, write_list};

/// The deepest perft.
pub const CHESS_MAX_PERFT_DEPTH: c::Number<u32> = 20;
const _: () = assert!(CHESS_MAX_PERFT_DEPTH == crate::rules::MAX_PERFT_DEPTH);

/// Counts the move sequences of `depth` plies, on the calling thread and with no table. No draw rule cuts them short.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` above `CHESS_MAX_PERFT_DEPTH`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_perft(
    position: Option<&ChessPosition>,
    depth: c::Number<u32>,
    nodes: Option<&mut MaybeUninit<c::Number<u64>>>,
) -> c::Fallible {
    get(position, nodes, |position| position.0.perft(depth))
}

/// A legal move and its share of a perft count.
#[repr(C)]
pub struct ChessPerftEntry {
    /// The sequences that begin with the move.
    pub nodes: c::Number<u64>,
    /// The first move.
    pub r#move: ChessMove,
}

/// Copies each legal move with its share of `chess_perft`, for a depth of 1 or more; `CHESS_MAX_MOVES` suffices. An
/// array that is too short is refused before any counting.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` above `CHESS_MAX_PERFT_DEPTH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_perft_divide(
    position: Option<&ChessPosition>,
    depth: c::Number<u32>,
    entries: *mut ChessPerftEntry,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let shares = required(position)?.0.perft_divide(depth)?;
        let shares = shares.map(|(mv, nodes)| ChessPerftEntry { nodes, r#move: mv.into() });
        // SAFETY: the header requires `capacity` entries at `entries`.
        unsafe { write_list(shares, entries, capacity, count) }
    })
}
