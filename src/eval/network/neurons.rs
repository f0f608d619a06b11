//! One side's neurons, and the passes that update them.

use super::changes::Batch;
use super::head::Sums;
use super::lanes::Lanes;
use super::parameters::{ByteRow, CHESS, Row};
use super::shape::{View, WIDTH};

static NO_WEIGHTS: ByteRow = ByteRow([0; WIDTH]);

/// The sums of one view of some pieces.
#[derive(Clone, Copy)]
pub(super) struct Neurons(Row);

impl Neurons {
    pub fn empty() -> Self {
        Self(CHESS.parameters.biases)
    }

    /// Becomes `source`, or stays itself if there is none, with a batch of changes.
    #[inline(always)]
    pub fn shift(&mut self, lanes: impl Lanes, source: Option<&Self>, batch: &Batch<2>, view: View) {
        self.update(
            lanes,
            source,
            batch,
            view,
            #[inline(always)]
            |_, _| (),
        );
    }

    /// As [`Self::shift`], and gives the weighted sums of the squared activations from the same pass.
    #[inline(always)]
    pub fn derive(
        &mut self,
        lanes: impl Lanes,
        source: Option<&Self>,
        batch: &Batch<1>,
        view: View,
        outputs: &[Row; 2],
    ) -> Sums {
        let mut totals = [lanes.no_totals(); 2];
        self.update(
            lanes,
            source,
            batch,
            view,
            #[inline(always)]
            |at, sums| {
                let activations = lanes.activate(sums);
                totals[0] = lanes.weigh(totals[0], activations, lanes.words(&outputs[0])[at]);
                totals[1] = lanes.weigh(totals[1], activations, lanes.words(&outputs[1])[at]);
            },
        );
        [lanes.by_group(totals[0]), lanes.by_group(totals[1])]
    }

    /// Shows `visit` each new vector, with its number.
    #[inline(always)]
    fn update<L: Lanes, const COME: usize>(
        &mut self,
        lanes: L,
        source: Option<&Self>,
        batch: &Batch<COME>,
        view: View,
        visit: impl FnMut(usize, L::Words),
    ) {
        let gone = [weights(batch.gone[0], view), weights(batch.gone[1], view)];
        let come: [_; COME] = std::array::from_fn(
            #[inline(always)]
            |at| weights(batch.come[at], view),
        );
        // Each call is compiled apart, so that the loop has no branch.
        match source {
            Some(source) => pass(lanes, &mut self.0, Some(&source.0), gone, come, visit),
            None => pass(lanes, &mut self.0, None, gone, come, visit),
        }
    }
}

/// A row of zeros for a missing piece costs less than a mispredicted branch.
#[inline(always)]
fn weights(input: usize, view: View) -> &'static ByteRow {
    let rows = &CHESS.parameters.inputs[view.zone()];
    let row = &rows[view.turned(input).min(rows.len() - 1)];
    std::hint::select_unpredictable(input < rows.len(), row, &NO_WEIGHTS)
}

#[inline(always)]
fn pass<L: Lanes, const COME: usize>(
    lanes: L,
    sums: &mut Row,
    source: Option<&Row>,
    gone: [&ByteRow; 2],
    come: [&ByteRow; COME],
    mut visit: impl FnMut(usize, L::Words),
) {
    const UNROLLED: usize = 4;
    const { assert!(size_of::<Row>().is_multiple_of(UNROLLED * size_of::<L::Words>())) };
    let sums = lanes.words_mut(sums);
    for block in 0..sums.len() / UNROLLED {
        for step in 0..UNROLLED {
            let at = block * UNROLLED + step;
            let mut words = source.map_or(sums[at], |row| lanes.words(row)[at]);
            for row in gone {
                words = lanes.subtract(words, lanes.widen(lanes.bytes(row)[at]));
            }
            for row in come {
                words = lanes.add(words, lanes.widen(lanes.bytes(row)[at]));
            }
            sums[at] = words;
            visit(at, words);
        }
    }
}
