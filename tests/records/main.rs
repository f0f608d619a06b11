//! How games are kept and looked up.

mod book;
mod pgn;
#[path = "../support/mod.rs"]
mod support;
