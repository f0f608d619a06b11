//! Adding and removing moves, and changing the order of variations.

use super::entry::Link;
use super::notes::invalid;
use super::{Entry, Node, NodeId, Record};
use crate::board::Move;
use crate::error::Result;
use crate::memory::reserved;
use crate::records::pgn::limits::{MAX_VARIATION_DEPTH, NESTED_VARIATIONS, within};

/// Each of these takes time in proportion to the nodes that it adds, removes or moves. If the main line then ends elsewhere,
/// the [result](Self::outcome) follows.
impl Record {
    /// Adds a legal move, or [`Move::NONE`] for a null move, after `parent`, and returns its node.
    ///
    /// The first move after a node continues its line, and later ones begin variations. A move that is already
    /// there is not added again.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId> {
        let node = self.node(parent)?;
        let known = node.children().find(|child| child.played() == Some(mv)).map(Node::id);
        if let Some(id) = known {
            // A review may have added it, but now it is the user's move too.
            self.entry_mut(id).is_review_line = false;
            return Ok(id);
        }
        let after = node.position().play_or_pass(mv)?;
        self.reclaim_nodes();
        self.edit_lines(|record| record.push(parent, mv, &after))
    }

    /// Removes a move and all that follows it. Its first alternative, if it has one, takes its place, but a review's
    /// line never takes that of a move in the game: it goes too.
    pub fn remove_node(&mut self, id: NodeId) -> Result<()> {
        let rank = self.rank(id)?;
        self.edit_lines(|record| {
            record.cut(id);
            if rank == 0 {
                let Entry { parent, depth, .. } = *record.entry(id);
                while let Some(line) =
                    record.entry(parent).next.get().filter(|&it| depth == 0 && record.is_only_review(it))
                {
                    record.cut(line);
                }
                record.measure_from(record.entry(parent).next.get().unwrap_or(parent));
            }
            Ok(())
        })
    }

    /// Removes all that follows a node. For the root that is every move.
    pub fn truncate(&mut self, id: NodeId) -> Result<()> {
        self.node(id)?;
        self.edit_lines(|record| {
            while let Some(child) = record.entry(id).next.get() {
                record.cut(child);
            }
            record.measure_from(id);
            Ok(())
        })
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
        changes.extend(way_back.filter(|node| node.begins_variation()).map(|node| (node.id(), 0)));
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
        self.edit_lines(|record| {
            record.swap_ranks(changes)?;
            let deepest = record.measure_from(top);
            if deepest > MAX_VARIATION_DEPTH {
                record.swap_ranks(changes)?;
                record.measure_from(top);
            }
            within(deepest, MAX_VARIATION_DEPTH, NESTED_VARIATIONS)
        })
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

    /// Whether a review added a node and all that follows it.
    fn is_only_review(&mut self, top: NodeId) -> bool {
        let mut is_review = self.entry(top).is_review_line;
        if is_review {
            self.walk_from(top, |record, slot| is_review &= record.nodes[slot].is_review_line);
        }
        is_review
    }

    /// Takes a node out of the tree, with all that follows it.
    fn cut(&mut self, top: NodeId) {
        self.unlink(top);
        self.walk_from(top, |record, slot| {
            if record.nodes[slot].comments.iter().any(|span| span.len() > 0) {
                record.state_encoding();
            }
            let entry = &mut record.nodes[slot];
            entry.spans_mut().into_iter().for_each(|span| record.text.release(std::mem::take(span)));
            entry.is_removed = true;
            record.removed += 1;
        });
    }

    /// Brings the depths and the end of the main line up to date from `top` on, and gives the greatest depth there.
    fn measure_from(&mut self, top: NodeId) -> usize {
        let mut deepest = 0;
        self.walk_from(top, |record, slot| {
            let Entry { id, parent, next, .. } = record.nodes[slot];
            let depth = record.entry(parent).depth + u32::from(Node::new(record, id).begins_variation());
            record.nodes[slot].depth = depth;
            deepest = deepest.max(depth);
            if depth == 0 && next.get().is_none() {
                record.last = id;
            }
        });
        deepest as usize
    }

    /// Visits the place in the list of `top`, and of each node that follows it, after that node's parent.
    fn walk_from(&mut self, top: NodeId, mut visit: impl FnMut(&mut Self, usize)) {
        let mut next = Some(top);
        while let Some(id) = next {
            let slot = self.slot(id);
            visit(self, slot);
            let way_back = std::iter::successors(Some(Node::new(self, id)), |node| node.parent());
            let alternative = || way_back.take_while(|node| node.id() != top).find_map(Node::alternative);
            next = self.nodes[slot].next.get().or_else(|| alternative().map(Node::id));
        }
    }
}
