//! Removing moves, and changing the order of variations.

use super::node::Link;
use super::notes::invalid;
use super::{Entry, Node, NodeId, Record};
use crate::error::Result;
use crate::memory::reserved;
use crate::records::pgn::limits::{MAX_VARIATION_DEPTH, NESTED_VARIATIONS, within};

/// The ply of a node that is about to leave the list.
const REMOVED: u32 = u32::MAX;

/// Each of these takes time in proportion to the nodes that were added after the ones that it moves.
impl Record {
    /// Removes a move and all that follows it. Its first alternative, if it has one, takes its place.
    pub fn remove_node(&mut self, id: NodeId) -> Result<()> {
        self.rank(id)?;
        self.unlink(id);
        self.entry_mut(id).ply = REMOVED;
        self.sweep_after(self.parent(id));
        Ok(())
    }

    /// Removes all that follows a node. For the root that is every move.
    pub fn truncate(&mut self, id: NodeId) -> Result<()> {
        let mut child = self.node(id)?.entry().next.get();
        while let Some(entry) = child.map(|child| self.entry_mut(child)) {
            entry.ply = REMOVED;
            child = entry.alternative.get();
        }
        let entry = self.entry_mut(id);
        (entry.next, entry.last_child) = Default::default();
        self.sweep_after(id);
        Ok(())
    }

    /// Moves a move one place up among its alternatives. The first stays where it is.
    pub fn promote_node(&mut self, id: NodeId) -> Result<()> {
        let rank = self.rank(id)?;
        self.reorder(&mut [(id, rank.saturating_sub(1))])
    }

    /// Moves a move one place down among its alternatives. The last stays where it is.
    pub fn demote_node(&mut self, id: NodeId) -> Result<()> {
        let rank = self.rank(id)?;
        self.reorder(&mut [(id, rank + 1)])
    }

    /// Makes the line that leads to a node the main line. What it displaces become the first alternatives.
    pub fn make_main_line(&mut self, id: NodeId) -> Result<()> {
        let node = self.node(id)?;
        let mut changes = reserved(node.entry().depth as usize)?;
        let way_back = std::iter::successors(Some(node), |node| node.parent());
        let begins_variation =
            |node: &Node<'_>| node.parent().and_then(Node::next).is_some_and(|it| it.id() != node.id());
        changes.extend(way_back.filter(begins_variation).map(|node| (node.id(), 0)));
        self.reorder(&mut changes)
    }

    /// A move's place among its alternatives, from 0.
    fn rank(&self, id: NodeId) -> Result<usize> {
        let parent = self.node(id)?.parent().ok_or_else(|| invalid("the root has no move"))?;
        Ok(parent.children().take_while(|child| child.id() != id).count())
    }

    /// Gives each move its new rank, unless variations would then be nested too deep. The one nearest the root is last.
    fn reorder(&mut self, changes: &mut [(NodeId, usize)]) -> Result<()> {
        let Some(top) = changes.last().map(|&(id, _)| self.parent(id)) else { return Ok(()) };
        self.swap_ranks(changes)?;
        let deepest = self.measure_depths_after(top);
        if deepest > MAX_VARIATION_DEPTH {
            self.swap_ranks(changes)?;
            self.measure_depths_after(top);
        }
        within(deepest, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)
    }

    /// Leaves the old ranks in `changes`, so that a second call undoes the first.
    fn swap_ranks(&mut self, changes: &mut [(NodeId, usize)]) -> Result<()> {
        for (id, rank) in changes {
            let new_rank = std::mem::replace(rank, self.rank(*id)?);
            self.unlink(*id);
            self.link(*id, new_rank);
        }
        Ok(())
    }

    /// Takes a node out of its parent's list of children.
    fn unlink(&mut self, id: NodeId) {
        let Entry { parent, alternative, .. } = *self.entry(id);
        let previous = Node::new(self, parent).children().map(Node::id).take_while(|&child| child != id).last();
        *self.link_after(parent, previous) = alternative;
        if alternative.get().is_none() {
            self.entry_mut(parent).last_child = Link::to(previous);
        }
    }

    /// Puts a node back among its parent's children, after `rank` of them or at the end.
    fn link(&mut self, id: NodeId, rank: usize) {
        let parent = self.parent(id);
        let previous = Node::new(self, parent).children().map(Node::id).take(rank).last();
        let following = self.link_after(parent, previous).replace_by(id);
        self.entry_mut(id).alternative = Link::to(following);
        if following.is_none() {
            self.entry_mut(parent).last_child.replace_by(id);
        }
    }

    fn link_after(&mut self, parent: NodeId, child: Option<NodeId>) -> &mut Link {
        match child {
            Some(child) => &mut self.entry_mut(child).alternative,
            None => &mut self.entry_mut(parent).next,
        }
    }

    /// Drops the marked nodes, which are all below `top`, with what follows them.
    fn sweep_after(&mut self, top: NodeId) {
        let first = self.slot(top) + 1;
        for slot in first..self.nodes.len() {
            if self.entry(self.nodes[slot].parent).ply == REMOVED {
                self.nodes[slot].ply = REMOVED;
            }
        }
        for entry in self.nodes.extract_if(first.., |entry| entry.ply == REMOVED) {
            entry.comments.into_iter().chain([entry.nags]).for_each(|span| self.text.release(span));
        }
        self.measure_depths_after(top);
    }

    /// Brings the depths up to date after a change below `top`, and gives the greatest that it met.
    fn measure_depths_after(&mut self, top: NodeId) -> usize {
        let mut deepest = 0;
        for slot in self.slot(top) + 1..self.nodes.len() {
            let parent = self.entry(self.nodes[slot].parent);
            let depth = parent.depth + u32::from(parent.next.get() != Some(self.nodes[slot].id));
            self.nodes[slot].depth = depth;
            deepest = deepest.max(depth);
        }
        deepest as usize
    }
}
