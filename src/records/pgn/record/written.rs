//! The notes that a file has after a move. They are the move's own, with two additions.
//!
//! One is its marks. The other is the comment before a move that has been promoted to continue its line, for which PGN
//! has no place: its words and arrows join the comment before it, and its evaluation and times go with its own move.

use std::borrow::Cow;

use super::Node;
use super::commands::{Command, PARAGRAPH_BREAK, commands, joined, without};
use super::marks::Mark;
use crate::error::Result;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

impl<'a> Node<'a> {
    pub(in crate::records::pgn) fn written_comment(self) -> Result<Cow<'a, [u8]>> {
        let before_own = if self.begins_variation() { &[] } else { self.comment_before() };
        let before_next = self.next().map(Node::comment_before).unwrap_or_default();
        let plies = self.review_line_length();
        let statement = self.parent().is_none().then(|| self.record.statement()).flatten();
        if plies == 0
            && statement.is_none()
            && [before_own, before_next, self.marks()].iter().all(|text| text.is_empty())
        {
            return Ok(self.comment().into());
        }
        let mut notes = self.notes()?;
        if !before_own.is_empty() || !before_next.is_empty() {
            // The review's notes stay last, where a later review would put its own.
            let annotation = notes.take_annotation()?;
            let measurements = commands(before_own).filter(Command::is_measurement).map(|it| &before_own[it.place]);
            let words = without(before_next, |command| command.is_measurement(), b"")?;
            notes.comment =
                joined([&notes.comment[..]].into_iter().chain(measurements).chain([PARAGRAPH_BREAK, &words]))?;
            annotation.map(|annotation| notes.annotate(annotation)).transpose()?;
        }
        if !notes.marks.is_empty() && !notes.comment.is_ascii() && self.record.charset().is_legacy {
            notes.fingerprint_text(self.record.encoding())?;
        }
        if let Some(command) = statement {
            notes.marks = Mark::Encoding.replace(&notes.marks, &command)?;
        }
        if plies > 0 {
            notes.marks = Mark::Line.set(&notes.marks, &format!("plies={plies}"))?;
        }
        let comment = joined([&notes.comment[..], &notes.marks])?;
        within(comment.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        Ok(comment.into())
    }
}
