//! The commands in which this library keeps its own data, such as `[%libchess_game 1 offer=white]`.
//!
//! In a file they stand at the end of a move's comment. In a record they are kept apart from it, so a host neither
//! shows them nor loses them when it replaces the comment. One of a later version is left in the comment, like any
//! other command that is not understood.

use std::borrow::Cow;
use std::str::FromStr;

use super::commands::{Command, ESCAPED_OPENING, OPENING, commands, joined, replaced, without};
use super::{Node, NodeId, Record};
use crate::error::Result;
use crate::records::pgn::limits::{COMMENT_BYTES, MAX_COMMENT_LENGTH, within};

/// What the name of each begins with.
const PREFIX: &str = "libchess_";
const VERSION: &str = "1";
/// Far more than any needs, so that a damaged one costs little.
const LONGEST: usize = 2_048;

/// The kinds, in the order that they are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    /// A verdict, and the notes that the review added for it.
    Review,
    /// The end of a line that a review added.
    Line,
    /// The state of a live game that PGN has no place for.
    Game,
    /// How the game ended, at a move that no longer ends the main line.
    Ending,
    /// The record's code page.
    Encoding,
}

impl Mark {
    const ALL: [Self; 5] = [Self::Review, Self::Line, Self::Game, Self::Ending, Self::Encoding];

    fn name(self) -> &'static str {
        ["review", "line", "game", "ending", "encoding"][self as usize]
    }

    #[inline(never)]
    fn fields_of<'a>(self, command: &Command<'a>) -> Option<Fields<'a>> {
        let is_named = command.name.strip_prefix(PREFIX.as_bytes()) == Some(self.name().as_bytes());
        let value = Some(command.value).filter(|value| is_named && value.len() <= LONGEST)?.utf8_chunks().next()?;
        // Only the statement of an encoding ends with letters in a code page.
        let value = (value.invalid().is_empty() || self == Self::Encoding).then_some(value.valid())?;
        let fields = value.strip_prefix(VERSION)?;
        fields.bytes().next().is_none_or(|byte| byte.is_ascii_whitespace()).then_some(Fields(fields.trim_ascii()))
    }

    /// Its fields, if it is among a node's marks.
    #[inline(never)]
    pub fn find(self, marks: &[u8]) -> Option<Fields<'_>> {
        commands(marks).find_map(|command| self.fields_of(&command))
    }

    /// A node's marks, with other fields for this one. With no fields it is taken out.
    pub fn set(self, marks: &[u8], fields: &str) -> Result<Vec<u8>> {
        let new = match fields.trim_ascii() {
            "" => String::new(),
            fields => ["[%", PREFIX, self.name(), " ", VERSION, " ", fields, "]"].concat(),
        };
        self.replace(marks, new.as_bytes())
    }

    /// Its whole command, if it is among a node's marks.
    pub fn command(self, marks: &[u8]) -> Option<&[u8]> {
        commands(marks).find(|it| self.fields_of(it).is_some()).map(|it| &marks[it.place])
    }

    /// A node's marks, with another command for this one.
    pub fn replace(self, marks: &[u8], new: &[u8]) -> Result<Vec<u8>> {
        joined(Self::ALL.into_iter().filter_map(|kind| if kind == self { Some(new) } else { kind.command(marks) }))
    }
}

/// What follows a mark's version: words, and `name=value` pairs with commas between the items of a value.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub fn has(self, word: &str) -> bool {
        self.0.split_ascii_whitespace().any(|field| field == word)
    }

    #[inline(never)]
    pub fn get(self, name: &str) -> Option<&'a str> {
        self.0.split_ascii_whitespace().find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    #[inline(never)]
    pub fn parse<T: FromStr>(self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn items(self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.get(name).into_iter().flat_map(|value| value.split(','))
    }
}

/// Adds a field to those of a mark, unless it has no items.
pub(crate) fn add_field(fields: &mut String, name: &str, items: impl IntoIterator<Item = impl ToString>) {
    /// One copy serves every type of item.
    #[inline(never)]
    fn add(fields: &mut String, name: &str, items: &mut dyn Iterator<Item = String>) {
        let items: Vec<String> = items.collect();
        if !items.is_empty() {
            *fields += &format!(" {name}={}", items.join(","));
        }
    }
    add(fields, name, &mut items.into_iter().map(|item| item.to_string()));
}

pub(super) fn may_have_marks(text: &[u8]) -> bool {
    // A search for the prefix's rarest byte is much quicker to set up.
    memchr::memchr(b'_', text).is_some() && memchr::memmem::find(text, PREFIX.as_bytes()).is_some()
}

fn is_mark(command: &Command<'_>) -> bool {
    Mark::ALL.into_iter().any(|kind| kind.fields_of(command).is_some())
}

/// Moves the marks in a comment to a node's marks. Of two of a kind the last counts, since that is where ours is written.
pub(super) fn take_marks(comment: &mut Vec<u8>, marks: &mut Vec<u8>) -> Result<()> {
    for kind in Mark::ALL {
        if let Some((fields, place)) = commands(comment).filter_map(|it| Some((kind.fields_of(&it)?, it.place))).last()
        {
            *marks = match kind {
                Mark::Encoding => kind.replace(marks, &comment[place])?,
                _ => kind.set(marks, fields.0)?,
            };
        }
    }
    *comment = without(comment, is_mark, b"")?;
    Ok(())
}

/// Taking a command out of a comment can join the words around it into what looks like a mark. Those stay words.
pub(super) fn without_false_marks(comment: &[u8]) -> Result<Cow<'_, [u8]>> {
    if !may_have_marks(comment) || !commands(comment).any(|command| is_mark(&command)) {
        return Ok(comment.into());
    }
    let [plain, escaped] = [OPENING, ESCAPED_OPENING].map(|opening| [opening, PREFIX.as_bytes()].concat());
    replaced(comment, &plain, &escaped).map(Cow::Owned)
}

impl<'a> Node<'a> {
    pub(super) fn marks(self) -> &'a [u8] {
        self.record.text.get(self.entry().marks)
    }

    #[inline(never)]
    pub(super) fn mark(self, kind: Mark) -> Option<Fields<'a>> {
        kind.find(self.marks())
    }
}

impl Record {
    /// Sets one of a node's marks, or with no fields takes it out. It copies no comment.
    pub(super) fn store_mark(&mut self, id: NodeId, kind: Mark, fields: &str) -> Result<()> {
        let node = self.node(id)?;
        let marks = kind.set(node.marks(), fields)?;
        within(node.comment().len() + 1 + marks.len(), MAX_COMMENT_LENGTH, COMMENT_BYTES)?;
        let slot = self.slot(id);
        self.text.replace(&mut self.nodes[slot].marks, &marks)?;
        self.nodes[slot].is_review_line = false;
        Ok(())
    }

    /// Takes the marks out of the comments of a game that has just been read.
    pub(in crate::records::pgn) fn read_marks(&mut self) -> Result<()> {
        if !may_have_marks(self.text.bytes()) {
            return Ok(());
        }
        for slot in 0..self.nodes.len() {
            let node = Node::new(self, self.nodes[slot].id);
            if may_have_marks(node.comment()) {
                let (id, mut notes) = (node.id(), node.notes()?);
                take_marks(&mut notes.comment, &mut notes.marks)?;
                let plies = Mark::Line.find(&notes.marks).and_then(|fields| fields.parse("plies"));
                notes.marks = Mark::Line.set(&notes.marks, "")?;
                self.store_notes(id, &notes)?;
                self.flag_review_line(id, plies.unwrap_or(0));
            }
        }
        Ok(())
    }
}
