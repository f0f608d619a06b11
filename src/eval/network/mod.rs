//! The network that evaluates chess against chess.

mod changes;
mod head;
mod lanes;
mod neurons;
mod parameters;
pub mod shape;
#[cfg(test)]
mod tests;

use changes::{Changes, Pieces};
use head::Sums;
use lanes::Lanes;
use neurons::Neurons;
use parameters::{CHESS, Row};
use shape::{MAX_PIECES, View, bucket};

use crate::board::cpu::dispatch;
use crate::board::{Army, Side};
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::Position;

/// The neurons that were last computed at each ply. Each knows its pieces, so none is ever stale, only further away.
pub(super) struct Network {
    /// The first is the root's parent, and stays empty.
    plies: Vec<Both>,
    /// The last neurons that had to be brought to each view.
    by_view: Vec<(Pieces, Neurons)>,
}

/// White's and Black's neurons for the same pieces.
#[derive(Clone, Copy)]
struct Both {
    neurons: [Neurons; 2],
    views: [View; 2],
    pieces: Pieces,
}

impl Network {
    pub fn new(plies: usize) -> Result<Self> {
        let mut by_view = reserved(View::COUNT)?;
        by_view.resize(View::COUNT, (Pieces::NONE, Neurons::empty()));
        Ok(Self { plies: reserved(plies + 1)?, by_view })
    }

    /// Against a bare king the classical terms show the way to the mate, where the network sees only a won game.
    #[inline(always)]
    pub fn knows(position: &Position) -> bool {
        let [white, black] = position.board.sides;
        position.armies == [Army::Chess; 2] && white.several() && black.several() && (white | black).len() <= MAX_PIECES
    }

    /// Centipawns from the mover's side, for a position that it knows.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        if self.plies.len() < ply + 2 {
            self.reach(ply);
        }
        dispatch!(position.cpu, |lanes| self.compute(lanes, position, ply))
    }

    #[cold]
    fn reach(&mut self, ply: usize) {
        let views = [View::FIRST; 2];
        self.plies.resize(ply + 2, Both { neurons: [Neurons::empty(); 2], views, pieces: Pieces::NONE });
    }

    /// Starts from the parent or a sibling, whichever is nearer, or else from the last neurons of the same view.
    #[inline(always)]
    fn compute(&mut self, lanes: impl Lanes, position: &Position, ply: usize) -> i32 {
        let (pieces, bucket) = (Pieces::of(position), bucket(position.board.occupied().len()));
        let views = Side::ALL.map(|side| View::new(side, position.royals[side]));
        let outputs = |side: Side| &CHESS.parameters.outputs[bucket][usize::from(side != position.side)];
        let [parent, own] = self.plies[ply..].first_chunk_mut().expect("the ply has been reached");
        let distance = |from: &Both| from.pieces.differences(&pieces).len();
        let source = (distance(parent) <= distance(own).max(4)).then_some(&*parent);
        let (old_pieces, old_views) = source.map_or((own.pieces, own.views), |source| (source.pieces, source.views));

        let (mut changes, mut totals) = (Changes::between(&old_pieces, &pieces), [Sums::default(); 2]);
        let mut from = source;
        loop {
            let batch = changes.take();
            for side in Side::ALL {
                let from = from.map(|both| &both.neurons[side]);
                totals[side] = own.neurons[side].derive(lanes, from, &batch, views[side], outputs(side));
            }
            if changes.is_empty() {
                break;
            }
            from = None;
        }
        for side in Side::ALL {
            if old_views[side] != views[side] {
                let last = &mut self.by_view[views[side].index()];
                totals[side] = catch_up(lanes, last, &pieces, views[side], outputs(side));
                own.neurons[side] = last.1;
            }
        }
        (own.pieces, own.views) = (pieces, views);
        CHESS.parameters.heads[bucket].score(lanes, [&totals[position.side], &totals[!position.side]])
    }
}

#[inline(always)]
fn catch_up(
    lanes: impl Lanes,
    (old_pieces, neurons): &mut (Pieces, Neurons),
    pieces: &Pieces,
    view: View,
    outputs: &[Row; 2],
) -> Sums {
    let mut changes = Changes::between(old_pieces, pieces);
    loop {
        let total = neurons.derive(lanes, None, &changes.take(), view, outputs);
        if changes.is_empty() {
            *old_pieces = *pieces;
            return total;
        }
    }
}
