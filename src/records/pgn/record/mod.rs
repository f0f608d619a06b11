//! One game as a tree. The nodes lie in one list and point to each other by number, so nothing recurses.

mod arrows;
mod commands;
mod edits;
mod evaluation;
mod games;
mod merge;
mod node;
mod notes;
mod start;
mod tags;
mod text;
mod times;

pub use arrows::{Arrow, Color};
pub use evaluation::Evaluation;
use node::Entry;
pub use node::{Node, NodeId};
pub(super) use notes::Place;
pub(super) use start::describes_start;
use text::{Span, Text};

use super::limits::{MAX_NODES, MAX_VARIATION_DEPTH, NESTED_VARIATIONS, PLIES, within};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::MAX_GAME_PLIES;
use crate::memory::reserved;
use crate::rules::Position;

/// A game as PGN holds it: tags, and a tree of legal moves with their comments and NAGs.
///
/// Tags and comments are bytes, in whatever encoding they came in. A call that fails changes nothing.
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
    /// How many nodes there have ever been.
    numbered: u32,
    text: Text,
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
        let mut record = Self { tags: reserved(24)?, tag_bits: 0, nodes: reserved(room)?, numbered: 1, text };
        record.nodes.push(Entry::root(start));
        Ok(record)
    }

    /// As `clone`, but a failed allocation is an error. The copy's nodes have the same numbers.
    pub fn try_clone(&self) -> Result<Self> {
        let mut nodes = reserved(self.nodes.len())?;
        nodes.extend_from_slice(&self.nodes);
        Ok(Self { tags: self.tags.clone(), nodes, text: self.text.try_clone()?, ..*self })
    }

    /// The node with this number.
    pub fn node(&self, id: NodeId) -> Result<Node<'_>> {
        if self.nodes.get(self.slot(id)).is_none_or(|entry| entry.id != id) {
            return Err(Error::new(ErrorKind::NotFound, format!("the game has no node {}", id.0)));
        }
        Ok(Node::new(self, id))
    }

    /// The node of the start position, which has no move.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, NodeId::ROOT)
    }

    /// The node of each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        std::iter::successors(self.root().next(), |node| node.next())
    }

    /// The end of the main line, which is the root if there are no moves.
    pub fn last(&self) -> Node<'_> {
        self.main_line().last().unwrap_or(self.root())
    }

    /// Adds a legal move, or [`Move::NONE`] for a null move, after `parent`, and returns its node.
    ///
    /// The first move after a node continues its line, and later ones begin variations. A move that is already
    /// there is not added again.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId> {
        let node = self.node(parent)?;
        if let Some(child) = node.children().find(|child| child.played() == Some(mv)) {
            return Ok(child.id());
        }
        let after = node.position().play_or_pass(mv)?;
        self.push(parent, mv, &after)
    }

    /// Adds a node for a move that is known to be legal or null, and to lead to `after`.
    #[inline]
    pub(super) fn push(&mut self, parent: NodeId, mv: Move, after: &Position) -> Result<NodeId> {
        let (id, slot) = (NodeId(self.numbered), self.slot(parent));
        let before = &self.nodes[slot];
        let (ply, depth) = (before.ply + 1, before.depth + u32::from(before.next.get().is_some()));
        within(self.nodes.len() + 1, MAX_NODES, "moves in a game and its variations")?;
        within(id.index(), i32::MAX as usize, "moves that are ever added to a game")?;
        within(ply as usize, MAX_GAME_PLIES, PLIES)?;
        within(depth as usize, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)?;
        self.nodes.try_reserve(1)?;
        self.nodes.extend([Entry { id, mv, parent, ply, depth, ..Entry::root(*after) }]);
        self.numbered += 1;
        match self.nodes[slot].last_child.replace_by(id) {
            Some(sibling) => self.entry_mut(sibling).alternative.replace_by(id),
            None => self.nodes[slot].next.replace_by(id),
        };
        Ok(id)
    }

    /// Where a node is in the list, or would be. That is its number until an earlier one is removed.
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

    pub(super) fn has_nul(&self) -> bool {
        self.text.has_nul()
    }

    /// Frees the text that edits have replaced, once there is enough of it to be worth a pass over the game.
    fn reclaim_text(&mut self) -> Result<()> {
        if self.text.is_wasteful(self.nodes.len()) {
            let notes = self.nodes.iter_mut().flat_map(|entry| entry.comments.iter_mut().chain([&mut entry.nags]));
            self.text.keep_only(self.tags.iter_mut().flatten().chain(notes))?;
        }
        Ok(())
    }
}
