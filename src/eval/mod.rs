//! Static evaluation.

#[doc(hidden)]
pub mod classical;
mod evaluator;
#[doc(hidden)]
pub mod network;
mod weights;

pub(crate) use evaluator::Evaluator;
pub use weights::{Base, MAX_EVALUATION, Weights};
