//! The fields that the coach's structs share.

use std::ffi::c_char;

use crate::board::Move;
use crate::coach::Placed;
use crate::error::Result;
use crate::ffi::board::pieces::CHESS_PIECE_NONE;
use crate::ffi::board::squares::CHESS_SQUARE_NONE;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::read_slice;
use crate::search::MAX_LINE_LENGTH;

/// A square and a `CHESS_PIECE_`.
pub(super) fn placed(placed: Option<Placed>) -> (i32, i32) {
    placed.map_or((CHESS_SQUARE_NONE, CHESS_PIECE_NONE), |it| (it.square.index() as i32, it.piece.kind as i32))
}

pub(super) fn text<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    let fitting = &text.as_bytes()[..text.floor_char_boundary(SIZE - 1)];
    std::array::from_fn(|index| fitting.get(index).map_or(0, |&byte| byte as c_char))
}

/// The moves, and their number.
pub(super) fn line<const SIZE: usize>(moves: &[Move]) -> ([ChessMove; SIZE], u32) {
    let array = std::array::from_fn(|ply| moves.get(ply).copied().unwrap_or(Move::NONE).into());
    (array, moves.len().min(SIZE) as u32)
}

/// # Safety
/// `moves` is NULL or points to `count` moves.
pub(super) unsafe fn read_line(moves: *const ChessMove, count: usize) -> Result<Vec<Move>> {
    // SAFETY: the caller's promise.
    let moves = unsafe { read_slice(moves, count) }?;
    // One move too many is enough for the line to be refused.
    moves.iter().take(MAX_LINE_LENGTH + 1).map(|mv| mv.decode()).collect()
}
