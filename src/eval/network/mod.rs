//! The NNUE (efficiently updatable neural network) that evaluates chess against chess.
//!
//! Its first layer is kept in an accumulator for each side's perspective, which is updated by the pieces that moved.
//! `docs/maintainers/models.md` gives the architecture.

mod accumulator;
mod changes;
mod head;
mod lanes;
mod parameters;
mod row;
pub mod shape;
#[cfg(test)]
mod tests;

use accumulator::Accumulator;
use changes::{Batch, Changes, Pieces};
use head::Sums;
use lanes::Lanes;
use parameters::CHESS;
use shape::{MAX_PIECES, Perspective, bucket};

use crate::board::cpu::dispatch;
use crate::board::{Army, Side};
use crate::endgames::mop_up::has_bare_royal;
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::Position;

/// The accumulator stack. Each entry records the pieces that it was computed for, so it can be updated to any position,
/// and nothing needs to be undone or marked stale when the search backs up.
pub(super) struct Network {
    /// The entry of ply `n` is at `n + 1`. The first stands for the root's parent, and stays an empty board.
    plies: Vec<AccumulatorPair>,
    /// The last accumulator that was refreshed for each perspective (a "Finny table"). A king move that changes the
    /// perspective starts from it, and not from an empty board.
    refresh_cache: Vec<(Pieces, Accumulator)>,
}

/// White's and Black's accumulators for the same pieces.
#[derive(Clone, Copy)]
struct AccumulatorPair {
    accumulators: [Accumulator; 2],
    perspectives: [Perspective; 2],
    pieces: Pieces,
}

impl Network {
    pub fn new(plies: usize) -> Result<Self> {
        let mut refresh_cache = reserved(Perspective::COUNT)?;
        refresh_cache.resize(Perspective::COUNT, (Pieces::NONE, Accumulator::empty()));
        Ok(Self { plies: reserved(plies + 1)?, refresh_cache })
    }

    /// Whether the network is used for the position. Against a bare king it would see only a won game, while the
    /// classical terms show the way to the mate.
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

    /// Updates the ply's accumulators to a position that it knows, so that each child needs only one move's update.
    #[inline(always)]
    pub fn prepare_parent(&mut self, position: &Position, ply: usize) {
        self.reach(ply);
        if self.plies[ply + 1].pieces.differences(&Pieces::of(position)).any() {
            self.update_to(position, ply);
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
        let perspectives = [Perspective::FIRST; 2];
        self.plies.resize(
            ply + 2,
            AccumulatorPair { accumulators: [Accumulator::empty(); 2], perspectives, pieces: Pieces::NONE },
        );
    }

    #[inline(never)]
    fn update_to(&mut self, position: &Position, ply: usize) {
        dispatch!(position.cpu, |lanes| self.update(lanes, position, ply));
    }

    /// Updates the ply's accumulators, from the parent's or from their own last state, whichever differs less. A side
    /// whose perspective has changed is refreshed.
    #[inline(always)]
    fn update(&mut self, lanes: impl Lanes, position: &Position, ply: usize) {
        let (pieces, perspectives) = (Pieces::of(position), perspectives(position));
        let [parent, own] = self.plies[ply..].first_chunk_mut().expect("the ply has been reached");
        let distance = |from: &AccumulatorPair| from.pieces.differences(&pieces).len();
        let mut source = (distance(parent) <= distance(own).max(4)).then_some(&*parent);
        let (old_pieces, old_perspectives) =
            source.map_or((own.pieces, own.perspectives), |source| (source.pieces, source.perspectives));
        let mut changes = Changes::between(&old_pieces, &pieces);
        while source.is_some() || !changes.is_empty() {
            let batch = changes.take();
            for side in Side::ALL {
                own.accumulators[side].update(
                    lanes,
                    source.map(|pair| &pair.accumulators[side]),
                    &batch,
                    perspectives[side],
                );
            }
            source = None;
        }
        for side in Side::ALL {
            if old_perspectives[side] != perspectives[side] {
                own.accumulators[side] = *refresh(lanes, &mut self.refresh_cache, &pieces, perspectives[side]);
            }
        }
        (own.pieces, own.perspectives) = (pieces, perspectives);
    }

    /// The forward pass. If the position is one move from its parent, the update and the sums share one loop.
    #[inline(always)]
    fn compute(&mut self, lanes: impl Lanes, position: &Position, ply: usize) -> i32 {
        let (pieces, perspectives, bucket) =
            (Pieces::of(position), perspectives(position), bucket(position.board.occupied().len()));
        let is_child = Changes::between(&self.plies[ply].pieces, &pieces).is_one_move();
        if !is_child {
            self.update_to(position, ply);
        }
        let [parent, own] = self.plies[ply..].first_chunk_mut().expect("the ply has been reached");
        let batch = if is_child { Changes::between(&parent.pieces, &pieces).take() } else { Batch::EMPTY };
        let mut totals = [Sums::default(); 2];
        for side in Side::ALL {
            let (source, batch) = match is_child {
                true if parent.perspectives[side] == perspectives[side] => (Some(&parent.accumulators[side]), &batch),
                true => (Some(refresh(lanes, &mut self.refresh_cache, &pieces, perspectives[side])), &Batch::EMPTY),
                false => (None, &batch),
            };
            let outputs = &CHESS.outputs[bucket][usize::from(side != position.side)];
            totals[side] = own.accumulators[side].update_and_sum(lanes, source, batch, perspectives[side], outputs);
        }
        (own.pieces, own.perspectives) = (pieces, perspectives);
        CHESS.heads[bucket].score(lanes, [&totals[position.side], &totals[!position.side]])
    }
}

#[inline(always)]
fn perspectives(position: &Position) -> [Perspective; 2] {
    [Perspective::new(Side::White, position.royals[0]), Perspective::new(Side::Black, position.royals[1])]
}

/// Updates a perspective's cached accumulator to these pieces.
#[inline(always)]
fn refresh<'a>(
    lanes: impl Lanes,
    refresh_cache: &'a mut [(Pieces, Accumulator)],
    pieces: &Pieces,
    perspective: Perspective,
) -> &'a Accumulator {
    let (old_pieces, accumulator) = &mut refresh_cache[perspective.index()];
    let mut changes = Changes::between(old_pieces, pieces);
    while !changes.is_empty() {
        accumulator.update(lanes, None, &changes.take(), perspective);
    }
    *old_pieces = *pieces;
    accumulator
}
