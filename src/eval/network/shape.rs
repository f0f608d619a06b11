//! The network's layout, which the trainer shares.

use crate::board::{Side, Square};
use crate::eval::embedded::{HEADER_BYTES, header};

/// One for each of six kinds, of either side, on each square.
pub const INPUTS: usize = 2 * 6 * 64;
/// The places of a view's own king, each of which has input weights of its own.
pub const ZONES: usize = 4;
/// The neurons of each side's view.
pub const WIDTH: usize = 512;
/// Pairs of neurons take turns at the groups, as a vector's multiply-add leaves them. Each group has two sums.
pub const GROUPS: usize = 4;
/// The units of the last layer, which takes the sums of both views.
pub const HEAD_WIDTH: usize = 32;
/// The sets of output weights and the heads, of which the number of pieces picks one.
pub const BUCKETS: usize = 8;
/// The network knows no position with more.
pub const MAX_PIECES: u32 = 32;
/// A neuron's full activation, and the unit of the input weights.
pub const INPUT_UNIT: i16 = 127;
/// The unit of the output weights.
pub const OUTPUT_UNIT: i16 = 128;
/// No output weight is larger, so that a sum fits in 32 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 255;
/// A sum loses so many bits on its way to the head.
pub const SUM_SHIFT: u32 = 12;
/// What is then 1.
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
        ZONES,
        WIDTH,
        BUCKETS,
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
pub struct View {
    /// What to flip in a square's index.
    turn: u8,
    zone: u8,
}

impl View {
    pub(super) const COUNT: usize = 4 * ZONES;
    /// That of White's king on a1.
    pub(super) const FIRST: Self = Self { turn: 0, zone: 0 };

    /// The view of the side whose king stands there.
    #[inline(always)]
    pub fn new(side: Side, king: Square) -> Self {
        let turn = turn_of(side, king);
        let square = king.index() as u8 ^ turn;
        Self { turn, zone: u8::from(square >= 2) + u8::from(square >= 8) + u8::from(square >= 16) }
    }

    /// 0 with the king on a1 or b1, 1 on c1 or d1, 2 on the second rank, and 3 beyond it.
    #[inline(always)]
    pub fn zone(self) -> usize {
        usize::from(self.zone) % ZONES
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
        std::hint::select_unpredictable(self.turn >> 5 == 0, input, other_side) ^ usize::from(self.turn)
    }

    /// A number of its own, under [`Self::COUNT`].
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.zone() << 2 | usize::from(self.turn >> 5 << 1 | self.turn & 1)
    }
}

/// What a side's view flips in a square's index.
#[inline(always)]
pub(in crate::eval) fn turn_of(side: Side, royal: Square) -> u8 {
    side as u8 * 56 + (royal.index() as u8 & 4) / 4 * 7
}

/// The bucket for a position of 2 to [`MAX_PIECES`] pieces.
#[inline(always)]
pub fn bucket(pieces: u32) -> usize {
    (pieces as usize - 1) / 4
}
