//! Reading: bytes are decoded, cut into tokens, parted into games, and built into records.

mod blocks;
mod braces;
mod decode;
mod draft;
mod games;
mod lexer;
mod options;
mod reader;
mod skim;
mod symbols;
mod tag_pair;
mod token;
mod words;

pub(in crate::records) use decode::Decoder;
pub use games::Fault;
pub use options::ReadMode;
pub use reader::{LOOK_AHEAD, Reader, read};
