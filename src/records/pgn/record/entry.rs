//! A node as it is stored.

use super::Span;
use crate::board::Move;
use crate::rules::Position;

/// The number of a node in its [`Record`](super::Record). Nodes are numbered from 0 as they are added, and keep their numbers.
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
    /// This library's own commands, as they are written.
    pub marks: Span,
    /// A review added the move, and the user has not taken it up.
    pub is_review_line: bool,
    pub is_removed: bool,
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
            marks: span,
            is_review_line: false,
            is_removed: false,
        }
    }

    pub fn spans(&self) -> [Span; 4] {
        [self.comments[0], self.comments[1], self.nags, self.marks]
    }

    pub fn spans_mut(&mut self) -> [&mut Span; 4] {
        let [after, before] = &mut self.comments;
        [after, before, &mut self.nags, &mut self.marks]
    }
}
