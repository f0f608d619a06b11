//! One game as a tree. The nodes lie in one list and point to each other by number, so nothing recurses.

mod node;
mod notes;
mod start;
mod tags;
mod text;

use node::Entry;
pub use node::{Node, NodeId};
pub(super) use notes::Place;
pub(super) use tags::result_text;
use text::{Span, Text};

use super::limits::{MAX_NODES, MAX_VARIATION_DEPTH, NESTED_VARIATIONS, within};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, MAX_GAME_PLIES};
use crate::rules::Position;

/// A game as PGN holds it: tags, and a tree of legal moves with their comments and NAGs.
///
/// Tags and comments are bytes, in whatever encoding they came in. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Record {
    /// Names and values, in the order that they were first set.
    tags: Vec<[Span; 2]>,
    nodes: Vec<Entry>,
    text: Text,
}

impl Record {
    /// A game with no moves. It has only the tags that are needed to describe `start`.
    pub fn new(start: Position) -> Result<Self> {
        let mut record = Self::blank(start)?;
        record.describe_start()?;
        Ok(record)
    }

    /// The moves of `game` up to its current position, and its result.
    pub fn from_game(game: &Game) -> Result<Self> {
        let mut record = Self::new(*game.start())?;
        game.moves().iter().try_fold(NodeId::ROOT, |parent, &mv| record.push(parent, mv))?;
        record.set_outcome(game.outcome())?;
        Ok(record)
    }

    pub(super) fn blank(start: Position) -> Result<Self> {
        // Room for a usual game, so that reading one seldom moves it.
        let mut record = Self { tags: Vec::new(), nodes: Vec::new(), text: Text::with_capacity(2048)? };
        record.tags.try_reserve(24)?;
        record.nodes.try_reserve(128)?;
        record.nodes.push(Entry::root(start));
        Ok(record)
    }

    /// The game that leads to a node. A line with a null move is refused, since a [`Game`] has only legal moves.
    pub fn to_game(&self, id: NodeId) -> Result<Game> {
        let last = self.node(id)?;
        let mut moves = Vec::new();
        moves.try_reserve_exact(last.entry().ply as usize)?;
        moves.extend(std::iter::successors(Some(last), |node| node.parent()).filter_map(Node::played));
        if moves.contains(&Move::NONE) {
            return Err(Error::new(ErrorKind::Unsupported, "the line has a null move, which a game cannot hold"));
        }
        let mut game = Game::new(*self.root().position());
        moves.into_iter().rev().try_for_each(|mv| game.play(mv))?;
        Ok(game)
    }

    /// The node with this number.
    pub fn node(&self, id: NodeId) -> Result<Node<'_>> {
        if id.index() >= self.nodes.len() {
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
        let mut children = std::iter::successors(node.next(), |child| child.alternative());
        if let Some(child) = children.find(|child| child.played() == Some(mv)) {
            return Ok(child.id());
        }
        if mv != Move::NONE {
            node.position().require_legal(mv)?;
        }
        self.push(parent, mv)
    }

    /// As [`Self::add_move`], for a move that is known to be legal or null. It always adds a node.
    #[inline]
    pub(super) fn push(&mut self, parent: NodeId, mv: Move) -> Result<NodeId> {
        let id = NodeId(self.nodes.len() as u32);
        let before = &self.nodes[parent.index()];
        let (ply, depth) = (before.ply + 1, before.depth + u32::from(before.next.get().is_some()));
        within(self.nodes.len() + 1, MAX_NODES, "moves in a game and its variations")?;
        within(ply as usize, MAX_GAME_PLIES, "plies in a line")?;
        within(depth as usize, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)?;
        if mv == Move::NONE && before.position.is_check() {
            return Err(Error::new(ErrorKind::IllegalMove, "a null move is illegal in check"));
        }
        self.nodes.try_reserve(1)?;
        // The move is played in place, because copying a position that was just changed stalls the processor.
        let entry = Entry { mv, parent, ply, depth, ..Entry::root(self.nodes[parent.index()].position) };
        self.nodes.extend([entry]);
        let position = &mut self.nodes[id.index()].position;
        if mv == Move::NONE {
            *position = position.after_pass();
        } else {
            position.advance(mv);
        }
        match self.nodes[parent.index()].last_child.replace_by(id) {
            Some(sibling) => self.nodes[sibling.index()].alternative.replace_by(id),
            None => self.nodes[parent.index()].next.replace_by(id),
        };
        Ok(id)
    }

    /// The position after a node that is known to exist.
    #[inline]
    pub(super) fn position(&self, id: NodeId) -> &Position {
        &self.nodes[id.index()].position
    }

    /// The node before one that is known to exist. The root is its own.
    pub(super) fn parent(&self, id: NodeId) -> NodeId {
        self.nodes[id.index()].parent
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
