//! The `[%name value]` commands that programs keep in a comment, and the plain text around them.

use std::ops::Range;

use memchr::{memchr_iter, memchr2, memmem};

use super::{Node, NodeId, Place, Record};
use crate::error::Result;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// How a command opens, and how plain text that looks the same is kept.
const OPENING: &[u8] = b"[%";
const ESCAPED_OPENING: &[u8] = b"[&#37;";

pub(super) struct Command<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
    /// Where it stands in the comment, with its brackets.
    pub place: Range<usize>,
}

pub(super) fn commands(comment: &[u8]) -> impl Iterator<Item = Command<'_>> {
    memchr_iter(b'[', comment).filter_map(|start| {
        let rest = comment[start..].strip_prefix(OPENING)?;
        let inside = &rest[..memchr2(b'[', b']', rest).filter(|&end| rest[end] == b']')?];
        let (name, value) = inside.split_at(inside.iter().position(u8::is_ascii_whitespace).unwrap_or(inside.len()));
        let place = start..start + OPENING.len() + inside.len() + 1;
        name.first().is_some_and(u8::is_ascii_alphabetic).then(|| Command { name, value: value.trim_ascii(), place })
    })
}

/// The comment with the commands that `is_dropped` picks taken out, and `first` in place of the first of them.
fn without(comment: &[u8], is_dropped: impl Fn(&Command<'_>) -> bool, mut first: &[u8]) -> Vec<u8> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for command in commands(comment).filter(is_dropped) {
        parts.extend([comment[from..command.place.start].trim_ascii(), std::mem::take(&mut first)]);
        from = command.place.end;
    }
    parts.extend([first, comment[from..].trim_ascii()]);
    parts.retain(|part| !part.is_empty());
    parts.join(&b' ')
}

/// The comment without its commands. It still has its escapes.
pub(super) fn plain_text(comment: &[u8]) -> Vec<u8> {
    without(comment, |_| true, b"")
}

fn replaced(text: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let (mut result, mut from) = (Vec::with_capacity(text.len()), 0);
    for at in memmem::find_iter(text, old) {
        result.extend([&text[from..at], new].into_iter().flatten());
        from = at + old.len();
    }
    result.extend_from_slice(&text[from..]);
    result
}

impl<'a> Node<'a> {
    /// What the comment says to a person: all of it but commands such as `[%clk 0:05:00]`.
    pub fn text(self) -> Vec<u8> {
        replaced(&plain_text(self.comment()), ESCAPED_OPENING, OPENING)
    }

    /// The value of the comment's first command with this name.
    pub(super) fn command(self, name: &str) -> Option<&'a str> {
        str::from_utf8(commands(self.comment()).find(|command| command.name == name.as_bytes())?.value).ok()
    }
}

impl Record {
    /// Replaces the plain text of a comment, and keeps its commands. Text that looks like a command stays text.
    pub fn set_text(&mut self, id: NodeId, text: impl AsRef<[u8]>) -> Result<()> {
        let comment = self.node(id)?.comment();
        within(text.as_ref().len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        let text = replaced(text.as_ref().trim_ascii(), OPENING, ESCAPED_OPENING);
        let parts: Vec<_> = commands(comment).map(|command| &comment[command.place]).chain([&text[..]]).collect();
        self.replace_comment(id, Place::After, parts.join(&b' ').trim_ascii())
    }

    /// Removes the commands with a name, such as `clk` or `eval`, from a comment. The rest of it stays.
    pub fn remove_command(&mut self, id: NodeId, name: &str) -> Result<()> {
        self.replace_commands(id, &[name], "")
    }

    /// Puts `new` in place of the commands with these names, or at the front if there are none.
    pub(super) fn replace_commands(&mut self, id: NodeId, names: &[&str], new: &str) -> Result<()> {
        let is_named = |command: &Command<'_>| names.iter().any(|name| name.as_bytes() == command.name);
        let comment = without(self.node(id)?.comment(), is_named, new.as_bytes());
        self.replace_comment(id, Place::After, &comment)
    }
}
