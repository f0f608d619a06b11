//! One game as a tree. The nodes lie in one list and point to each other by number, so nothing recurses.

mod arrows;
mod clocks;
mod commands;
mod edits;
mod ending;
mod entry;
mod evaluation;
mod games;
mod marks;
mod merge;
mod node;
mod notes;
mod recoding;
mod review;
mod sentences;
mod start;
mod statement;
mod tags;
mod text;
mod times;
mod written;

pub use arrows::{Arrow, Color};
use entry::Entry;
pub use entry::NodeId;
pub use evaluation::Evaluation;
pub(crate) use marks::{Fields, add_field};
pub use node::Node;
pub(super) use notes::Place;
pub(crate) use review::Annotation;
pub(super) use start::describes_start;
pub(super) use statement::{STATEMENT_LENGTH, first_statement};
use text::{Span, Text};

use super::encoding::Charset;
use super::limits::{MAX_NODES, MAX_VARIATION_DEPTH, NESTED_VARIATIONS, PLIES, within};
use crate::board::Move;
use crate::error::Result;
use crate::game::MAX_GAME_PLIES;
use crate::memory::{copied, reserved};
use crate::rules::Position;

/// A game as PGN holds it: tags, and a tree of legal moves with their comments and NAGs.
///
/// Tags and comments are bytes, in whatever [encoding](Self::encoding) they came in. A call that fails changes nothing.
///
/// ```
/// use chess::pgn::Record;
///
/// let mut record: Record = "1. e4 (1. d4 d5) e5 *".parse()?;
/// let [king_pawn, queen_pawn] = [0, 1].map(|index| record.root().children().nth(index).unwrap().id());
/// record.promote_node(queen_pawn)?;
/// record.remove_node(king_pawn)?;
/// assert!(record.to_string().ends_with("1. d4 d5 *\n\n"));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Names and values, in the order that they were first set.
    tags: Vec<[Span; 2]>,
    /// A bit for each name that has been set, so that most absent names need no search.
    tag_bits: u64,
    /// In the order of their numbers, so a node comes after its parent.
    nodes: Vec<Entry>,
    /// How many of them have been removed. They stay in the list for a time, so that a removal need not shift it.
    removed: usize,
    /// How many nodes there have ever been.
    numbered: u32,
    /// The end of the main line.
    last: NodeId,
    text: Text,
    /// None once a host has added bytes that are not UTF-8, until it is next needed.
    charset: Option<Charset>,
}

impl Record {
    /// A game with no moves. It has only the tags that are needed to describe `start`.
    pub fn new(start: Position) -> Result<Self> {
        let mut record = Self::blank(start, 128)?;
        record.describe_start()?;
        Ok(record)
    }

    /// It has room for this many nodes and their share of text, so that reading a usual game seldom moves it.
    pub(super) fn blank(start: Position, room: usize) -> Result<Self> {
        let text = Text::with_capacity(512 + 12 * room)?;
        let mut record = Self {
            tags: reserved(24)?,
            tag_bits: 0,
            nodes: reserved(room)?,
            removed: 0,
            numbered: 1,
            last: NodeId::ROOT,
            text,
            charset: Some(Charset::default()),
        };
        record.nodes.push(Entry::root(start));
        Ok(record)
    }

    /// As `clone`, but a failed allocation is an error. The copy's nodes have the same numbers.
    pub fn try_clone(&self) -> Result<Self> {
        let mut nodes = reserved(self.nodes.len() - self.removed)?;
        nodes.extend(self.nodes.iter().filter(|entry| !entry.is_removed));
        Ok(Self { tags: copied(&self.tags)?, nodes, removed: 0, text: self.text.try_clone()?, ..*self })
    }

    /// Adds a node for a move that is known to be legal or null, and to lead to `after`.
    #[inline]
    pub(super) fn push(&mut self, parent: NodeId, mv: Move, after: &Position) -> Result<NodeId> {
        let (id, slot) = (NodeId(self.numbered), self.slot(parent));
        let before = &self.nodes[slot];
        let (ply, depth) = (before.ply + 1, before.depth + u32::from(before.next.get().is_some()));
        within(self.nodes.len() - self.removed + 1, MAX_NODES, "moves in a game and its variations")?;
        within(id.index(), i32::MAX as usize, "moves that are ever added to a game")?;
        within(ply as usize, MAX_GAME_PLIES, PLIES)?;
        within(depth as usize, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)?;
        self.nodes.try_reserve(1)?;
        self.nodes.extend([Entry { id, mv, parent, ply, depth, ..Entry::root(*after) }]);
        self.numbered += 1;
        if depth == 0 {
            self.last = id;
        }
        match self.nodes[slot].last_child.replace_by(id) {
            Some(sibling) => self.entry_mut(sibling).alternative.replace_by(id),
            None => self.nodes[slot].next.replace_by(id),
        };
        Ok(id)
    }

    /// Where a node is in the list, or would be. That is its number until an earlier one has left the list.
    #[inline]
    fn slot(&self, id: NodeId) -> usize {
        match self.nodes.get(id.index()) {
            Some(entry) if entry.id == id => id.index(),
            _ => self.search(id),
        }
    }

    #[cold]
    fn search(&self, id: NodeId) -> usize {
        self.nodes.partition_point(|entry| entry.id.0 < id.0)
    }

    /// A node that is known to exist.
    #[inline]
    fn entry(&self, id: NodeId) -> &Entry {
        &self.nodes[self.slot(id)]
    }

    #[inline]
    fn entry_mut(&mut self, id: NodeId) -> &mut Entry {
        let slot = self.slot(id);
        &mut self.nodes[slot]
    }

    /// The node before one that is known to exist. The root is its own.
    pub(super) fn parent(&self, id: NodeId) -> NodeId {
        self.entry(id).parent
    }

    /// Whether it has nothing but one line of legal moves, with no note on any.
    pub(super) fn is_bare_line(&self) -> bool {
        self.statement().is_none()
            && self.nodes.iter().filter(|entry| !entry.is_removed).all(|entry| {
                let is_null_move = entry.mv == Move::NONE && entry.id != NodeId::ROOT;
                let has_notes = entry.is_review_line || entry.spans().iter().any(|span| span.len() > 0);
                !is_null_move && !has_notes && entry.alternative.get().is_none()
            })
    }

    pub(super) fn has_nul(&self) -> bool {
        memchr::memchr(0, self.text.bytes()).is_some()
    }

    /// Frees the places of removed nodes, once there are enough of them to be worth a pass over the game.
    fn reclaim_nodes(&mut self) {
        if self.removed > self.nodes.len() / 2 {
            self.nodes.retain(|entry| !entry.is_removed);
            self.removed = 0;
        }
    }

    /// Frees the text that edits have replaced, once there is enough of it to be worth a pass over the game.
    fn reclaim_text(&mut self) -> Result<()> {
        if self.text.is_wasteful(self.nodes.len()) {
            let notes = self.nodes.iter_mut().flat_map(Entry::spans_mut);
            self.text.keep_only(self.tags.iter_mut().flatten().chain(notes))?;
        }
        Ok(())
    }
}
