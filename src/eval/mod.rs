//! Static evaluation.

pub mod classical;
mod evaluator;
pub mod network;
mod weights;

pub(crate) use evaluator::Evaluator;
pub use weights::{Base, MAX_EVALUATION, Weights};
