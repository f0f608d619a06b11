//! Walking a record's tree.

use std::fmt;

use super::{Entry, NodeId, Record};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::rules::Position;

/// A move of a [`Record`] and the position after it, or the root and the start position.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    entry: &'a Entry,
}

impl<'a> Node<'a> {
    #[inline]
    pub(super) fn new(record: &'a Record, id: NodeId) -> Self {
        Self { record, entry: record.entry(id) }
    }

    #[inline]
    pub(super) fn entry(self) -> &'a Entry {
        self.entry
    }

    /// The number by which the record's editing calls know it.
    pub fn id(self) -> NodeId {
        self.entry.id
    }

    /// The move that led here, which is [`Move::NONE`] for a null move. The root has none.
    pub fn played(self) -> Option<Move> {
        (self.entry.id != NodeId::ROOT).then(|| self.entry().mv)
    }

    /// The position after the move.
    pub fn position(self) -> &'a Position {
        &self.entry().position
    }

    /// The node before this one.
    pub fn parent(self) -> Option<Self> {
        (self.entry.id != NodeId::ROOT).then(|| Self::new(self.record, self.entry().parent))
    }

    /// The move that continues this line.
    #[inline]
    pub fn next(self) -> Option<Self> {
        self.entry().next.get().map(|id| Self::new(self.record, id))
    }

    /// The first move of the next variation that is played instead of this move.
    pub fn alternative(self) -> Option<Self> {
        self.entry().alternative.get().map(|id| Self::new(self.record, id))
    }

    pub(super) fn begins_variation(self) -> bool {
        self.parent().and_then(Self::next).is_some_and(|first| first.id() != self.id())
    }

    /// Each move that is played from here: the one that continues the line, and then its alternatives.
    pub fn children(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.next(), |child| child.alternative())
    }
}

impl Record {
    /// The node with this number.
    #[inline(never)]
    pub fn node(&self, id: NodeId) -> Result<Node<'_>> {
        if self.nodes.get(self.slot(id)).is_none_or(|entry| entry.id != id || entry.is_removed) {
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

    /// How many moves the main line has before any null move.
    #[doc(hidden)]
    pub fn legal_plies(&self) -> usize {
        // A pass over the list is far quicker than a walk along the line.
        if self.nodes[1..].iter().all(|entry| entry.mv != Move::NONE) {
            return self.entry(self.last).ply as usize;
        }
        self.main_line().take_while(|node| node.played() != Some(Move::NONE)).count()
    }

    /// The end of the main line, which is the root if there are no moves.
    pub fn last(&self) -> Node<'_> {
        Node::new(self, self.last)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.entry.id).field("played", &self.played()).finish()
    }
}
