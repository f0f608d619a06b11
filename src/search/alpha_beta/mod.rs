//! Principal variation search (PVS), with an explicit stack in place of recursion.
//!
//! A node does not call the search for a child. It returns the call that it wants, notes what it is [`Awaiting`], and
//! is resumed with the value. So a search can pause anywhere at no cost, and needs almost no thread stack.
//!
//! A node goes through `enter` (cutoffs before any move), `moves` (the move loop) and `conclude` (what it stores).

mod conclude;
mod enter;
mod moves;

use super::node::{Awaiting, Flow, Node};
use super::score::Value;
use super::searcher::Searcher;
use super::transposition::TranspositionTable;

impl Searcher {
    /// Goes on with the root's search until it has a score, or until the node count reaches `until`.
    pub(super) fn search_root(&mut self, tt: &TranspositionTable, until: u64) -> Option<i32> {
        let mut stack = std::mem::take(&mut self.stack);
        let mut flow = self.pending;
        let score = loop {
            flow = match (flow, stack.last_mut()) {
                (Flow::Return(value), None) => break Some(value.score),
                _ if self.nodes >= until => break None,
                (Flow::Call(call), _) if call.depth <= 0 => Flow::Return(self.search_leaf(tt, call)),
                (Flow::Call(call), _) => self.enter(tt, call, &mut stack),
                (Flow::Return(value), Some(node)) => {
                    let flow = self.resume(tt, node, value);
                    self.leave_if_done(flow, &mut stack)
                }
            };
        };
        (self.stack, self.pending) = (stack, flow);
        score
    }

    /// Pops the top node if it has returned its value.
    #[inline(always)]
    fn leave_if_done(&mut self, flow: Flow, stack: &mut Vec<Node>) -> Flow {
        if matches!(flow, Flow::Return(_))
            && let Some(node) = stack.pop()
        {
            self.moves.release(&node.picker);
        }
        flow
    }

    /// Hands a node the value that it was waiting for. A child's value is negated, and one for the same position is
    /// not.
    #[inline(always)]
    fn resume(&mut self, tt: &TranspositionTable, node: &mut Node, value: Value) -> Flow {
        match node.awaiting {
            Awaiting::Razoring => self.after_razoring(tt, node, value),
            Awaiting::NullMove => self.after_null_move(tt, node, -value),
            Awaiting::Singular(singular_beta) => self.after_singular_search(tt, node, singular_beta, value),
            Awaiting::Reduced(depth) => self.after_reduced(tt, node, depth, -value),
            Awaiting::NullWindow => self.after_null_window(tt, node, -value),
            Awaiting::FullWindow => self.after_move(tt, node, -value),
        }
    }
}
