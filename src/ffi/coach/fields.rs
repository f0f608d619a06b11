//! The fields that the coach's structs share.

use std::ffi::c_char;

use crate::board::{Move, Side};
use crate::coach::{Learner, Placed};
use crate::error::Result;
use crate::ffi::board::pieces::CHESS_PIECE_NONE;
use crate::ffi::board::squares::CHESS_SQUARE_NONE;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::read_slice;
use crate::search::MAX_LINE_LENGTH;

/// A rating of 0 is the default.
pub(super) fn learner(side: Side, rating: u32) -> Learner {
    Learner { side: Some(side), rating: if rating == 0 { Learner::default().rating } else { rating } }
}

/// A square and a `CHESS_PIECE_`.
pub(super) fn placed(placed: Option<Placed>) -> (i32, i32) {
    placed.map_or((CHESS_SQUARE_NONE, CHESS_PIECE_NONE), |it| (it.square.index() as i32, it.piece.kind as i32))
}

/// A text that is too long loses its last sentences.
#[inline(never)]
pub(super) fn text<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    let last_stop = || text.as_bytes()[..SIZE].windows(2).rposition(|pair| matches!(pair, [b'.' | b'!' | b'?', b' ']));
    let fitting = &text.as_bytes()[..if text.len() < SIZE { text.len() } else { last_stop().map_or(0, |at| at + 1) }];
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_text_that_is_too_long_ends_with_a_whole_sentence() {
        let fitted = |text| super::text::<10>(text).map(|byte| byte as u8);
        assert_eq!(&fitted("Yes. Now."), b"Yes. Now.\0");
        assert_eq!(&fitted("Yes. Now. More."), b"Yes. Now.\0");
        assert_eq!(&fitted("Yes. Later."), b"Yes.\0\0\0\0\0\0");
    }
}
