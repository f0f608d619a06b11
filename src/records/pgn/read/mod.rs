//! Reading: bytes are decoded, cut into tokens, parted into games, and built into records.

mod decode;
mod draft;
mod lexer;
mod reader;
mod tag_pair;
mod words;

pub(super) use decode::characters;
pub use reader::{Reader, read};
pub(super) use words::read_result;
