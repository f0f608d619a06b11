//! The parameters of one search.

use crate::board::Side;
use crate::eval::{Base, Weights};
use crate::rules::{Position, mix};

/// What to search for, and how far.
#[derive(Clone, Copy, Default)]
pub(crate) struct SearchParams {
    pub max_depth: u32,
    pub max_nodes: u64,
    /// Looks for a mate in at most this many moves, and prunes nothing that could hide one.
    pub mate: Option<u32>,
    /// How many best moves get an exact score and a line (MultiPV).
    pub lines: usize,
    /// Only the first so many root moves may be chosen, or any if this is 0. The others can still get MultiPV lines.
    pub shortlist: usize,
    /// If nonzero, it picks among equally good root moves.
    pub seed: u64,
    pub base: Base,
    pub weights: Weights,
}

impl SearchParams {
    /// Whether forward pruning, reductions and extensions are on.
    #[inline(always)]
    pub(super) fn is_selective(&self) -> bool {
        self.mate.is_none()
    }

    /// A number to XOR into position keys. It differs between searches that would score a position differently, so that
    /// they share no cached score.
    pub(super) fn key_salt(&self, root: &Position, probes: bool) -> u64 {
        let contempt = i64::from(self.weights.contempt);
        let whites_contempt = if root.side == Side::White { contempt } else { -contempt };
        let kinds = [self.base as u64, self.is_selective().into(), root.rules() as u64, probes.into()];
        let weights = self.weights.percentages().map(|weight| weight as u64);
        kinds.into_iter().chain(weights).fold(whites_contempt as u64, |key_salt, word| mix(7, key_salt, word))
    }
}
