//! Alpha-beta with its recursion turned inside out.
//!
//! A node does not call the search for a child. It returns the call that it wants, notes what it is [`Awaiting`],
//! and is resumed with the value. So a search can pause anywhere at no cost, and needs almost no thread stack.

mod conclude;
mod enter;
mod moves;

use super::node::{Awaiting, Flow, Node};
use super::score::Value;
use super::searcher::Searcher;
use super::table::Table;

impl Searcher {
    /// Goes on with the root's search until it has a score, or until the node count reaches `until`.
    pub(super) fn search_root(&mut self, table: &Table, until: u64) -> Option<i32> {
        let mut stack = std::mem::take(&mut self.stack);
        let mut flow = self.pending;
        let score = loop {
            flow = match (flow, stack.last_mut()) {
                (Flow::Return(value), None) => break Some(value.score),
                _ if self.nodes >= until => break None,
                (Flow::Call(call), _) if call.depth <= 0 => Flow::Return(self.search_leaf(table, call)),
                (Flow::Call(call), _) => self.enter(table, call, &mut stack),
                (Flow::Return(value), Some(node)) => {
                    let flow = self.resume(table, node, value);
                    self.leave_if_done(flow, &mut stack)
                }
            };
        };
        (self.stack, self.pending) = (stack, flow);
        score
    }

    #[inline(always)]
    fn leave_if_done(&mut self, flow: Flow, stack: &mut Vec<Node>) -> Flow {
        if matches!(flow, Flow::Return(_))
            && let Some(node) = stack.pop()
        {
            self.moves.release(&node.picker);
        }
        flow
    }

    #[inline(always)]
    fn resume(&mut self, table: &Table, node: &mut Node, value: Value) -> Flow {
        match node.awaiting {
            Awaiting::Razor => self.after_razor(table, node, value),
            Awaiting::Pass => self.after_pass(table, node, -value),
            Awaiting::Alternatives(bar) => self.after_alternatives(table, node, bar, value),
            Awaiting::Reduced(depth) => self.after_reduced(table, node, depth, -value),
            Awaiting::Scout => self.after_scout(table, node, -value),
            Awaiting::Full => self.after_move(table, node, -value),
        }
    }
}
