//! The network's layout, which the trainer shares.

use crate::board::{Side, Square};
use crate::eval::embedded::{HEADER_BYTES, header};

/// One for each of six kinds, of either side, on each square.
pub const INPUTS: usize = 2 * 6 * 64;
/// King buckets: regions for a perspective's own king, each with its own input weights.
pub const KING_BUCKETS: usize = 4;
/// The neurons of each side's perspective.
pub const WIDTH: usize = 512;
/// The neurons are split into groups, each of which yields two weighted sums. Pair `n` of neurons is in group `n %
/// GROUPS`, which is how a SIMD multiply-add leaves them.
pub const GROUPS: usize = 4;
/// The units of the last layer, which takes the sums of both perspectives.
pub const HEAD_WIDTH: usize = 32;
/// Output buckets: sets of weights after the accumulators, of which the number of pieces picks one.
pub const OUTPUT_BUCKETS: usize = 8;
/// The network knows no position with more.
pub const MAX_PIECES: u32 = 32;
/// A neuron's full activation, and the unit of the input weights.
pub const INPUT_UNIT: i16 = 127;
/// The unit of the output weights.
pub const OUTPUT_UNIT: i16 = 128;
/// No output weight is larger, so that a sum fits in 32 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 255;
/// A weighted sum is shifted right by this many bits before the head takes it.
pub const SUM_SHIFT: u32 = 12;
/// The fixed-point value of 1 after that shift.
pub const SUM_UNIT: i32 = 512;
/// The head takes no larger sum, so that a unit fits in 32 bits.
pub const MAX_SUM: i32 = 32 * SUM_UNIT;
/// A unit's full activation, and the unit of the head's weights.
pub const HEAD_UNIT: i32 = 2048;
/// The centipawns that an output of 1 stands for.
pub const CENTIPAWNS: i32 = 200;
/// What the file begins with.
pub const HEADER: [u8; HEADER_BYTES] = header(
    "evaluation",
    &[
        INPUTS,
        KING_BUCKETS,
        WIDTH,
        OUTPUT_BUCKETS,
        INPUT_UNIT as usize,
        OUTPUT_UNIT as usize,
        CENTIPAWNS as usize,
        GROUPS,
        HEAD_WIDTH,
        HEAD_UNIT as usize,
    ],
);

/// How a side sees the board: from its own first rank, and mirrored so that its king is on files a to d.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Perspective {
    /// The mask to XOR into a square's index.
    flip: u8,
    king_bucket: u8,
}

impl Perspective {
    pub(super) const COUNT: usize = 4 * KING_BUCKETS;
    /// That of White's king on a1.
    pub(super) const FIRST: Self = Self { flip: 0, king_bucket: 0 };

    /// The perspective of the side whose king stands there.
    #[inline(always)]
    pub const fn new(side: Side, king: Square) -> Self {
        let flip = flip_mask(side, king);
        let square = king.index() as u8 ^ flip;
        Self { flip, king_bucket: (square >= 2) as u8 + (square >= 8) as u8 + (square >= 16) as u8 }
    }

    /// 0 with the king on a1 or b1, 1 on c1 or d1, 2 on the second rank, and 3 beyond it.
    #[inline(always)]
    pub const fn king_bucket(self) -> usize {
        self.king_bucket as usize % KING_BUCKETS
    }

    /// The input for a piece. `kind` is its index in `PNBRQK`, and `side` is 0 for White and 1 for Black.
    #[inline(always)]
    pub fn input(self, side: usize, kind: usize, square: Square) -> usize {
        self.oriented((side * 6 + kind) * 64 + square.index())
    }

    /// What an input of White's unmirrored perspective is in this one.
    #[inline(always)]
    pub(super) fn oriented(self, input: usize) -> usize {
        let other_side = if input < INPUTS / 2 { input + INPUTS / 2 } else { input - INPUTS / 2 };
        std::hint::select_unpredictable(self.flip >> 5 == 0, input, other_side) ^ usize::from(self.flip)
    }

    /// A distinct number for each perspective, below [`Self::COUNT`].
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.king_bucket() << 2 | usize::from(self.flip >> 5 << 1 | self.flip & 1)
    }
}

/// The mask to XOR into a square's index for a side's perspective.
#[inline(always)]
pub(in crate::eval) const fn flip_mask(side: Side, royal: Square) -> u8 {
    side as u8 * 56 + (royal.index() as u8 & 4) / 4 * 7
}

/// The output bucket for a position of 2 to [`MAX_PIECES`] pieces.
#[inline(always)]
pub fn bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
