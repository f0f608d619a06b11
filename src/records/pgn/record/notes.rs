//! What is said about a move: comments and NAGs.

use super::marks::{Mark, may_have_marks, take_marks, without_false_marks};
use super::{Node, NodeId, Record};
use crate::error::{Error, ErrorKind, Result};
use crate::memory::copied;
use crate::records::pgn::escapes::tidy_comment;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// Where a comment stands beside its move.
#[derive(Clone, Copy)]
pub(in crate::records::pgn) enum Place {
    After,
    Before,
}

/// A copy of all that is written after a move, to be changed and then stored in one step that may fail.
#[derive(PartialEq, Eq)]
pub(super) struct Notes {
    pub nags: Vec<u8>,
    pub comment: Vec<u8>,
    pub marks: Vec<u8>,
}

impl<'a> Node<'a> {
    /// The comment after the move, or for the root the one before the game. Several are joined by spaces.
    pub fn comment(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::After as usize])
    }

    /// The comment before the first move of a variation. It stays with the move if that is promoted.
    pub fn comment_before(self) -> &'a [u8] {
        self.record.text.get(self.entry().comments[Place::Before as usize])
    }

    /// The move's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub fn nags(self) -> &'a [u8] {
        self.record.text.get(self.entry().nags)
    }

    pub(super) fn notes(self) -> Result<Notes> {
        Ok(Notes { nags: self.nags().to_vec(), comment: copied(self.comment())?, marks: copied(self.marks())? })
    }

    pub(super) fn has_notes(self) -> bool {
        self.entry().spans().iter().any(|span| span.len() > 0)
    }
}

impl Record {
    /// Replaces the comment after a move, its commands included. For the root it is the comment before the game.
    ///
    /// Any bytes but NUL may be in it. Outer white space is dropped, and each line end becomes `\n`.
    pub fn set_comment(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        within(text.as_ref().len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        self.store_text(text.as_ref(), &mut |record, text| record.replace_comment(id, text))
    }

    /// As [`Self::set_comment`], for text in the record's encoding.
    pub(super) fn replace_comment(&mut self, id: NodeId, text: &[u8]) -> Result<()> {
        self.edit_notes(id, |notes| {
            notes.comment = checked_comment(text)?;
            if may_have_marks(&notes.comment) {
                take_marks(&mut notes.comment, &mut notes.marks)?;
                // A move that the host writes about is no longer a review's.
                notes.marks = Mark::Line.set(&notes.marks, "")?;
            }
            Ok(())
        })
    }

    /// As [`Self::set_comment`], before the first move of a variation. PGN has no such place at any other move.
    pub fn set_comment_before(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        let node = self.node(id)?;
        if !node.begins_variation() && node.comment_before().is_empty() {
            return Err(invalid("only the first move of a variation has a comment before it"));
        }
        self.store_text(&checked_comment(text.as_ref())?, &mut |record, text| {
            record.reclaim_text()?;
            record.store_comment_before(id, text)
        })
    }

    /// Replaces a move's NAGs, each from 1 to 255. One that is given twice is kept once.
    pub fn set_nags(&mut self, id: NodeId, nags: &[u8]) -> Result<()> {
        if self.node(id)?.played().is_none() || nags.contains(&0) {
            return Err(invalid("NAGs are from 1 to 255, and belong to a move"));
        }
        let mut seen = [false; 256];
        let distinct = nags.iter().copied().filter(|&nag| !std::mem::replace(&mut seen[usize::from(nag)], true));
        self.edit_notes(id, |notes| {
            notes.nags = distinct.collect();
            Ok(())
        })
    }

    /// Changes a move's notes, or fails and changes nothing. What it takes away is no longer a review's to replace.
    pub(super) fn edit_notes(&mut self, id: NodeId, edit: impl FnOnce(&mut Notes) -> Result<()>) -> Result<()> {
        let mut notes = self.node(id)?.notes()?;
        edit(&mut notes)?;
        notes.disown_what_is_gone()?;
        self.reclaim_text()?;
        self.store_notes(id, &notes)
    }

    /// A move of a review's line that gets notes becomes the user's.
    #[inline(never)]
    pub(super) fn store_notes(&mut self, id: NodeId, Notes { nags, comment, marks }: &Notes) -> Result<()> {
        let comment = &*without_false_marks(comment)?;
        // A file has the marks in the comment, and must be readable.
        let gap = usize::from(!comment.is_empty() && !marks.is_empty());
        within(comment.len() + gap + marks.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        let slot = self.slot(id);
        let entry = &mut self.nodes[slot];
        let spans = [&mut entry.nags, &mut entry.comments[Place::After as usize], &mut entry.marks];
        self.text.replace_all(spans, [nags, comment, marks])?;
        entry.is_review_line &= nags.is_empty() && comment.is_empty() && marks.is_empty();
        Ok(())
    }

    pub(super) fn store_comment_before(&mut self, id: NodeId, text: &[u8]) -> Result<()> {
        within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        let slot = self.slot(id);
        let entry = &mut self.nodes[slot];
        self.text.replace(&mut entry.comments[Place::Before as usize], text)?;
        entry.is_review_line &= text.is_empty();
        Ok(())
    }

    #[inline]
    pub(in crate::records::pgn) fn append_comment(&mut self, id: NodeId, place: Place, text: &[u8]) -> Result<()> {
        let slot = self.slot(id);
        let span = &mut self.nodes[slot].comments[place as usize];
        if span.len() == 0 {
            within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.replace(span, text)
        } else if text.is_empty() {
            Ok(())
        } else {
            within(span.len() + 1 + text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
            self.text.append(span, b" ")?;
            self.text.append(span, text)
        }
    }

    #[inline]
    pub(in crate::records::pgn) fn has_comment(&self, id: NodeId) -> bool {
        self.entry(id).comments[Place::After as usize].len() > 0
    }

    /// NAG 0 means "no annotation", so it adds none.
    pub(in crate::records::pgn) fn append_nag(&mut self, id: NodeId, nag: u8) -> Result<()> {
        let slot = self.slot(id);
        let span = &mut self.nodes[slot].nags;
        if nag == 0 || self.text.get(*span).contains(&nag) { Ok(()) } else { self.text.append(span, &[nag]) }
    }
}

fn checked_comment(text: &[u8]) -> Result<Vec<u8>> {
    within(text.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
    if text.contains(&0) {
        return Err(invalid("a comment cannot hold a NUL byte"));
    }
    tidy_comment(text)
}

pub(super) fn invalid(message: &'static str) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}
