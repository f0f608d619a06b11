//! Static evaluation.

#[doc(hidden)]
pub mod classical;
pub(crate) mod embedded;
mod evaluator;
#[doc(hidden)]
pub mod network;
mod weights;

pub(crate) use evaluator::Evaluator;
pub use weights::{Base, MAX_EVALUATION, Weights};
