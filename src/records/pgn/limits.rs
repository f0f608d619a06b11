//! What one game may hold. A line is also limited to [`crate::game::MAX_GAME_PLIES`].

use crate::error::{Error, ErrorKind, Result};

/// The most variations that may be open inside one another.
pub const MAX_VARIATION_DEPTH: usize = 1_000;
/// The most nodes of a game: its root, and the moves of all its lines.
pub const MAX_NODES: usize = 500_000;
/// The longest comment, in bytes.
pub const MAX_COMMENT_LENGTH: usize = 1 << 20;
/// The longest tag, in bytes of its name and value together.
pub const MAX_TAG_LENGTH: usize = 4_096;
/// The most tags of a game.
pub const MAX_TAGS: usize = 1_000;
/// The most bytes of tags and comments in a game.
pub const MAX_RECORD_TEXT: usize = 64 << 20;
/// The most faults that are kept of a game that is read in spite of them.
pub const MAX_FAULTS: usize = 100;

#[inline]
pub(super) fn within(amount: usize, limit: usize, unit: &str) -> Result<()> {
    if amount <= limit { Ok(()) } else { Err(exceeded(limit, unit)) }
}

#[cold]
pub(super) fn exceeded(limit: usize, unit: &str) -> Error {
    Error::new(ErrorKind::LimitExceeded, format!("the limit is {limit} {unit}"))
}

pub(super) const COMMENT_BYTES: &str = "bytes in a comment";
pub(super) const TAG_BYTES: &str = "bytes in a tag";
pub(super) const PLIES: &str = "plies in a line";
pub(super) const NESTED_VARIATIONS: &str = "nested variations";
pub(super) const RECORD_BYTES: &str = "bytes of tags and comments in a game";
