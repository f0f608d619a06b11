//! One side's neurons, and the one pass that both updates them and sums their outputs.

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

    /// Becomes `source`, or stays itself if there is none, with a batch of changes. Gives the weighted sums of the
    /// squared activations.
    #[inline(always)]
    pub fn derive(
        &mut self,
        lanes: impl Lanes,
        source: Option<&Self>,
        batch: &Batch,
        view: View,
        outputs: &[Row; 2],
    ) -> Sums {
        // A row of zeros for a missing piece costs less than a mispredicted branch.
        let row = |input: usize| {
            let rows = &CHESS.parameters.inputs[view.zone()];
            let row = &rows[view.turned(input).min(rows.len() - 1)];
            std::hint::select_unpredictable(input < rows.len(), row, &NO_WEIGHTS)
        };
        let rows = [row(batch.gone[0]), row(batch.gone[1]), row(batch.come)];
        // Each call is compiled apart, so that the loop has no branch.
        match source {
            Some(source) => pass(lanes, &mut self.0, Some(&source.0), rows, outputs),
            None => pass(lanes, &mut self.0, None, rows, outputs),
        }
    }
}

#[inline(always)]
fn pass<L: Lanes>(lanes: L, sums: &mut Row, source: Option<&Row>, rows: [&ByteRow; 3], outputs: &[Row; 2]) -> Sums {
    const UNROLLED: usize = 4;
    const { assert!(size_of::<Row>().is_multiple_of(UNROLLED * size_of::<L::Words>())) };
    let (sums, mut totals) = (lanes.words_mut(sums), [lanes.no_totals(); 2]);
    for block in 0..sums.len() / UNROLLED {
        for step in 0..UNROLLED {
            let at = block * UNROLLED + step;
            let word = |row| lanes.words(row)[at];
            let old = source.map_or(sums[at], word);
            let weights = |row| lanes.widen(lanes.bytes(row)[at]);
            let without = lanes.subtract(lanes.subtract(old, weights(rows[0])), weights(rows[1]));
            sums[at] = lanes.add(without, weights(rows[2]));
            let activations = lanes.activate(sums[at]);
            totals[0] = lanes.weigh(totals[0], activations, word(&outputs[0]));
            totals[1] = lanes.weigh(totals[1], activations, word(&outputs[1]));
        }
    }
    [lanes.by_group(totals[0]), lanes.by_group(totals[1])]
}
