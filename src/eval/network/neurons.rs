//! One side's neurons, brought from one position to the next by the pieces that differ.
//!
//! The loops are compiled once for each set of instructions, and are integer arithmetic, so all agree.

use super::parameters::{CHESS, Row};
use super::shape::{INPUT_UNIT, View, WIDTH};
use crate::board::{Bitboard, Side, Square};
use crate::rules::Position;

/// As many neurons as fit in the registers of AVX2.
const STRIP: usize = 192;
const _: () = assert!(WIDTH.is_multiple_of(STRIP), "neurons past the last whole strip would never be updated");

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
    pub fn changes(&self, other: &Self) -> Bitboard {
        (0..4).fold(Bitboard::EMPTY, |changes, plane| changes | (self.0[plane] ^ other.0[plane]))
    }

    #[inline(always)]
    fn occupied(&self) -> Bitboard {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    fn weights(&self, square: Square, view: View) -> &'static Row {
        let [low, middle, high, side] = self.0.map(|plane| (plane.0 >> square.index() & 1) as usize);
        &CHESS.parameters.inputs[view.input(side, low + 2 * middle + 4 * high - 1, square)]
    }
}

/// The sums of one view of some pieces.
#[derive(Clone, Copy)]
pub(super) struct Neurons {
    sums: Row,
    pub pieces: Pieces,
    pub view: View,
}

impl Neurons {
    pub fn empty(view: View) -> Self {
        Self { sums: Row(CHESS.parameters.biases.0.map(i16::from_le)), pieces: Pieces::NONE, view }
    }

    /// Becomes the neurons of `pieces`, in the view of `source`, which is `self` if there is none.
    #[inline(always)]
    pub fn derive(&mut self, source: Option<&Self>, pieces: &Pieces) {
        let (old, view) = source.map_or((self.pieces, self.view), |source| (source.pieces, source.view));
        let changes = old.changes(pieces);
        for strip in 0..WIDTH / STRIP {
            let mut held = source.unwrap_or(self).sums.0.as_chunks::<STRIP>().0[strip];
            for square in changes & old.occupied() {
                let weights = &old.weights(square, view).0.as_chunks::<STRIP>().0[strip];
                for lane in 0..STRIP {
                    held[lane] = held[lane].wrapping_sub(i16::from_le(weights[lane]));
                }
            }
            for square in changes & pieces.occupied() {
                let weights = &pieces.weights(square, view).0.as_chunks::<STRIP>().0[strip];
                for lane in 0..STRIP {
                    held[lane] = held[lane].wrapping_add(i16::from_le(weights[lane]));
                }
            }
            self.sums.0.as_chunks_mut().0[strip] = held;
        }
        (self.pieces, self.view) = (*pieces, view);
    }

    /// The weighted sum of the squared activations.
    #[inline(always)]
    pub fn output(&self, weights: &Row) -> i32 {
        let mut total = 0_i32;
        for lane in 0..WIDTH {
            let activation = self.sums.0[lane].clamp(0, INPUT_UNIT);
            // This order keeps the first product in 16 bits, so that the second is one multiply-add instruction.
            let weighted = activation.wrapping_mul(i16::from_le(weights.0[lane]));
            total = total.wrapping_add(i32::from(weighted) * i32::from(activation));
        }
        total
    }
}
