//! How people play: the moves that they choose, their manners at the board, and the rating that their moves suggest.
//!
//! Ratings are on Lichess's scale. [`Strength::rated`](super::Strength::rated) gives an opponent.

mod manners;
mod rater;
#[doc(hidden)]
pub mod thinking;

pub use manners::{Manners, advise};
pub use rater::{Estimate, Rater};

pub use super::levels::{MAX_RATING, MIN_RATING};
pub use super::policy::predict::{Prediction, predict_moves};
#[doc(hidden)]
pub use super::policy::{features, model};
