//! How games are kept and looked up.

mod book;
pub(super) mod pgn;
