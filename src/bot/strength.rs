//! Who is playing.

use crate::eval::{Base, Weights};

/// No search goes deeper. A larger `max_depth` means this.
pub const MAX_DEPTH: u32 = 100;
/// The default size of the transposition table.
pub const DEFAULT_HASH_KB: u32 = 16 * 1024;

/// What the player values and how much it sees. The default is full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Strength {
    /// The most plies to search in full, or 0 for no limit.
    pub max_depth: u32,
    /// The most memory for the transposition table, of which a short search takes less. 0 turns the table off.
    /// An [`Engine`](super::Engine) has a table of its own size, and heeds only the 0.
    pub hash_kb: u32,
    /// At full strength a nonzero seed picks among moves that are proved equally best. Below it, the seed decides
    /// what the player misjudges.
    pub seed: u64,
    /// From 1, the weakest, to [`MAX_LEVEL`](super::MAX_LEVEL), or 0 for full strength.
    pub level: u32,
    /// What the evaluation starts from.
    pub base: Base,
    /// What bends it.
    pub weights: Weights,
}

impl Default for Strength {
    fn default() -> Self {
        let (base, weights) = Default::default();
        Self { max_depth: 0, hash_kb: DEFAULT_HASH_KB, seed: 0, level: 0, base, weights }
    }
}

impl Strength {
    /// The default, with a limit on the depth.
    pub fn depth(max_depth: u32) -> Self {
        Self { max_depth, ..Self::default() }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.level == 0
    }
}
