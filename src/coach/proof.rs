//! A short line that can be copied.

use std::fmt;
use std::ops::Deref;

use super::payoff::MAX_PROOF_LENGTH;
use crate::board::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Proof {
    len: usize,
    moves: [Move; MAX_PROOF_LENGTH],
}

impl Proof {
    /// The line, or as much of it as fits.
    pub fn new(line: &[Move]) -> Self {
        let moves = std::array::from_fn(|ply| line.get(ply).copied().unwrap_or(Move::NONE));
        Self { len: line.len().min(MAX_PROOF_LENGTH), moves }
    }
}

impl Deref for Proof {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
