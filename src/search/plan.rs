//! What a search is asked for.

use crate::board::Side;
use crate::eval::{Base, Weights};
use crate::rules::{Position, mix};

/// What to search for, and how far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub max_depth: u32,
    pub max_nodes: u64,
    /// Looks for a mate in at most this many moves, and prunes nothing that could hide one.
    pub mate: Option<u32>,
    pub lines: usize,
    /// The move is chosen among this many of the first root moves, or among all for 0. The others only get lines.
    pub shortlist: usize,
    pub seed: u64,
    pub base: Base,
    pub weights: Weights,
}

impl Plan {
    #[inline(always)]
    pub(super) fn is_selective(&self) -> bool {
        self.mate.is_none()
    }

    /// Differs between searches that would score a position differently, so that they share no entry of a table.
    pub(super) fn salt(&self, root: &Position, probes: bool) -> u64 {
        let contempt = i64::from(self.weights.contempt);
        let whites_contempt = if root.side == Side::White { contempt } else { -contempt };
        let kinds = [self.base as u64, self.is_selective().into(), root.rules() as u64, probes.into()];
        let weights = self.weights.percentages().map(|weight| weight as u64);
        kinds.into_iter().chain(weights).fold(whites_contempt as u64, |salt, word| mix(7, salt, word))
    }
}
