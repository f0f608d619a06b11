//! A node of the search that is waiting for a value, and the calls and returns that pass between nodes.

use super::move_picker::MovePicker;
use super::score::{INFINITE, Value};
use super::transposition::Entry;
use crate::board::Move;
use crate::rules::exchange::Candidate;

/// The expected node type, in Knuth and Moore's sense.
#[derive(Clone, Copy, PartialEq, Eq)]
// Four bytes leave `Call` no padding. With padding it is copied in pieces, which stalls store forwarding.
#[repr(u32)]
pub(super) enum NodeType {
    /// On the principal variation: its exact score and its line are wanted.
    Pv,
    /// Expected to fail high.
    Cut,
    /// Expected to fail low, after all its moves are searched.
    All,
}

/// A request to search the position at `ply` of the path.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub node_type: NodeType,
    /// The move that a singular test leaves out, or `Move::NONE`.
    pub excluded: Move,
}

impl Call {
    /// A null-window search, which asks only whether the score reaches `beta`.
    pub fn null_window(ply: usize, beta: i32, depth: i32, node_type: NodeType) -> Self {
        Self { ply, alpha: beta - 1, beta, depth, node_type, excluded: Move::NONE }
    }
}

/// What the search does next: search a position, or hand a value to the node on top of the stack.
#[derive(Clone, Copy)]
pub(super) enum Flow {
    Call(Call),
    Return(Value),
}

/// Which search a node is waiting for, and so where it resumes.
#[derive(Clone, Copy)]
pub(super) enum Awaiting {
    /// The quiescence search of this position, for razoring.
    Razoring,
    /// The search after a null move.
    NullMove,
    /// The singular test: this position without the table's move, against this beta.
    Singular(i32),
    /// The current move with a null window, to this reduced depth.
    Reduced(i32),
    /// The current move with a null window.
    NullWindow,
    /// The current move with the whole window.
    FullWindow,
}

/// The moves that were searched and did not raise alpha, which get a history malus. Any past the capacity are dropped.
#[derive(Clone, Copy, Default)]
pub(super) struct TriedMoves {
    count: usize,
    packed: [u16; 24],
}

impl TriedMoves {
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
    /// What the transposition table held for this position.
    pub entry: Entry,
    /// Whether this is a PV node, or the table says that it once was.
    pub tt_pv: bool,
    pub improving: bool,
    pub picker: MovePicker,
    /// How many moves the picker has given, pruned ones included.
    pub move_count: i32,
    pub current: Candidate,
    /// The unreduced depth of the current move's search.
    pub child_depth: i32,
    /// Whether the table's move has proved to be the only good one.
    pub has_singular_move: bool,
    pub best: Value,
    /// The last move that raised alpha.
    pub best_move: Candidate,
    pub tried_moves: TriedMoves,
}

impl Node {
    #[inline(always)]
    pub fn new(call: Call, entry: Entry, picker: MovePicker, improving: bool) -> Self {
        Self {
            call,
            awaiting: Awaiting::FullWindow,
            entry,
            tt_pv: call.node_type == NodeType::Pv || entry.tt_pv,
            improving,
            picker,
            move_count: 0,
            current: Candidate::NONE,
            child_depth: 0,
            has_singular_move: false,
            best: Value::of(-INFINITE),
            best_move: Candidate::NONE,
            tried_moves: TriedMoves::default(),
        }
    }

    #[inline(always)]
    pub fn is_pv(&self) -> bool {
        self.call.node_type == NodeType::Pv
    }

    /// The node type of a child that is searched with a null window.
    #[inline(always)]
    pub fn child_type(&self) -> NodeType {
        if self.call.node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut }
    }

    #[inline(always)]
    pub fn wait_for(&mut self, awaiting: Awaiting, call: Call) -> Flow {
        self.awaiting = awaiting;
        Flow::Call(call)
    }
}
