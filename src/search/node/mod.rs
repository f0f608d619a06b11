//! Alpha-beta with its recursion turned inside out.
//!
//! A node does not call the search for a child. It returns the [`Call`] that it wants, notes what it is [`Awaiting`],
//! and is resumed with the value. So a search can pause anywhere at no cost, and needs almost no thread stack.

mod conclude;
mod enter;
mod moves;

use super::picker::Picker;
use super::score::{INFINITE, Value};
use super::searcher::Searcher;
use super::table::{Entry, Table};
use crate::board::Move;
use crate::rules::exchange::Candidate;

/// What a node is expected to turn out as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// Its exact score and its line are wanted.
    Principal,
    Cutoff,
    NoCutoff,
}

/// A request to search the position at `ply` of the path.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub expect: Expect,
    /// A move to leave out, to learn how good the others are.
    pub excluded: Move,
}

impl Call {
    /// Asks only whether the score reaches `beta`.
    fn probing(ply: usize, beta: i32, depth: i32, expect: Expect) -> Self {
        Self { ply, alpha: beta - 1, beta, depth, expect, excluded: Move::NONE }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Flow {
    Call(Call),
    Return(Value),
}

#[derive(Clone, Copy)]
enum Awaiting {
    /// Quiescence of this position, which looks lost.
    Razor,
    /// The reply to a pass.
    Pass,
    /// This position without the table's move, against this bar.
    Alternatives(i32),
    /// The current move with a null window, to this lesser depth.
    Reduced(i32),
    /// The current move with a null window.
    Scout,
    /// The current move with the whole window.
    Full,
}

/// The moves that were searched and were not the best. Those past the capacity are forgotten.
#[derive(Clone, Copy, Default)]
struct Failures {
    count: usize,
    packed: [u16; 24],
}

pub(super) struct Node {
    call: Call,
    awaiting: Awaiting,
    entry: Entry,
    was_principal: bool,
    improving: bool,
    picker: Picker,
    /// The moves that the picker has given, pruned ones included.
    number: i32,
    current: Candidate,
    /// The unreduced depth of the current move's search.
    child_depth: i32,
    best: Value,
    /// The last move that raised alpha.
    best_move: Candidate,
    /// Whether a level made the search miss a move here.
    overlooked: bool,
    failures: Failures,
}

impl Node {
    #[inline(always)]
    fn new(call: Call, entry: Entry, picker: Picker, improving: bool) -> Self {
        Self {
            call,
            awaiting: Awaiting::Full,
            entry,
            was_principal: call.expect == Expect::Principal || entry.was_principal,
            improving,
            picker,
            number: 0,
            current: Candidate::NONE,
            child_depth: 0,
            best: Value::of(-INFINITE),
            best_move: Candidate::NONE,
            overlooked: false,
            failures: Failures::default(),
        }
    }

    #[inline(always)]
    fn is_principal(&self) -> bool {
        self.call.expect == Expect::Principal
    }

    /// What the child is expected to be when this node is as expected.
    #[inline(always)]
    fn opposite_expectation(&self) -> Expect {
        if self.call.expect == Expect::Cutoff { Expect::NoCutoff } else { Expect::Cutoff }
    }

    #[inline(always)]
    fn wait_for(&mut self, awaiting: Awaiting, call: Call) -> Flow {
        self.awaiting = awaiting;
        Flow::Call(call)
    }
}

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
            self.moves.truncate(node.picker.start);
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
