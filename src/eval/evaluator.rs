//! The static evaluation: a base, which is a network or the classical terms, adjusted by the weights.

use super::network::Network;
use super::weights::{Base, MAX_EVALUATION, Weights, values};
use super::{classical, sanki_network};
use crate::endgames::known_wdl;
use crate::error::Result;
use crate::rules::Position;

/// Evaluates the positions along a search's path.
pub struct Evaluator {
    base: Base,
    weights: Weights,
    is_weighted: bool,
    network: Network,
}

impl Evaluator {
    /// An evaluator for search paths of up to this many plies.
    pub fn new(plies: usize) -> Result<Self> {
        Ok(Self {
            base: Base::default(),
            weights: Weights::default(),
            is_weighted: false,
            network: Network::new(plies)?,
        })
    }

    pub(crate) fn configure(&mut self, base: Base, weights: Weights) {
        (self.base, self.weights, self.is_weighted) = (base, weights, weights.percentages() != [100; 6]);
    }

    /// Updates the network's accumulators for a position, so that the evaluations of its children do not each repeat
    /// that.
    #[inline]
    pub(crate) fn prepare_parent(&mut self, position: &Position, ply: usize) {
        if self.base == Base::Network && Network::knows(position) {
            self.network.prepare_parent(position, ply);
        }
    }

    /// Centipawns from the mover's side. `ply` only picks the accumulators to reuse, and never changes the result.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        let network = (self.base == Base::Network && Network::knows(position) && known_wdl(position).is_none())
            .then(|| self.network.evaluate(position, ply));
        let score = match network {
            Some(score) if !self.is_weighted => score.into(),
            _ => {
                let terms = classical::terms(position);
                let plain: i64 = values(&terms).into_iter().map(i64::from).sum();
                let weighted = if self.is_weighted { self.weights.apply(&terms).into_iter().sum() } else { plain };
                let is_corrected = self.base == Base::Network && sanki_network::shape::knows(position);
                let correction = if is_corrected { sanki_network::correction(position) } else { 0 };
                network.map_or(plain, i64::from) + i64::from(correction) + weighted - plain
            }
        };
        score.clamp(-i64::from(MAX_EVALUATION), MAX_EVALUATION.into()) as i32
    }
}
