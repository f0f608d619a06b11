//! The network's layout, which the trainer shares.

use crate::board::{Side, Square};
use crate::eval::embedded::{HEADER_BYTES, header};

/// One for each of six kinds, of either side, on each square.
pub const INPUTS: usize = 2 * 6 * 64;
/// The neurons of each side's view.
pub const WIDTH: usize = 384;
/// The output layers, of which the number of pieces picks one.
pub const BUCKETS: usize = 8;
/// The network knows no position with more.
pub const MAX_PIECES: u32 = 32;
/// A neuron's full activation, and the unit of the input weights.
pub const INPUT_UNIT: i16 = 255;
/// The unit of the output weights.
pub const OUTPUT_UNIT: i16 = 64;
/// An output weight times an activation must fit in 16 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;
/// The centipawns that an output of 1 stands for.
pub const CENTIPAWNS: i32 = 200;
/// What the file begins with.
pub const HEADER: [u8; HEADER_BYTES] =
    header("evaluation", &[INPUTS, WIDTH, BUCKETS, INPUT_UNIT as usize, OUTPUT_UNIT as usize, CENTIPAWNS as usize]);

/// How a side sees the board: from its own first rank, and mirrored so that its king is on files a to d.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View(usize);

impl View {
    pub(super) const ALL: [Self; 4] = [Self(0), Self(7), Self(56), Self(63)];

    /// The view of the side whose king stands there.
    #[inline(always)]
    pub fn new(side: Side, king: Square) -> Self {
        Self(side as usize * 56 + (king.index() & 4) / 4 * 7)
    }

    /// The input for a piece. `kind` is its index in `PNBRQK`, and `side` is 0 for White and 1 for Black.
    #[inline(always)]
    pub fn input(self, side: usize, kind: usize, square: Square) -> usize {
        self.turned((side * 6 + kind) * 64 + square.index())
    }

    /// What an input of White's unmirrored view is in this one.
    #[inline(always)]
    pub(super) fn turned(self, input: usize) -> usize {
        let other_side = if input < INPUTS / 2 { input + INPUTS / 2 } else { input - INPUTS / 2 };
        std::hint::select_unpredictable(self.0 >> 5 == 0, input, other_side) ^ self.0
    }

    /// Its place in [`Self::ALL`].
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 >> 5 << 1 | self.0 & 1
    }
}

/// The output layer for a position of 2 to [`MAX_PIECES`] pieces.
#[inline(always)]
pub fn bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
