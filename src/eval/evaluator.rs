//! The one evaluation function: a base, bent by the weights.

use super::classical;
use super::weights::{Base, MAX_EVALUATION, Weights};
use crate::error::Result;
use crate::rules::Position;

/// Evaluates the positions along a search's path.
pub(crate) struct Evaluator {
    base: Base,
    weights: Weights,
}

impl Evaluator {
    pub fn new(_plies: usize) -> Result<Self> {
        Ok(Self { base: Base::default(), weights: Weights::default() })
    }

    pub fn configure(&mut self, base: Base, weights: Weights) {
        (self.base, self.weights) = (base, weights);
    }

    /// Centipawns from the mover's side. The ply only tells where the work may be reused.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, _ply: usize) -> i32 {
        let terms = classical::terms(position);
        self.weights.apply(&terms).into_iter().sum::<i64>().clamp(-i64::from(MAX_EVALUATION), MAX_EVALUATION.into())
            as i32
    }
}
