//! Learns by how much the evaluation has been wrong in positions that share a feature, and makes up for it.

use super::constants as tuned;
use super::history::nudge;
use super::ply::{FEATURES, Ply};
use crate::error::Result;
use crate::memory::{Zeroed, prefetch};

const LIMIT: i32 = 1024;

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

    #[inline(always)]
    fn slots(&self, ply: &Ply) -> [usize; FEATURES] {
        std::array::from_fn(|feature| usize::from(ply.features[feature]) & (self.errors.len() - 1))
    }

    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) {
        for slot in self.slots(ply) {
            prefetch(&self.errors[slot]);
        }
    }

    /// What to add to the evaluation.
    #[inline(always)]
    pub fn centipawns(&self, ply: &Ply) -> i32 {
        let weights = [
            tuned::formation_correction(),
            tuned::pieces_correction(),
            tuned::pieces_correction(),
            tuned::moves_correction(),
            tuned::earlier_moves_correction(),
        ];
        let (slots, mut total) = (self.slots(ply), 0);
        for feature in 0..FEATURES {
            total += i32::from(self.errors[slots[feature]][ply.position.side]) * weights[feature];
        }
        total / LIMIT
    }

    /// Notes that a search of `depth` found the corrected evaluation too low by `error`.
    pub fn learn(&mut self, ply: &Ply, depth: i32, error: i32) {
        let bonus = (error * depth * tuned::correction_rate() / 64).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in self.slots(ply) {
            nudge(&mut self.errors[slot][ply.position.side], bonus, LIMIT);
        }
    }
}
