//! The evaluations of recent positions. Each iteration walks much of the last one's tree, so about half come again.

use crate::error::Result;
use crate::memory::{Zeroed, prefetch};

/// Apart from the table, since a miss must be known before the table's entry has come from memory.
pub(super) struct Recall {
    /// Each is a key with an evaluation in place of its low 16 bits.
    slots: Zeroed<u64>,
}

impl Recall {
    pub fn new(expected_nodes: u64) -> Result<Self> {
        Ok(Self { slots: Zeroed::new(expected_nodes.clamp(1 << 8, 1 << 17).next_power_of_two() as usize)? })
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.slots[self.slot(key)]);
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
        let (mut recall, key, rival) = (Recall::new(1).unwrap(), 1 << 16 | 7, 1 << 63 | 7);
        assert_eq!(recall.get_or_insert_with(key, || -30_000), -30_000);
        assert_eq!(recall.get_or_insert_with(key, || 1), -30_000);
        assert_eq!(recall.get_or_insert_with(rival, || 30_000), 30_000);
        assert_eq!(recall.get_or_insert_with(key, || 2), 2);
    }
}
