//! Learns by how much the evaluation has been wrong in positions that share a feature, and makes up for it.

use super::constants as tuned;
use super::history::nudge;
use super::ply::Ply;
use crate::board::Side;
use crate::error::Result;
use crate::memory::{Zeroed, prefetch};
use crate::rules::mix;

const LIMIT: i32 = 1024;
const FEATURES: usize = 5;

pub(super) struct Correction {
    /// One hash table for all the features, with a value for each side to move.
    errors: Zeroed<[i16; 2]>,
}

impl Correction {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        Ok(Self { errors: Zeroed::new(expected_nodes.clamp(1 << 10, 1 << 16).next_power_of_two() as usize)? })
    }

    pub fn clear(&mut self) {
        self.errors.fill([0; 2]);
    }

    /// The foot soldiers' formation, each side's other pieces, and the last move with each of the two before it.
    #[inline(always)]
    fn slots(&self, ply: &Ply) -> [usize; FEATURES] {
        let board = &ply.position.board;
        let pieces = |side: Side| {
            let own = board.sides[side] & !board.foot;
            mix(9 + side as u64, own.0, (own & board.diagonals).0 ^ (own & board.orthogonals).0.rotate_left(29))
        };
        let moves = mix(11, ply.recent[0].into(), ply.recent[1].into());
        let earlier_moves = mix(12, ply.recent[0].into(), ply.recent[2].into());
        [ply.formation_key(), pieces(Side::White), pieces(Side::Black), moves, earlier_moves]
            .map(|key| (key >> 24) as usize & (self.errors.len() - 1))
    }

    /// Finds a position's slots, and starts to fetch them while it is evaluated.
    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) -> [usize; FEATURES] {
        let slots = self.slots(ply);
        for slot in slots {
            prefetch(&self.errors[slot]);
        }
        slots
    }

    /// What to add to the evaluation of the position that has these slots.
    #[inline(always)]
    pub fn centipawns(&self, slots: [usize; FEATURES], mover: Side) -> i32 {
        let weights = [
            tuned::formation_correction(),
            tuned::pieces_correction(),
            tuned::pieces_correction(),
            tuned::moves_correction(),
            tuned::earlier_moves_correction(),
        ];
        let weighted = |(slot, weight): (usize, i32)| i32::from(self.errors[slot][mover]) * weight;
        slots.into_iter().zip(weights).map(weighted).sum::<i32>() / LIMIT
    }

    /// Notes that a search of `depth` found the corrected evaluation too low by `error`.
    pub fn learn(&mut self, ply: &Ply, depth: i32, error: i32) {
        let bonus = (error * depth * tuned::correction_rate() / 64).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in self.slots(ply) {
            nudge(&mut self.errors[slot][ply.position.side], bonus, LIMIT);
        }
    }
}
