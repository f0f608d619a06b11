//! The pieces that differ between two positions, as the network's inputs.

use super::shape::INPUTS;
use crate::board::{Bitboard, Side};
use crate::rules::Position;

/// Four bits for each square: three that count the kinds from 1 as `PNBRQK`, and one for Black.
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

    /// Takes the first of `squares`, and gives its piece's input in White's unmirrored view, or [`INPUTS`] if none is left.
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

/// Two inputs that go, and so many that come. [`INPUTS`] stands for none.
#[derive(Clone, Copy)]
pub(super) struct Batch<const COME: usize> {
    pub gone: [usize; 2],
    pub come: [usize; COME],
}

impl<const COME: usize> Batch<COME> {
    pub const EMPTY: Self = Self { gone: [INPUTS; 2], come: [INPUTS; COME] };
}

/// What is left to do on the way from some pieces to others.
pub(super) struct Changes<'a> {
    old: &'a Pieces,
    new: &'a Pieces,
    gone: Bitboard,
    come: Bitboard,
}

impl<'a> Changes<'a> {
    #[inline(always)]
    pub fn between(old: &'a Pieces, new: &'a Pieces) -> Self {
        let differences = old.differences(new);
        Self { old, new, gone: differences & old.occupied(), come: differences & new.occupied() }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.gone | self.come).is_empty()
    }

    /// Whether no more is left than a move other than castling changes.
    #[inline(always)]
    pub fn is_one_move(&self) -> bool {
        (self.gone.len() <= 2) & !self.come.several()
    }

    #[inline(always)]
    pub fn take<const COME: usize>(&mut self) -> Batch<COME> {
        let Self { old, new, gone, come } = self;
        Batch {
            gone: [old.take(gone), old.take(gone)],
            come: std::array::from_fn(
                #[inline(always)]
                |_| new.take(come),
            ),
        }
    }
}
