//! The accumulator: the first layer's sums for one perspective, and their incremental update.

use super::changes::Batch;
use super::head::Sums;
use super::lanes::Lanes;
use super::parameters::{CHESS, weights};
use super::row::{ByteRow, Row};
use super::shape::Perspective;

/// Each neuron's bias, plus the weights of all the pieces.
#[derive(Clone, Copy)]
pub(super) struct Accumulator(Row);

impl Accumulator {
    pub fn empty() -> Self {
        Self(CHESS.biases)
    }

    /// Applies a batch of changes to `source`, or to itself if there is none, and keeps the result.
    #[inline(always)]
    pub fn update(&mut self, lanes: impl Lanes, source: Option<&Self>, batch: &Batch<2>, perspective: Perspective) {
        self.apply(
            lanes,
            source,
            batch,
            perspective,
            #[inline(always)]
            |_, _| (),
        );
    }

    /// As [`Self::update`], and in the same loop activates the neurons (SCReLU) and weighs them by `outputs`.
    #[inline(always)]
    pub fn update_and_sum(
        &mut self,
        lanes: impl Lanes,
        source: Option<&Self>,
        batch: &Batch<1>,
        perspective: Perspective,
        outputs: &[Row; 2],
    ) -> Sums {
        let mut totals = [lanes.no_totals(); 2];
        self.apply(
            lanes,
            source,
            batch,
            perspective,
            #[inline(always)]
            |at, sums| {
                let activations = lanes.activate(sums);
                totals[0] = lanes.weigh(totals[0], activations, lanes.words(&outputs[0])[at]);
                totals[1] = lanes.weigh(totals[1], activations, lanes.words(&outputs[1])[at]);
            },
        );
        [lanes.by_group(totals[0]), lanes.by_group(totals[1])]
    }

    /// Calls `visit` with each updated vector and its index.
    #[inline(always)]
    fn apply<L: Lanes, const ADDED: usize>(
        &mut self,
        lanes: L,
        source: Option<&Self>,
        batch: &Batch<ADDED>,
        perspective: Perspective,
        visit: impl FnMut(usize, L::Words),
    ) {
        let removed = [weights(batch.removed[0], perspective), weights(batch.removed[1], perspective)];
        let mut added = [removed[0]; ADDED];
        for (row, input) in added.iter_mut().zip(batch.added) {
            *row = weights(input, perspective);
        }
        // Two calls, so that each is compiled without a branch on `source` in its loop.
        match source {
            Some(source) => update_row(lanes, &mut self.0, Some(&source.0), removed, added, visit),
            None => update_row(lanes, &mut self.0, None, removed, added, visit),
        }
    }
}

#[inline(always)]
fn update_row<L: Lanes, const ADDED: usize>(
    lanes: L,
    sums: &mut Row,
    source: Option<&Row>,
    removed: [&ByteRow; 2],
    added: [&ByteRow; ADDED],
    mut visit: impl FnMut(usize, L::Words),
) {
    const UNROLLED: usize = 4;
    const { assert!(size_of::<Row>().is_multiple_of(UNROLLED * size_of::<L::Words>())) };
    let sums = lanes.words_mut(sums);
    for block in 0..sums.len() / UNROLLED {
        for step in 0..UNROLLED {
            let at = block * UNROLLED + step;
            let mut words = source.map_or(sums[at], |row| lanes.words(row)[at]);
            for row in removed {
                words = lanes.subtract(words, lanes.widen(lanes.bytes(row)[at]));
            }
            for row in added {
                words = lanes.add(words, lanes.widen(lanes.bytes(row)[at]));
            }
            sums[at] = words;
            visit(at, words);
        }
    }
}
