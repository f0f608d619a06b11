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

mod escapes;
mod limits;
mod read;
mod record;
mod write;

pub use limits::{MAX_COMMENT_LENGTH, MAX_NODES, MAX_RECORD_TEXT, MAX_TAG_LENGTH, MAX_TAGS, MAX_VARIATION_DEPTH};
pub use read::{Reader, read};
pub use record::{Node, NodeId, Record};
