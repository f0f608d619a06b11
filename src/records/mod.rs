//! How games are kept and looked up.

mod book;
mod openings;
pub mod pgn;

pub use book::{Book, BookEntry};
pub use openings::{MAX_OPENING_LIST_LENGTH, MAX_OPENING_NAME_LENGTH, Opening, Openings};
