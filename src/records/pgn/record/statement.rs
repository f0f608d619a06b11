//! The command that names a record's code page in a file: `[%libchess_encoding 1 name=windows-1250]`.

use super::marks::Mark;
use super::{NodeId, Record};
use crate::error::Result;
use crate::records::pgn::encoding::{Encoding, Statement};
use crate::records::pgn::limits::MAX_COMMENT_LENGTH;

/// Room for the command, even after another program has wrapped it.
pub(in crate::records::pgn) const STATEMENT_LENGTH: usize = 96;
const FOR_REVIEW: &str = "for_review";

fn stated(marks: &[u8]) -> Option<(Encoding, Statement)> {
    let fields = Mark::Encoding.find(marks)?;
    let statement = if fields.has(FOR_REVIEW) { Statement::ForReview } else { Statement::Always };
    Some((fields.parse("name").filter(|&encoding| encoding != Encoding::UTF_8)?, statement))
}

/// The first code page that a part of a file states, and where.
pub(in crate::records::pgn) fn first_statement(text: &[u8]) -> Option<(usize, Encoding)> {
    let read = |at: usize| Some((at, stated(&text[at..text.len().min(at + STATEMENT_LENGTH)])?.0));
    memchr::memmem::find_iter(text, b"[%libchess_encoding").find_map(read)
}

impl Record {
    /// Takes the command out of a game that has just been read. One that names an unknown encoding stays.
    pub(super) fn take_statement(&mut self) -> Result<Option<(Encoding, Statement)>> {
        let marks = self.root().marks();
        let Some(found) = Some(marks).filter(|marks| !marks.is_empty()).and_then(stated) else { return Ok(None) };
        self.store_mark(NodeId::ROOT, Mark::Encoding, "").map(|()| Some(found))
    }

    /// The command's fields, if the record is saved with it. One at its limits is not, or it could not be read back.
    pub(super) fn statement(&self) -> Option<String> {
        let charset = self.charset.filter(|charset| charset.statement != Statement::Never && !self.is_utf8())?;
        let root = self.root();
        let has_room = root.comment().len() + root.marks().len() + STATEMENT_LENGTH <= MAX_COMMENT_LENGTH
            && self.room_for_tags().1 >= 2 * STATEMENT_LENGTH;
        let until = if charset.statement == Statement::ForReview { FOR_REVIEW } else { "" };
        has_room.then_some(format!("name={} {until}", charset.code_page?))
    }

    pub(super) fn edit_statement(&mut self, edit: impl FnOnce(Statement) -> Statement) {
        if let Some(charset) = self.charset.as_mut().filter(|charset| charset.is_legacy) {
            charset.statement = edit(charset.statement);
        }
    }
}
