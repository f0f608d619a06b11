//! What a person should learn from a position or a game.

mod explain;
mod review;

pub use explain::{Breakdown, evaluate_terms, threat};
pub use review::{MoveClass, Review, Verdict, review_move};
