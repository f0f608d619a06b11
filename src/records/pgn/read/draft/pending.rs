//! What a draft has begun and not finished: the line that it is in, and words that may yet be a comment.

use crate::error::Error;
use crate::records::pgn::NodeId;
use crate::records::pgn::read::token::Location;
use crate::rules::Position;

/// Where the next move goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// The position that it is played in.
    pub position: Position,
    pub plies: usize,
    /// The node of the last move.
    pub last: NodeId,
    /// An earlier position of the line, and the index of its move among the draft's. A variation brings it up to date.
    pub earlier: (Position, usize),
    /// Where this line's moves begin among the draft's.
    pub moves_from: usize,
    /// A variation has just opened, so the move replaces the last and does not follow it.
    pub replaces_last: bool,
    /// Where this line's comments begin among those that wait.
    pub comments_from: usize,
}

impl Line {
    pub fn at(start: &Position) -> Self {
        let (position, last) = (*start, NodeId::ROOT);
        Self { position, plies: 0, last, earlier: (position, 0), moves_from: 0, replaces_last: false, comments_from: 0 }
    }
}

/// A run of plain words, such as "White resigns". It is a comment if one of them is a known remark. Otherwise its first
/// word is a bad move, so that a mistyped move is never passed over.
#[derive(Debug)]
pub(super) struct Prose {
    pub words: Vec<u8>,
    pub fault: Error,
    pub place: (Location, NodeId),
}
