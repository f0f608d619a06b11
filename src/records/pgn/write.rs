//! PGN's export format.

use std::fmt;

use super::escapes::{escape_comment, escape_tag_value, require_writable_tag};
use super::limits::{MAX_RECORD_TEXT, MAX_TAGS};
use super::results::{outcome_of, result_text};
use super::{Node, Record};
use crate::board::Move;
use crate::error::Result;
use crate::game::Outcome;
use crate::memory::collected;
use crate::notation::PieceLetters;
use crate::rules::Position;

/// The tags that every exported game begins with, and their values when unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const LINE_WIDTH: usize = 79;

impl Record {
    /// The game in export format. It ends with a blank line, so that games can be written one after another.
    ///
    /// Lines are wrapped between moves. A comment is never wrapped, since that would change it.
    pub fn to_text(&self) -> Result<Vec<u8>> {
        self.write(&PieceLetters::ENGLISH)
    }

    /// As [`Self::to_text`], with other letters for the pieces. Whoever reads it must be told which they are.
    ///
    /// If they are not ASCII, the whole text is UTF-8, and it can fail as [`Self::convert_to_utf8`] does.
    pub fn to_text_with_letters(&self, letters: &PieceLetters) -> Result<Vec<u8>> {
        if letters.is_ascii() || self.needs_no_conversion() {
            self.write(letters)
        } else {
            self.in_utf8()?.write(letters)
        }
    }

    #[inline(never)]
    fn write(&self, letters: &PieceLetters) -> Result<Vec<u8>> {
        let mut page = Page { letters: *letters, ..Page::default() };
        page.tags(&collected(self.tags())?, self.room_for_tags())?;
        page.movetext(self.root())?;
        page.end(self.stated_outcome())
    }

    /// What [`Self::to_text`] has between the tags and the result, if that is more than a line of legal moves.
    #[doc(hidden)]
    pub fn annotated_movetext(&self) -> Result<Option<Vec<u8>>> {
        if self.is_bare_line() {
            return Ok(None);
        }
        let mut page = Page::default();
        page.movetext(self.root())?;
        Ok(Some(page.bytes))
    }
}

/// What a database has of a game, between its tags and its result.
#[doc(hidden)]
pub enum Movetext<'a> {
    /// Legal moves from a position.
    Line(Position, &'a [Move]),
    /// From [`Record::annotated_movetext`].
    Annotated(&'a [u8]),
}

impl Movetext<'_> {
    /// The text of [`Record::to_text`], for a record that has these tags too.
    pub fn to_text(&self, tags: &[(&str, &[u8])]) -> Result<Vec<u8>> {
        tags.iter().try_for_each(|(name, value)| require_writable_tag(name, value))?;
        let mut page = Page::default();
        page.tags(tags, (MAX_TAGS.saturating_sub(tags.len()), MAX_RECORD_TEXT))?;
        match *self {
            Self::Annotated(text) => page.put(&[text])?,
            Self::Line(mut position, moves) => {
                for &mv in moves {
                    page.numbered_move(&position, mv)?;
                    position.advance(mv);
                }
            }
        }
        page.end(find_tag(tags, "Result").and_then(outcome_of))
    }
}

fn find_tag<'a>(tags: &[(&str, &'a [u8])], name: &str) -> Option<&'a [u8]> {
    tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
}

/// The text of [`Record::to_text`], as [`Record::decode`] shows it.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.decode(&self.to_text().map_err(|_| fmt::Error)?).fmt(f)
    }
}

#[derive(Default)]
struct Page {
    bytes: Vec<u8>,
    letters: PieceLetters,
    line_start: usize,
    /// The next word begins a variation.
    opens: bool,
    /// The last word was a move or its NAG, so Black's reply needs no number.
    follows_move: bool,
}

impl Page {
    fn put(&mut self, parts: &[&[u8]]) -> Result<()> {
        for part in parts.iter().filter(|part| !part.is_empty()) {
            self.bytes.try_reserve(part.len())?;
            self.bytes.extend_from_slice(part);
            if let Some(newline) = part.iter().rposition(|&byte| byte == b'\n') {
                self.line_start = self.bytes.len() - part.len() + newline + 1;
            }
        }
        Ok(())
    }

    fn column(&self) -> usize {
        self.bytes.len() - self.line_start
    }

    /// Writes parts that stay on one line, after a space or a line end.
    fn word(&mut self, parts: &[&[u8]]) -> Result<()> {
        let opening: &[u8] = if std::mem::take(&mut self.opens) { b"(" } else { b"" };
        let length = opening.len() + parts.iter().map(|part| part.len()).sum::<usize>();
        if self.column() > 0 {
            self.put(&[if self.column() + 1 + length > LINE_WIDTH { b"\n" } else { b" " }])?;
        }
        self.put(&[opening])?;
        self.put(parts)
    }

    fn tag(&mut self, name: &str, value: &[u8]) -> Result<()> {
        self.put(&[b"[", name.as_bytes(), b" \"", &escape_tag_value(value)?, b"\"]\n"])
    }

    /// A record at its limits goes without the tags that it lacks, or it could not be read back.
    fn tags(&mut self, tags: &[(&str, &[u8])], (mut tags_left, mut bytes_left): (usize, usize)) -> Result<()> {
        for (name, unknown) in ROSTER {
            if let Some(value) = find_tag(tags, name) {
                self.tag(name, value)?;
            } else if tags_left > 0 && bytes_left >= name.len() + unknown.len() {
                (tags_left, bytes_left) = (tags_left - 1, bytes_left - name.len() - unknown.len());
                self.tag(name, unknown.as_bytes())?;
            }
        }
        for (name, value) in tags {
            if !ROSTER.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                self.tag(name, value)?;
            }
        }
        self.put(&[b"\n"])
    }

    fn end(mut self, outcome: Option<Outcome>) -> Result<Vec<u8>> {
        self.word(&[result_text(outcome).as_bytes()])?;
        self.put(&[b"\n\n"])?;
        Ok(self.bytes)
    }

    fn comment(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.follows_move = false;
        self.word(&[b"{ ", &escape_comment(text)?, b" }"])
    }

    fn movetext(&mut self, root: Node<'_>) -> Result<()> {
        self.comment(&root.written_comment()?)?;
        // For each open variation: the move that it replaces, and its own first move.
        let mut open: Vec<(Node<'_>, Node<'_>)> = Vec::new();
        let mut next = root.next();
        loop {
            let (replaced, latest) = if let Some(node) = next {
                self.annotated_move(node)?;
                (node, node)
            } else if let Some(closed) = open.pop() {
                self.follows_move = false;
                self.put(&[if self.column() < LINE_WIDTH { b")" } else { b"\n)" }])?;
                closed
            } else {
                return Ok(());
            };
            next = replaced.next();
            if let Some(alternative) = latest.alternative() {
                open.try_reserve(1)?;
                open.push((replaced, alternative));
                (self.opens, self.follows_move) = (true, false);
                self.comment(alternative.comment_before())?;
                self.annotated_move(alternative)?;
                next = alternative.next();
            }
        }
    }

    fn numbered_move(&mut self, position: &Position, mv: Move) -> Result<()> {
        let mut text = String::new();
        position.write_numbered(mv, self.follows_move, &self.letters, &mut text);
        self.word(&[text.as_bytes()])?;
        self.follows_move = true;
        Ok(())
    }

    fn annotated_move(&mut self, node: Node<'_>) -> Result<()> {
        let (Some(mv), Some(position)) = (node.played(), node.parent().map(Node::position)) else { return Ok(()) };
        self.numbered_move(position, mv)?;
        for &nag in node.nags() {
            self.word(&[b"$", itoa::Buffer::new().format(nag).as_bytes()])?;
        }
        self.comment(&node.written_comment()?)
    }
}
