//! A player's luck in one position.

use crate::rules::{Position, mix};

/// What the dice are thrown for. Each purpose has luck of its own.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Move,
    Manners,
}

pub(super) struct Dice {
    seed: u64,
    throws: u64,
}

impl Dice {
    /// The count of plies is part of it, so that a position that comes again is not played the same way again.
    pub fn new(seed: u64, position: &Position, purpose: Purpose) -> Self {
        let moment = mix(12, position.key(), position.plies().into());
        Self { seed: mix(13, mix(14, seed, purpose as u64), moment), throws: 0 }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.throws += 1;
        (mix(16, mix(15, self.seed, self.throws), self.seed) % u64::from(bound)) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }
}
