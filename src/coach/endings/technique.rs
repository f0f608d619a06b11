//! What a move does in an ending, and the parts that its messages share.

use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::variation::Step;

/// What a move does in an ending.
pub(in crate::coach) struct Technique {
    /// A sentence about the move.
    pub why: Message,
    /// What to look for. It does not name the move.
    pub hint: Message,
}

impl Technique {
    pub(super) fn new(why: Message, hint: Message) -> Self {
        Self { why, hint }
    }
}

/// Whether a move captures nothing, promotes nothing, and its piece is not taken at once.
pub(super) fn is_quiet(step: Step<'_>) -> bool {
    !step.changes_material() && !step.is_taken()
}

pub(super) fn named(step: Step<'_>) -> NamedMove {
    NamedMove::new(step.before, step.mv)
}

pub(super) fn own_king(step: Step<'_>) -> NamedPiece {
    NamedPiece::on(step.after, step.after.king_square(step.side()))
}

pub(super) fn other_king(step: Step<'_>) -> NamedPiece {
    NamedPiece::on(step.after, step.after.king_square(!step.side()))
}
