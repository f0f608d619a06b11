//! A principal variation (PV): a line of best play, of bounded length so that it needs no allocation.

use crate::board::Move;

/// The most moves that a reported line has. A longer one is cut there.
pub const MAX_LINE_LENGTH: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Line {
    len: usize,
    moves: [Move; MAX_LINE_LENGTH],
}

impl Line {
    pub const EMPTY: Self = Self { len: 0, moves: [Move::NONE; MAX_LINE_LENGTH] };

    /// The moves, or as many as fit.
    pub fn of(line: &[Move]) -> Self {
        let moves = std::array::from_fn(|ply| line.get(ply).copied().unwrap_or(Move::NONE));
        Self { len: line.len().min(MAX_LINE_LENGTH), moves }
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub fn set(&mut self, first: Move, rest: &Self) {
        self.len = (rest.len + 1).min(MAX_LINE_LENGTH);
        self.moves[0] = first;
        self.moves[1..self.len].copy_from_slice(&rest.moves[..self.len - 1]);
    }
}

impl std::ops::Deref for Line {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Line {}

impl std::fmt::Debug for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(f)
    }
}
