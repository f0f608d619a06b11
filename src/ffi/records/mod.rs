//! Keeping games and looking them up.

pub(super) mod pgn;
mod book;
mod openings;
