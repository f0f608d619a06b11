//! A line of up to [`MAX_PROOF_LENGTH`] moves, held inline so that a reason or a puzzle can be `Copy`.

use std::fmt;
use std::ops::Deref;

use super::material::MAX_PROOF_LENGTH;
use crate::board::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ShortLine {
    len: usize,
    moves: [Move; MAX_PROOF_LENGTH],
}

impl ShortLine {
    /// The line, or as much of it as fits.
    pub fn new(line: &[Move]) -> Self {
        let moves = std::array::from_fn(|ply| line.get(ply).copied().unwrap_or(Move::NONE));
        Self { len: line.len().min(MAX_PROOF_LENGTH), moves }
    }
}

impl Deref for ShortLine {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl fmt::Debug for ShortLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
