//! What a person should learn from a position or a game.

mod explain;
mod review;
