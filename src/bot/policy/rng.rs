//! A rated player's random numbers. They are hashes of its seed and the position, so nothing is kept between moves.

use crate::rules::{Position, mix};

/// What the numbers are for. Each purpose gets a stream of its own.
#[derive(Clone, Copy)]
pub(in crate::bot) enum Purpose {
    Move,
    Thinking,
    Resigning,
    Pace,
}

pub(in crate::bot) struct Rng {
    seed: u64,
    counter: u64,
}

impl Rng {
    /// The move number is hashed in too, so that a repeated position does not always get the same move.
    pub fn new(seed: u64, position: &Position, purpose: Purpose) -> Self {
        Self::lasting(seed, purpose, mix(12, position.key(), position.plies().into()))
    }

    /// Numbers that are the same in every position, for as long as `period` is.
    pub fn lasting(seed: u64, purpose: Purpose, period: u64) -> Self {
        Self { seed: mix(13, mix(14, seed, purpose as u64), period), counter: 0 }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.counter += 1;
        (mix(16, mix(15, self.seed, self.counter), self.seed) % u64::from(bound)) as u32
    }

    /// True with this chance in percent.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }
}
