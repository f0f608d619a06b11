//! The small hidden layer after the accumulators, which turns their 16 weighted sums into a score.
//!
//! It lets one sum scale another, as a drawish ending scales a lead, which a linear output cannot do.

use super::lanes::Lanes;
use super::row::Row;
use super::shape::{CENTIPAWNS, GROUPS, HEAD_UNIT, HEAD_WIDTH, MAX_SUM, SUM_SHIFT, SUM_UNIT};

/// A perspective's two sums of each group. The first is also a part of the score.
pub(super) type Sums = [[i32; GROUPS]; 2];

#[repr(C, align(64))]
pub(super) struct Head {
    /// By perspective, group and unit. A group's two are side by side, as a multiply-add instruction takes them.
    pub weights: Row,
    pub biases: [i16; HEAD_WIDTH],
    pub outputs: [i16; HEAD_WIDTH],
    /// All but the first are padding.
    pub output_bias: [i16; HEAD_WIDTH],
}

impl Head {
    /// Centipawns from the sums of the mover's perspective and of the other's.
    #[inline(always)]
    pub fn score<L: Lanes>(&self, lanes: L, perspectives: [&Sums; 2]) -> i32 {
        const { assert!(size_of::<Row>() == 2 * GROUPS * HEAD_WIDTH * size_of::<[i16; 2]>()) };
        let (mut pairs, mut direct) = ([0; 2 * GROUPS], 0);
        for (sums, pairs) in perspectives.into_iter().zip(pairs.as_chunks_mut::<GROUPS>().0) {
            for group in 0..GROUPS {
                let narrow = |sums: &[i32; GROUPS]| (sums[group] >> SUM_SHIFT).clamp(-MAX_SUM, MAX_SUM);
                direct += narrow(&sums[0]);
                pairs[group] = narrow(&sums[0]) & 0xFFFF | narrow(&sums[1]) << 16;
            }
        }
        let (weights, mut units) = (lanes.words(&self.weights), [0; HEAD_WIDTH]);
        let vectors = weights.len() / pairs.len();
        for (vector, units) in units.chunks_exact_mut(HEAD_WIDTH / vectors).enumerate() {
            let mut totals = lanes.no_totals();
            for (at, &pair) in pairs.iter().enumerate() {
                totals = lanes.weigh(totals, lanes.repeat(pair), weights[at * vectors + vector]);
            }
            units.copy_from_slice(lanes.integers(&lanes.by_pair(totals)));
        }
        let wide = |word: i16| i32::from(i16::from_le(word));
        let unit_output = |at: usize| {
            let activation = ((units[at] >> SUM_UNIT.ilog2()) + wide(self.biases[at])).clamp(0, HEAD_UNIT);
            ((activation * activation) >> HEAD_UNIT.ilog2()) * wide(self.outputs[at])
        };
        let hidden = (0..HEAD_WIDTH).map(unit_output).sum::<i32>() / HEAD_UNIT;
        (direct * (HEAD_UNIT / SUM_UNIT) + hidden + wide(self.output_bias[0])) * CENTIPAWNS / HEAD_UNIT
    }
}
