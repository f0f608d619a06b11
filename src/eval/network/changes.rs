//! The pieces that differ between two positions, as the network's inputs.

use super::shape::INPUTS;
use crate::board::{Bitboard, Side};
use crate::rules::Position;

/// The board as four bit planes. Three spell the piece's kind, counted from 1 in `PNBRQK`, and the fourth marks Black.
#[derive(Clone, Copy)]
pub(super) struct Pieces([Bitboard; 4]);

impl Pieces {
    pub const NONE: Self = Self([Bitboard::EMPTY; 4]);

    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let board = &position.board;
        let kings = position.royals[0].bit() | position.royals[1].bit();
        let bishops = board.diagonals & !board.orthogonals;
        Self([
            board.foot | board.diagonals,
            board.leapers | bishops | kings,
            board.orthogonals | kings,
            board.sides[Side::Black],
        ])
    }

    #[inline(always)]
    pub fn differences(&self, other: &Self) -> Bitboard {
        (0..4).fold(Bitboard::EMPTY, |changes, plane| changes | (self.0[plane] ^ other.0[plane]))
    }

    #[inline(always)]
    fn occupied(&self) -> Bitboard {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// Takes the first of `squares`, and gives its piece's input in White's unmirrored perspective, or [`INPUTS`] if none is left.
    #[inline(always)]
    fn take(&self, squares: &mut Bitboard) -> usize {
        let square = squares.0.trailing_zeros() as usize % 64;
        let bit = |plane: usize| (self.0[plane].0 >> square & 1) as usize;
        let input = (6 * bit(3) + 4 * bit(2) + 2 * bit(1) + bit(0)).wrapping_sub(1) << 6 | square;
        let input = std::hint::select_unpredictable(squares.any(), input, INPUTS);
        squares.0 &= squares.0.wrapping_sub(1);
        input
    }
}

/// Two inputs to remove and `ADDED` inputs to add. [`INPUTS`] fills a slot that is not needed.
#[derive(Clone, Copy)]
pub(super) struct Batch<const ADDED: usize> {
    pub removed: [usize; 2],
    pub added: [usize; ADDED],
}

impl<const ADDED: usize> Batch<ADDED> {
    pub const EMPTY: Self = Self { removed: [INPUTS; 2], added: [INPUTS; ADDED] };
}

/// The pieces that have yet to be removed and added, to get from an old board to a new one.
pub(super) struct Changes<'a> {
    old: &'a Pieces,
    new: &'a Pieces,
    removed: Bitboard,
    added: Bitboard,
}

impl<'a> Changes<'a> {
    #[inline(always)]
    pub fn between(old: &'a Pieces, new: &'a Pieces) -> Self {
        let differences = old.differences(new);
        Self { old, new, removed: differences & old.occupied(), added: differences & new.occupied() }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.removed | self.added).is_empty()
    }

    /// Whether the changes fit one move other than castling: at most two pieces removed, and one added.
    #[inline(always)]
    pub fn is_one_move(&self) -> bool {
        (self.removed.len() <= 2) & !self.added.several()
    }

    #[inline(always)]
    pub fn take<const ADDED: usize>(&mut self) -> Batch<ADDED> {
        let Self { old, new, removed, added } = self;
        let mut batch = Batch { removed: [old.take(removed), old.take(removed)], added: [0; ADDED] };
        for input in &mut batch.added {
            *input = new.take(added);
        }
        batch
    }
}
