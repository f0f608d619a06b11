//! A node of the search that is waiting for a value, and the calls and returns that pass between nodes.

use super::picker::Picker;
use super::score::{INFINITE, Value};
use super::table::Entry;
use crate::board::Move;
use crate::rules::exchange::Candidate;

/// What a node is expected to turn out as.
#[derive(Clone, Copy, PartialEq, Eq)]
// With padding after it, a `Call` would be copied in pieces that the processor cannot forward from their stores.
#[repr(u32)]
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
    pub fn probing(ply: usize, beta: i32, depth: i32, expect: Expect) -> Self {
        Self { ply, alpha: beta - 1, beta, depth, expect, excluded: Move::NONE }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Flow {
    Call(Call),
    Return(Value),
}

#[derive(Clone, Copy)]
pub(super) enum Awaiting {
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
pub(super) struct Failures {
    count: usize,
    packed: [u16; 24],
}

impl Failures {
    #[inline(always)]
    pub fn push(&mut self, mv: Move) {
        if let Some(slot) = self.packed.get_mut(self.count) {
            *slot = mv.pack();
            self.count += 1;
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.packed[..self.count].iter().map(|&packed| Move::unpack(packed))
    }
}

/// What a recursive search would keep in its local variables.
pub(super) struct Node {
    pub call: Call,
    pub awaiting: Awaiting,
    pub entry: Entry,
    pub was_principal: bool,
    pub improving: bool,
    pub picker: Picker,
    /// The moves that the picker has given, pruned ones included.
    pub number: i32,
    pub current: Candidate,
    /// The unreduced depth of the current move's search.
    pub child_depth: i32,
    /// Whether the table's move has proved to be the only good one.
    pub has_singular_move: bool,
    pub best: Value,
    /// The last move that raised alpha.
    pub best_move: Candidate,
    pub failures: Failures,
}

impl Node {
    #[inline(always)]
    pub fn new(call: Call, entry: Entry, picker: Picker, improving: bool) -> Self {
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
            has_singular_move: false,
            best: Value::of(-INFINITE),
            best_move: Candidate::NONE,
            failures: Failures::default(),
        }
    }

    #[inline(always)]
    pub fn is_principal(&self) -> bool {
        self.call.expect == Expect::Principal
    }

    /// What the child is expected to be when this node is as expected.
    #[inline(always)]
    pub fn opposite_expectation(&self) -> Expect {
        if self.call.expect == Expect::Cutoff { Expect::NoCutoff } else { Expect::Cutoff }
    }

    #[inline(always)]
    pub fn wait_for(&mut self, awaiting: Awaiting, call: Call) -> Flow {
        self.awaiting = awaiting;
        Flow::Call(call)
    }
}
