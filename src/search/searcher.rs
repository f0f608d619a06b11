//! All that one thread searches with.

use super::constants as tuned;
use super::correction::Correction;
use super::history::History;
use super::node::{Flow, Node};
use super::path::{MAX_PLY, Path};
use super::picker::MoveStack;
use super::plan::Plan;
use super::recall::Recall;
use super::root::{Finding, Root};
use super::score::{Value, is_mate, ordinary, plies_to_mate};
use super::table::{Entry, Table};
use super::window::Window;
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::eval::Evaluator;
use crate::memory::reserved;
use crate::rules::Position;
use crate::rules::exchange::{Candidate, Exchange};

/// The evaluation starts to fade when a draw by the count of moves is this near, so that a leader makes progress.
const FADING_PLIES: i32 = 80;
/// Nearer than this to a draw by the count of moves, a score from another path means little.
const TABLE_BLIND_PLIES: i32 = 10;

pub(crate) struct Searcher {
    pub(super) plan: Plan,
    pub(super) salt: u64,
    pub(super) root: Root,
    pub(super) window: Window,
    pub(super) path: Path,
    pub(super) exchange: Exchange,
    pub(super) history: History,
    pub(super) correction: Correction,
    /// Whether the root's mover has only the mate with bishop and knight left, whose distance the evaluation knows.
    /// A step towards it is worth so little that corrections, fading and extensions would each hide it.
    pub(super) follows_distances: bool,
    pub(super) evaluator: Evaluator,
    recall: Recall,
    /// The nodes that are waiting for a value, and the call or value that comes next.
    pub(super) stack: Vec<Node>,
    pub(super) pending: Flow,
    pub(super) moves: MoveStack,
    /// What the tree probes.
    pub(super) tablebase: Option<Tablebase>,
    pub(super) tablebase_hits: u64,
    pub(super) nodes: u64,
    pub(super) node_limit: u64,
    /// The nodes that each leaf's quiescence may take, and the count at which the current one must end.
    pub(super) leaf_nodes: u64,
    pub(super) leaf_end: u64,
    pub(super) selective_depth: usize,
}

impl Searcher {
    /// Allocates all that a search needs. A short search gets small tables, which cost less to clear.
    pub fn new(expected_nodes: u64) -> Result<Self> {
        Ok(Self {
            plan: Plan::default(),
            salt: 0,
            root: Root::default(),
            window: Window::OPEN,
            path: Path::new()?,
            exchange: Exchange::default(),
            history: History::new(expected_nodes)?,
            correction: Correction::new(expected_nodes)?,
            follows_distances: false,
            evaluator: Evaluator::new(MAX_PLY + 1)?,
            recall: Recall::new(expected_nodes)?,
            // A ply has a second node while the alternatives to its table move are searched.
            stack: reserved(2 * MAX_PLY)?,
            pending: Flow::Return(Value::of(0)),
            moves: MoveStack::new()?,
            tablebase: None,
            tablebase_hits: 0,
            nodes: 0,
            node_limit: 0,
            leaf_nodes: 0,
            leaf_end: 0,
            selective_depth: 0,
        })
    }

    /// Forgets what earlier searches taught.
    pub fn clear(&mut self) {
        self.history.clear();
        self.correction.clear();
    }

    /// There is none in check.
    pub fn root_evaluation(&self) -> Option<i32> {
        self.path[0].evaluation
    }

    pub fn root_position(&self) -> &Position {
        &self.path[0].position
    }

    /// The best lines so far, the best first.
    pub fn findings(&self) -> &[Finding] {
        self.root.findings()
    }

    pub fn completed_depth(&self) -> u32 {
        self.root.depth() as u32 - 1
    }

    /// The length of the longest line that was searched.
    pub fn selective_depth(&self) -> u32 {
        (self.selective_depth as u32).max(self.completed_depth())
    }

    /// The moves and passes that have been played.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The positions that the tablebase has answered for.
    pub fn tablebase_hits(&self) -> u64 {
        self.tablebase_hits
    }

    /// The share of the nodes that went to the best move, in percent.
    pub fn concentration(&self) -> u64 {
        self.root.concentration()
    }

    pub(super) fn play(&mut self, table: &Table, ply: usize, candidate: Candidate) {
        self.nodes += 1;
        self.path.extend(ply, candidate, |child| {
            self.recall.prefetch(child.key ^ self.salt);
            self.correction.prefetch(child);
            table.prefetch(child.key ^ self.salt);
        });
    }

    /// Whether the table's entry answers a null-window search of this depth.
    #[inline(always)]
    pub(super) fn can_cut(&self, ply: usize, entry: &Entry, depth: i32, beta: i32) -> bool {
        if entry.depth < depth || !entry.bound.settles(entry.score, beta) {
            return false;
        }
        let plies_to_end = if is_mate(entry.score) { plies_to_mate(entry.score) - ply as i32 } else { 0 };
        self.path[ply].plies_left() > plies_to_end.max(depth).max(TABLE_BLIND_PLIES)
    }

    /// The static evaluation, with what the search has learnt of its errors.
    pub(super) fn evaluate(&mut self, ply: usize) -> i32 {
        let here = &self.path[ply];
        let evaluation = self.recall.get_or_insert_with(here.key ^ self.salt, || {
            if let Some(parent) = ply.checked_sub(1) {
                self.evaluator.pass_through(&self.path[parent].position, parent);
            }
            self.evaluator.evaluate(&here.position, ply)
        });
        let (plies_left, correction) = match self.follows_distances {
            true => (FADING_PLIES, 0),
            false => (here.plies_left().clamp(0, FADING_PLIES), self.correction.centipawns(here)),
        };
        let faded = evaluation * (plies_left + FADING_PLIES) / (2 * FADING_PLIES);
        self.path[ply].doubt = correction.abs();
        ordinary(faded + correction - tuned::tempo_discount())
    }
}
