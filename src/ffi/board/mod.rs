//! Squares and pieces.

pub(super) mod pieces;
pub(super) mod squares;
