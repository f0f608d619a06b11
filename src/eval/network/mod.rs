//! The network that evaluates chess against chess.

mod neurons;
mod parameters;
pub mod shape;
#[cfg(test)]
mod tests;

use neurons::{Neurons, Pieces};
use parameters::CHESS;
use shape::{CENTIPAWNS, INPUT_UNIT, MAX_PIECES, OUTPUT_UNIT, View, bucket};

use crate::board::cpu::dispatch;
use crate::board::{Army, Side};
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::Position;

/// The neurons that were last computed at each ply. Each knows its pieces, so none is ever stale, only further away.
pub(super) struct Network {
    /// For each side: its neurons in each of the four views, then those of each ply.
    neurons: [Vec<Neurons>; 2],
}

const VIEWS: usize = 4;

impl Network {
    pub fn new(plies: usize) -> Result<Self> {
        let side = || -> Result<_> {
            let mut neurons = reserved(VIEWS + plies)?;
            neurons.extend(View::ALL.map(Neurons::empty));
            Ok(neurons)
        };
        Ok(Self { neurons: [side()?, side()?] })
    }

    /// Against a bare king the classical terms show the way to the mate, where the network sees only a won game.
    #[inline(always)]
    pub fn knows(position: &Position) -> bool {
        let counts = position.board.sides.map(|pieces| pieces.len());
        position.armies == [Army::Chess; 2] && counts[0].min(counts[1]) > 1 && counts[0] + counts[1] <= MAX_PIECES
    }

    /// Centipawns from the mover's side, for a position that it knows.
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        dispatch!(position.cpu, |_kernels| self.compute(position, VIEWS + ply))
    }

    #[inline(always)]
    fn compute(&mut self, position: &Position, slot: usize) -> i32 {
        let (pieces, layer) = (Pieces::of(position), bucket(position.board.occupied().len()));
        let mut total = 0;
        for side in Side::ALL {
            let neurons = &mut self.neurons[side];
            update(neurons, slot, View::new(side, position.royals[side]), &pieces);
            total +=
                i64::from(neurons[slot].output(&CHESS.parameters.outputs[layer][usize::from(side != position.side)]));
        }
        let unit = i64::from(INPUT_UNIT).pow(2) * i64::from(OUTPUT_UNIT);
        (total * i64::from(CENTIPAWNS) / unit) as i32 + i32::from(i16::from_le(CHESS.parameters.output_biases[layer]))
    }
}

/// Starts from the parent or a sibling, whichever is nearer, or else from the last neurons of the same view.
#[inline(always)]
fn update(neurons: &mut Vec<Neurons>, slot: usize, view: View, pieces: &Pieces) {
    while neurons.len() <= slot {
        neurons.push(Neurons::empty(view));
    }
    let (earlier, rest) = neurons.split_at_mut(slot);
    let distance = |from: &Neurons| if from.view == view { from.pieces.changes(pieces).len() } else { u32::MAX };
    let (from_parent, from_sibling) = (distance(&earlier[slot - 1]), distance(&rest[0]));
    let source = if from_parent.min(from_sibling) == u32::MAX {
        earlier[view.index()].derive(None, pieces);
        Some(&earlier[view.index()])
    } else {
        (from_parent <= from_sibling).then(|| &earlier[slot - 1])
    };
    rest[0].derive(source, pieces);
}
