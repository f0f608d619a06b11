//! Portable Game Notation: a streaming [`Reader`], and a [`Record`] of one game that can be edited and written.
//!
//! ```
//! use chess::pgn;
//!
//! for record in pgn::read(b"[White \"Ann\"]\n1. e4 (1. d4) e5 {open} *") {
//!     let mut record = record?;
//!     let last = record.last().id();
//!     assert_eq!(record.node(last)?.comment(), b"open");
//!     record.add_move(last, "g1f3".parse()?)?;
//!     assert!(record.to_text()?.ends_with(b"1. e4 (1. d4) 1... e5 { open } 2. Nf3 *\n\n"));
//! }
//! # Ok::<(), chess::Error>(())
//! ```

mod characters;
mod encoding;
mod escapes;
mod limits;
mod read;
mod record;
mod results;
mod write;

pub use encoding::Encoding;
pub use limits::{
    MAX_COMMENT_LENGTH, MAX_FAULTS, MAX_NODES, MAX_RECORD_TEXT, MAX_TAG_LENGTH, MAX_TAGS, MAX_VARIATION_DEPTH,
};
#[allow(unused_imports)]
pub(super) use read::Decoder;
pub use read::{Fault, LOOK_AHEAD, ReadMode, Reader, read};
pub(crate) use record::{Annotation, Fields, add_field};
pub use record::{Arrow, Color, Evaluation, Node, NodeId, Record};
#[doc(hidden)]
pub use write::Movetext;
