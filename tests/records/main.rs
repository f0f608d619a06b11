//! How games are kept and looked up.

mod book;
mod openings;
mod people;
mod pgn;
#[path = "../support/mod.rs"]
mod support;
