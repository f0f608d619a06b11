//! The command that names a record's code page in a file: `[%libchess_encoding 1 name=windows-1250 check=áá]`.

use super::marks::Mark;
use super::{NodeId, Record};
use crate::error::Result;
use crate::records::pgn::encoding::{Charset, Encoding, Statement};
use crate::records::pgn::limits::MAX_COMMENT_LENGTH;

/// Room for the command, even after another program has wrapped it.
pub(in crate::records::pgn) const STATEMENT_LENGTH: usize = 96;
const FOR_REVIEW: &str = "for_review";
/// The command ends with these bytes, which are letters in any code page and are not UTF-8. So it shows by itself
/// whether its game has been converted since, even if the game's other bytes happen to be valid UTF-8.
const CHECK: &[u8] = b"check=\xE1\xE1";

pub(super) struct Stated {
    pub charset: Charset,
    /// The command itself is UTF-8, as it is after a conversion.
    pub is_utf8: bool,
}

fn stated(marks: &[u8]) -> Option<Stated> {
    let command = Mark::Encoding.command(marks)?;
    let fields = Mark::Encoding.find(command)?;
    let statement = if fields.has(FOR_REVIEW) { Statement::ForReview } else { Statement::Always };
    let code_page = Some(fields.parse("name").filter(|&encoding| encoding != Encoding::UTF_8)?);
    let charset = Charset { is_legacy: true, code_page, statement };
    Some(Stated { charset, is_utf8: str::from_utf8(command).is_ok() })
}

/// The first code page that a part of a file states and is still in, and where.
pub(in crate::records::pgn) fn first_statement(text: &[u8]) -> Option<(usize, Encoding)> {
    let read = |at: usize| {
        let stated = stated(&text[at..text.len().min(at + STATEMENT_LENGTH)])?;
        (!stated.is_utf8).then_some((at, stated.charset.encoding()))
    };
    memchr::memmem::find_iter(text, b"[%libchess_encoding").find_map(read)
}

impl Record {
    /// Takes the command out of a game that has just been read. One that names an unknown encoding stays.
    pub(super) fn take_statement(&mut self) -> Result<Option<Stated>> {
        let marks = self.root().marks();
        let Some(found) = Some(marks).filter(|marks| !marks.is_empty()).and_then(stated) else { return Ok(None) };
        self.drop_statement().map(|()| Some(found))
    }

    pub(super) fn drop_statement(&mut self) -> Result<()> {
        match self.root().mark(Mark::Encoding) {
            Some(_) => self.store_mark(NodeId::ROOT, Mark::Encoding, ""),
            None => Ok(()),
        }
    }

    /// The command, if the record is saved with it. One at its limits is not, or it could not be read back.
    pub(super) fn statement(&self) -> Option<Vec<u8>> {
        let charset = self.charset.filter(|charset| charset.statement != Statement::Never && !self.is_ascii())?;
        let root = self.root();
        let has_room = root.comment().len() + root.marks().len() + STATEMENT_LENGTH <= MAX_COMMENT_LENGTH
            && self.room_for_tags().1 >= 2 * STATEMENT_LENGTH;
        let mut command = format!("[%libchess_encoding 1 name={} ", charset.code_page?);
        if charset.statement == Statement::ForReview {
            command.extend([FOR_REVIEW, " "]);
        }
        has_room.then(|| [command.as_bytes(), CHECK, b"]"].concat())
    }

    /// Has a record in a code page saved with the command from now on.
    pub(super) fn state_encoding(&mut self) {
        self.edit_statement(|_| Statement::Always);
    }

    pub(super) fn edit_statement(&mut self, edit: impl FnOnce(Statement) -> Statement) {
        if let Some(charset) = self.charset.as_mut().filter(|charset| charset.is_legacy) {
            charset.statement = edit(charset.statement);
        }
    }
}
