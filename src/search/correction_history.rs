//! Correction history: learns how far the static evaluation has been from the search's score in positions that share a
//! key, such as the pawn structure, and adjusts later evaluations by that.

use super::constants as tuned;
use super::history::apply_gravity;
use super::ply::{CORRECTION_KEYS, Ply};
use crate::error::Result;
use crate::memory::{Zeroed, preload};

const LIMIT: i32 = 1024;

pub(super) struct CorrectionHistory {
    /// One hash table for all kinds of key, with a value for each side to move.
    errors: Zeroed<[i16; 2]>,
}

impl CorrectionHistory {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        Ok(Self { errors: Zeroed::new(expected_nodes.clamp(1 << 10, 1 << 16).next_power_of_two() as usize)? })
    }

    pub fn clear(&mut self) {
        self.errors.fill([0; 2]);
    }

    #[inline(always)]
    fn slots(&self, ply: &Ply) -> [usize; CORRECTION_KEYS] {
        std::array::from_fn(|key| usize::from(ply.correction_keys[key]) & (self.errors.len() - 1))
    }

    #[inline(always)]
    pub fn prefetch(&self, ply: &Ply) {
        for slot in self.slots(ply) {
            preload(&self.errors[slot]);
        }
    }

    /// What to add to the evaluation.
    #[inline(always)]
    pub fn centipawns(&self, ply: &Ply) -> i32 {
        let weights = [
            tuned::pawn_correction(),
            tuned::non_pawn_correction(),
            tuned::non_pawn_correction(),
            tuned::countermove_correction(),
            tuned::follow_up_correction(),
        ];
        let (slots, mut total) = (self.slots(ply), 0);
        for key in 0..CORRECTION_KEYS {
            total += i32::from(self.errors[slots[key]][ply.position.side]) * weights[key];
        }
        total / LIMIT
    }

    /// Records that a search of `depth` scored `error` centipawns above the corrected evaluation.
    pub fn learn(&mut self, ply: &Ply, depth: i32, error: i32) {
        let bonus = (error * depth * tuned::correction_rate() / 64).clamp(-LIMIT / 4, LIMIT / 4);
        for slot in self.slots(ply) {
            apply_gravity(&mut self.errors[slot][ply.position.side], bonus, LIMIT);
        }
    }
}
