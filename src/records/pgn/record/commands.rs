//! The `[%name value]` commands that programs keep in a comment, and the plain text around them.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memmem};

use super::{Node, NodeId, Record};
use crate::error::Result;
use crate::memory::append;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// How a command opens, and how plain text that looks the same is kept.
pub(super) const OPENING: &[u8] = b"[%";
pub(super) const ESCAPED_OPENING: &[u8] = b"[&#37;";
/// What parts two comments that have been joined. A single line end would not do, since other programs wrap lines.
pub(super) const PARAGRAPH_BREAK: &[u8] = b"\n\n";

pub(super) struct Command<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
    /// Where it stands in the comment, with its brackets.
    pub place: Range<usize>,
}

impl Command<'_> {
    /// Whether it is a reading of which a move has only one, so that a second would contradict the first.
    pub fn is_measurement(&self) -> bool {
        matches!(self.name, b"eval" | b"clk" | b"emt" | b"egt" | b"mct")
    }
}

pub(super) fn commands(comment: &[u8]) -> impl Iterator<Item = Command<'_>> {
    memchr_iter(b'[', comment).filter_map(|start| {
        let inside = inside_brackets(comment[start..].strip_prefix(OPENING)?)?;
        let (name, value) = inside.split_at(inside.iter().position(u8::is_ascii_whitespace).unwrap_or(inside.len()));
        let place = start..start + OPENING.len() + inside.len() + 1;
        name.first().is_some_and(u8::is_ascii_alphabetic).then(|| Command { name, value: value.trim_ascii(), place })
    })
}

/// What comes before the `]` that closes a command. Brackets within quotation marks are part of its value, but it
/// never holds another command or a blank line.
fn inside_brackets(text: &[u8]) -> Option<&[u8]> {
    let mut is_quoted = false;
    let outside_quotes = (0..text.len()).take_while(|&at| !text[at..].starts_with(OPENING)).find(|&at| {
        is_quoted ^= text[at] == b'"';
        !is_quoted && matches!(text[at], b'[' | b']')
    });
    let closes = |&at: &usize| text[at] == b']';
    let inside = &text[..outside_quotes.filter(closes).or_else(|| memchr2(b'[', b']', text).filter(closes))?];
    find_blank_line(inside).is_none().then_some(inside)
}

pub(super) fn find_blank_line(text: &[u8]) -> Option<usize> {
    memchr_iter(b'\n', text).find(|&at| text[at..].starts_with(PARAGRAPH_BREAK))
}

/// The value of a comment's first command with this name.
pub(super) fn value_of<'a>(comment: &'a [u8], name: &str) -> Option<&'a [u8]> {
    commands(comment).find(|command| command.name == name.as_bytes()).map(|command| command.value)
}

/// The bytes of a value that mean something. Programs wrap lines anywhere in a command, so white space does not.
pub(super) fn significant(value: &[u8]) -> impl Iterator<Item = u8> + Clone {
    value.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}

/// The value of a command such as `[%clk]` or `[%eval]` without white space, unless it is too long to be one.
pub(super) fn short_value(value: &[u8]) -> Option<String> {
    const LONGEST: usize = 64;
    String::from_utf8(significant(value).take(LONGEST).collect()).ok().filter(|text| text.len() < LONGEST)
}

/// Puts a comment together from parts, with a space between them, or a blank line if one stood there.
#[derive(Default)]
pub(super) struct Joiner {
    bytes: Vec<u8>,
    begins_paragraph: bool,
}

impl Joiner {
    #[inline(never)]
    pub fn push(&mut self, part: &[u8]) -> Result<()> {
        let (leading, rest) = part.split_at(part.len() - part.trim_ascii_start().len());
        let (words, trailing) = rest.split_at(rest.trim_ascii_end().len());
        self.begins_paragraph |= find_blank_line(leading).is_some();
        if !words.is_empty() {
            let gap = if self.begins_paragraph { PARAGRAPH_BREAK } else { b" " };
            let gap = if self.bytes.is_empty() { b"" } else { gap };
            append(&mut self.bytes, &[gap, words])?;
            self.begins_paragraph = find_blank_line(trailing).is_some();
        }
        Ok(())
    }

    #[inline(never)]
    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Result<Vec<u8>> {
    let mut joiner = Joiner::default();
    parts.into_iter().try_for_each(|part| joiner.push(part))?;
    Ok(joiner.finish())
}

/// The comment with the commands that `is_dropped` picks taken out, and `first` in place of the first of them.
pub(super) fn without(comment: &[u8], is_dropped: impl Fn(&Command<'_>) -> bool, mut first: &[u8]) -> Result<Vec<u8>> {
    let (mut rest, mut from) = (Joiner::default(), 0);
    for command in commands(comment).filter(is_dropped) {
        rest.push(&comment[from..command.place.start])?;
        rest.push(std::mem::take(&mut first))?;
        from = command.place.end;
    }
    rest.push(first)?;
    rest.push(&comment[from..])?;
    Ok(rest.finish())
}

/// The comment without its commands. It still has its escapes.
pub(super) fn plain_text(comment: &[u8]) -> Result<Vec<u8>> {
    without(comment, |_| true, b"")
}

pub(super) fn replaced(text: &[u8], old: &[u8], new: &[u8]) -> Result<Vec<u8>> {
    let (mut result, mut from) = (Vec::new(), 0);
    for at in memmem::find_iter(text, old) {
        append(&mut result, &[&text[from..at], new])?;
        from = at + old.len();
    }
    append(&mut result, &[&text[from..]])?;
    Ok(result)
}

impl Node<'_> {
    /// What the comment says to a person: all of it but commands such as `[%clk 0:05:00]`.
    ///
    /// # Panics
    /// If there is no memory for the copy.
    pub fn text(self) -> Vec<u8> {
        self.try_text().expect("a comment's text could not be copied")
    }

    pub(crate) fn try_text(self) -> Result<Vec<u8>> {
        replaced(&plain_text(self.comment())?, ESCAPED_OPENING, OPENING)
    }
}

impl Record {
    /// Replaces the plain text of a comment, and keeps its commands. Text that looks like a command stays text.
    pub fn set_text(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        within(text.as_ref().len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        let text = replaced(text.as_ref().trim_ascii(), OPENING, ESCAPED_OPENING)?;
        self.store_text(&text, &mut |record, text| {
            let comment = record.node(id)?.comment();
            record.replace_comment(id, &joined(commands(comment).map(|it| &comment[it.place]).chain([text]))?)
        })
    }

    /// Removes the commands with a name, such as `clk` or `eval`, from a comment. The rest of it stays.
    pub fn remove_command(&mut self, id: NodeId, name: &str) -> Result<()> {
        self.replace_command(id, name, "").map(|()| self.state_encoding())
    }

    /// Puts `new` in place of the commands with this name, or at the front if there are none.
    pub(super) fn replace_command(&mut self, id: NodeId, name: &str, new: &str) -> Result<()> {
        let is_named = |command: &Command<'_>| command.name == name.as_bytes();
        self.edit_notes(id, |notes| {
            notes.comment = without(&notes.comment, is_named, new.as_bytes())?;
            if name == "eval" { notes.disown_evaluation() } else { Ok(()) }
        })
    }
}
