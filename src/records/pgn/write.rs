//! PGN's export format.

use std::fmt;

use super::escapes::{escape_comment, escape_tag_value};
use super::results::result_text;
use super::{Node, Record};
use crate::error::Result;
use crate::notation::PieceLetters;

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
        self.to_text_with_letters(&PieceLetters::ENGLISH)
    }

    /// As [`Self::to_text`], with other letters for the pieces. Whoever reads it must be told which they are.
    pub fn to_text_with_letters(&self, letters: &PieceLetters) -> Result<Vec<u8>> {
        let mut page = Page { letters: *letters, ..Page::default() };
        // A record at its limits goes without the tags that it lacks, or it could not be read back.
        let (mut tags_left, mut bytes_left) = self.room_for_tags();
        for (name, unknown) in ROSTER {
            if let Some(value) = self.tag(name) {
                page.tag(name, value)?;
            } else if tags_left > 0 && bytes_left >= name.len() + unknown.len() {
                (tags_left, bytes_left) = (tags_left - 1, bytes_left - name.len() - unknown.len());
                page.tag(name, unknown.as_bytes())?;
            }
        }
        for (name, value) in self.tags() {
            if !ROSTER.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                page.tag(name, value)?;
            }
        }
        page.put(&[b"\n"])?;
        page.comment(&self.root().written_comment()?)?;
        page.moves(self.root())?;
        page.word(&[result_text(self.stated_outcome()).as_bytes()])?;
        page.put(&[b"\n\n"])?;
        Ok(page.bytes)
    }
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

    fn comment(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.follows_move = false;
        self.word(&[b"{ ", &escape_comment(text)?, b" }"])
    }

    fn moves(&mut self, root: Node<'_>) -> Result<()> {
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

    fn annotated_move(&mut self, node: Node<'_>) -> Result<()> {
        let (Some(mv), Some(position)) = (node.played(), node.parent().map(Node::position)) else { return Ok(()) };
        let mut text = String::new();
        position.write_numbered(mv, self.follows_move, &self.letters, &mut text);
        self.word(&[text.as_bytes()])?;
        self.follows_move = true;
        for &nag in node.nags() {
            self.word(&[b"$", itoa::Buffer::new().format(nag).as_bytes()])?;
        }
        self.comment(&node.written_comment()?)
    }
}
