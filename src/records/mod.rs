//! How games are kept and looked up.

mod book;
pub mod pgn;

pub use book::{Book, BookEntry};
