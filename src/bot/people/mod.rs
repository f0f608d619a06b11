//! How people play: a model that has learnt their moves, and the opponents, manners and ratings that follow from it.
//!
//! Ratings are on Lichess's scale. [`Strength::rated`](super::Strength::rated) gives an opponent.

mod dice;
#[doc(hidden)]
pub mod features;
mod manners;
#[doc(hidden)]
pub mod model;
mod player;
mod predict;
mod rater;
mod style;
mod temperament;

pub use manners::{Manners, advise};
pub(super) use player::handicap;
pub use predict::{Prediction, predict_moves};
pub use rater::{Estimate, Rater};

/// The rating of an opponent that a child beats.
pub const MIN_RATING: u32 = 100;
/// The highest rating below full strength.
pub const MAX_RATING: u32 = 3000;
