//! What a position is worth without a search, in centipawns from the mover's side.
//!
//! The evaluation is one function: a [`Base`], which is a network or the sum of the classical terms, adjusted by the
//! [`Weights`] of those terms. Both are fields of a [`Strength`](crate::bot::Strength), and
//! [`evaluate`](crate::bot::evaluate) gives the result. It is integer arithmetic, and so the same on every platform.
//!
//! ```
//! use chess::bot::{Strength, evaluate};
//! use chess::eval::Base;
//! use chess::rules::Position;
//!
//! let mut strength = Strength::default();
//! strength.base = Base::Classical;
//! let a_rook_up = Position::from_fen("4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1")?;
//! assert!(evaluate(&a_rook_up, &strength)? > 300);
//! # Ok::<(), chess::Error>(())
//! ```

#[doc(hidden)]
pub mod classical;
pub(crate) mod embedded;
pub(crate) mod evaluator;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod sanki_network;
mod weights;

pub(crate) use evaluator::Evaluator;
pub use weights::{Base, MAX_EVALUATION, Weights};
