use std::fmt;

use super::{Record, Span};
use crate::board::Move;
use crate::rules::Position;

/// The number of a node in its [`Record`]. Nodes are numbered from 0 as they are added, and keep their numbers.
/// The number of a removed node is never given out again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// The node of the start position.
    pub const ROOT: Self = Self(0);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A way down or across the tree. None leads to the root, so its number stands for no link.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Link(NodeId);

impl Link {
    #[inline]
    pub fn get(self) -> Option<NodeId> {
        (self.0 != NodeId::ROOT).then_some(self.0)
    }

    pub fn to(id: Option<NodeId>) -> Self {
        Self(id.unwrap_or(NodeId::ROOT))
    }

    #[inline]
    pub fn replace_by(&mut self, id: NodeId) -> Option<NodeId> {
        std::mem::replace(self, Self(id)).get()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub id: NodeId,
    pub position: Position,
    pub mv: Move,
    pub parent: NodeId,
    pub next: Link,
    pub last_child: Link,
    pub alternative: Link,
    pub ply: u32,
    /// The variations that are open where this move is written.
    pub depth: u32,
    /// Indexed by [`super::Place`].
    pub comments: [Span; 2],
    pub nags: Span,
}

impl Entry {
    #[inline]
    pub fn root(position: Position) -> Self {
        let (link, span) = (Link::default(), Span::default());
        Self {
            id: NodeId::ROOT,
            position,
            mv: Move::NONE,
            parent: NodeId::ROOT,
            next: link,
            last_child: link,
            alternative: link,
            ply: 0,
            depth: 0,
            comments: [span; 2],
            nags: span,
        }
    }
}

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

    /// Each move that is played from here: the one that continues the line, and then its alternatives.
    pub fn children(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.next(), |child| child.alternative())
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.entry.id).field("played", &self.played()).finish()
    }
}
