//! The aspiration window: the scores that the root expects, widened each time that it is wrong.

use super::constants as tuned;
use super::score::{INFINITE, is_decided};

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
    step: i32,
    /// A score that keeps rising is confirmed at less depth.
    pub fail_highs: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE, step: 0, fail_highs: 0 };

    pub fn around(score: i32) -> Self {
        let step = tuned::aspiration_step().max(2) + score.abs() / 24;
        Self { alpha: (score - step).max(-INFINITE), beta: (score + step).min(INFINITE), step, fail_highs: 0 }
    }

    /// Whether a search within the window that gave this score gave the true one.
    pub fn holds(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }

    pub fn widened_to(self, score: i32) -> Self {
        let step = self.step + self.step / 2;
        if is_decided(score) {
            Self::OPEN
        } else if score <= self.alpha {
            Self { alpha: (score - step).max(-INFINITE), beta: (self.alpha + self.beta + 1) / 2, step, fail_highs: 0 }
        } else {
            Self { beta: (score + step).min(INFINITE), step, fail_highs: (self.fail_highs + 1).min(3), ..self }
        }
    }
}
