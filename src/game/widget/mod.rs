//! What a board widget asks of a position: drags, what a move does, and why one is illegal.

mod drag;
mod effect;
mod illegal;

pub use effect::MoveEffect;
pub use illegal::{IllegalReason, Illegality};
