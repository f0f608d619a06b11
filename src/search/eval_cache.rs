//! A cache of static evaluations. Each iteration revisits much of the last one's tree, so about half are hits.

use crate::error::Result;
use crate::memory::{Zeroed, preload};

/// It is separate from the transposition table, so that the search can evaluate while it waits for that table's entry.
pub(super) struct EvalCache {
    /// Each is a key with an evaluation in place of its low 16 bits.
    slots: Zeroed<u64>,
}

impl EvalCache {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        Ok(Self { slots: Zeroed::new(expected_nodes.clamp(1 << 8, 1 << 17).next_power_of_two() as usize)? })
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        preload(&self.slots[self.slot(key)]);
    }

    #[inline(always)]
    pub fn get_or_insert_with(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let slot = self.slot(key);
        let word = &mut self.slots[slot];
        if (*word ^ key) >> 16 != 0 {
            *word = key & !0xFFFF | u64::from(evaluate() as u16);
        }
        (*word as i16).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_evaluated_again_only_once_another_has_taken_its_slot() {
        let (mut eval_cache, key, rival) = (EvalCache::new(1).unwrap(), 1 << 16 | 7, 1 << 63 | 7);
        assert_eq!(eval_cache.get_or_insert_with(key, || -30_000), -30_000);
        assert_eq!(eval_cache.get_or_insert_with(key, || 1), -30_000);
        assert_eq!(eval_cache.get_or_insert_with(rival, || 30_000), 30_000);
        assert_eq!(eval_cache.get_or_insert_with(key, || 2), 2);
    }
}
