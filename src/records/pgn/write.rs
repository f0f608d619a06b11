//! PGN's export format.

use super::escapes::{escape_comment, escape_tag_value};
use super::record::result_text;
use super::{Node, Record};
use crate::board::{Move, Side};
use crate::error::Result;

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
        let mut page = Page::default();
        for (name, unknown) in ROSTER {
            page.tag(name, self.tag(name).unwrap_or(unknown.as_bytes()))?;
        }
        for (name, value) in self.tags() {
            if !ROSTER.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                page.tag(name, value)?;
            }
        }
        page.put(&[b"\n"])?;
        page.comment(self.root().comment())?;
        page.moves(self.root())?;
        page.word(&[result_text(self.outcome()).as_bytes()])?;
        page.put(&[b"\n\n"])?;
        Ok(page.bytes)
    }
}

#[derive(Default)]
struct Page {
    bytes: Vec<u8>,
    line_start: usize,
    /// The next word begins a variation.
    opens: bool,
    /// The last word was a move or its NAG, so Black's reply needs no number.
    follows_move: bool,
}

impl Page {
    fn put(&mut self, parts: &[&[u8]]) -> Result<()> {
        for part in parts {
            self.bytes.try_reserve(part.len())?;
            self.bytes.extend_from_slice(part);
            if let Some(newline) = memchr::memrchr(b'\n', part) {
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
        self.put(&[b"[", name.as_bytes(), b" \"", &escape_tag_value(value), b"\"]\n"])
    }

    fn comment(&mut self, text: &[u8]) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.follows_move = false;
        self.word(&[b"{ ", &escape_comment(text), b" }"])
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
                open.push((replaced, alternative));
                (self.opens, self.follows_move) = (true, false);
                self.annotated_move(alternative)?;
                next = alternative.next();
            }
        }
    }

    fn annotated_move(&mut self, node: Node<'_>) -> Result<()> {
        let (Some(mv), Some(position)) = (node.played(), node.parent().map(Node::position)) else { return Ok(()) };
        self.comment(node.comment_before())?;
        let mut text = String::new();
        let is_white = position.side_to_move() == Side::White;
        if is_white || !self.follows_move {
            text.push_str(itoa::Buffer::new().format(position.fullmove_number()));
            text.push_str(if is_white { ". " } else { "... " });
        }
        match mv {
            Move::NONE => text.push_str("--"),
            _ => position.write_san(mv, &mut text),
        }
        self.word(&[text.as_bytes()])?;
        self.follows_move = true;
        for &nag in node.nags() {
            self.word(&[b"$", itoa::Buffer::new().format(nag).as_bytes()])?;
        }
        self.comment(node.comment())
    }
}
