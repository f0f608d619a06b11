//! The board.

pub(super) mod squares;
pub(super) mod pieces;
