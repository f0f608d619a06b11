//! Aspiration windows: the root is searched in a narrow window around the last score, which widens when it fails.

use super::constants as tuned;
use super::score::{INFINITE, is_decisive};

#[derive(Clone, Copy)]
pub(super) struct AspirationWindow {
    pub alpha: i32,
    pub beta: i32,
    step: i32,
    /// How often in a row the root has failed high, up to 3. Each time takes a ply off the re-search.
    pub fail_highs: i32,
}

impl AspirationWindow {
    pub const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE, step: 0, fail_highs: 0 };

    pub fn around(score: i32) -> Self {
        let step = tuned::aspiration_step().max(2) + score.abs() / 24;
        Self { alpha: (score - step).max(-INFINITE), beta: (score + step).min(INFINITE), step, fail_highs: 0 }
    }

    /// Whether `score` is inside the window, and so is exact.
    pub fn holds(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }

    /// The window for the re-search after a fail low or fail high with `score`.
    pub fn widened_to(self, score: i32) -> Self {
        let step = self.step + self.step / 2;
        if is_decisive(score) {
            Self::OPEN
        } else if score <= self.alpha {
            Self { alpha: (score - step).max(-INFINITE), beta: (self.alpha + self.beta + 1) / 2, step, fail_highs: 0 }
        } else {
            Self { beta: (score + step).min(INFINITE), step, fail_highs: (self.fail_highs + 1).min(3), ..self }
        }
    }
}
