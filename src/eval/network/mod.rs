//! The network that evaluates chess against chess.

mod changes;
mod head;
mod lanes;
mod neurons;
mod parameters;
pub mod shape;
#[cfg(test)]
mod tests;

use changes::{Batch, Changes, Pieces};
use head::Sums;
use lanes::Lanes;
use neurons::Neurons;
use parameters::CHESS;
use shape::{MAX_PIECES, View, bucket};

use crate::board::cpu::{Kernels, dispatch, enabled};
use crate::board::{Army, Side};
use crate::endgames::mop_up::has_bare_royal;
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
        position.armies == [Army::Chess; 2]
            && !has_bare_royal(position)
            && position.board.occupied().len() <= MAX_PIECES
    }

    /// Centipawns from the mover's side, for a position that it knows.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        self.reach(ply);
        dispatch!(position.cpu, |lanes| self.compute(lanes, position, ply))
    }

    /// Brings the ply's neurons to a position that it knows, so that its children are one move away.
    #[inline(always)]
    pub fn prepare_parent(&mut self, position: &Position, ply: usize) {
        self.reach(ply);
        if self.plies[ply + 1].pieces.differences(&Pieces::of(position)).any() {
            dispatch!(position.cpu, |lanes| self.shift(lanes, position, ply));
        }
    }

    #[inline(always)]
    fn reach(&mut self, ply: usize) {
        if self.plies.len() < ply + 2 {
            self.grow_to(ply);
        }
    }

    #[cold]
    fn grow_to(&mut self, ply: usize) {
        let views = [View::FIRST; 2];
        self.plies.resize(ply + 2, Both { neurons: [Neurons::empty(); 2], views, pieces: Pieces::NONE });
    }

    /// Starts from the parent or a sibling, whichever is nearer, or else from the last neurons of the same view.
    #[inline(always)]
    fn shift(&mut self, lanes: impl Lanes, position: &Position, ply: usize) {
        let (pieces, views) = (Pieces::of(position), views(position));
        let [parent, own] = self.plies[ply..].first_chunk_mut().expect("the ply has been reached");
        let distance = |from: &Both| from.pieces.differences(&pieces).len();
        let mut source = (distance(parent) <= distance(own).max(4)).then_some(&*parent);
        let (old_pieces, old_views) = source.map_or((own.pieces, own.views), |source| (source.pieces, source.views));
        let mut changes = Changes::between(&old_pieces, &pieces);
        while source.is_some() || !changes.is_empty() {
            let batch = changes.take();
            for side in Side::ALL {
                own.neurons[side].shift(lanes, source.map(|both| &both.neurons[side]), &batch, views[side]);
            }
            source = None;
        }
        for side in Side::ALL {
            if old_views[side] != views[side] {
                own.neurons[side] = *catch_up(lanes, &mut self.by_view, &pieces, views[side]);
            }
        }
        (own.pieces, own.views) = (pieces, views);
    }

    /// A child of the ply before takes one pass for each view.
    #[inline(always)]
    fn compute(&mut self, lanes: impl Lanes + Kernels, position: &Position, ply: usize) -> i32 {
        let (pieces, views, bucket) = (Pieces::of(position), views(position), bucket(position.board.occupied().len()));
        let is_child = Changes::between(&self.plies[ply].pieces, &pieces).is_one_move();
        if !is_child {
            enabled!(lanes, self.shift(lanes, position, ply));
        }
        let [parent, own] = self.plies[ply..].first_chunk_mut().expect("the ply has been reached");
        let batch = if is_child { Changes::between(&parent.pieces, &pieces).take() } else { Batch::EMPTY };
        let mut totals = [Sums::default(); 2];
        for side in Side::ALL {
            let (source, batch) = match is_child {
                true if parent.views[side] == views[side] => (Some(&parent.neurons[side]), &batch),
                true => (Some(catch_up(lanes, &mut self.by_view, &pieces, views[side])), &Batch::EMPTY),
                false => (None, &batch),
            };
            let outputs = &CHESS.parameters.outputs[bucket][usize::from(side != position.side)];
            totals[side] = own.neurons[side].derive(lanes, source, batch, views[side], outputs);
        }
        (own.pieces, own.views) = (pieces, views);
        CHESS.parameters.heads[bucket].score(lanes, [&totals[position.side], &totals[!position.side]])
    }
}

#[inline(always)]
fn views(position: &Position) -> [View; 2] {
    [View::new(Side::White, position.royals[0]), View::new(Side::Black, position.royals[1])]
}

/// Brings the last neurons of a view to the pieces.
#[inline(always)]
fn catch_up<'a>(lanes: impl Lanes, by_view: &'a mut [(Pieces, Neurons)], pieces: &Pieces, view: View) -> &'a Neurons {
    let (old_pieces, neurons) = &mut by_view[view.index()];
    let mut changes = Changes::between(old_pieces, pieces);
    while !changes.is_empty() {
        neurons.shift(lanes, None, &changes.take(), view);
    }
    *old_pieces = *pieces;
    neurons
}
