//! One thread's search state.

use super::aspiration::AspirationWindow;
use super::constants as tuned;
use super::correction_history::CorrectionHistory;
use super::eval_cache::EvalCache;
use super::history::History;
use super::move_picker::MoveStack;
use super::node::{Flow, Node};
use super::params::SearchParams;
use super::path::{MAX_PLY, Path};
use super::root::{Root, RootLine};
use super::score::{Value, clamp_to_eval_range, is_mate, plies_to_mate};
use super::transposition::{Entry, TranspositionTable};
use crate::endgames::Tablebase;
use crate::endgames::mop_up::is_mop_up;
use crate::error::Result;
use crate::eval::Evaluator;
use crate::memory::reserved;
use crate::rules::Position;
use crate::rules::exchange::{Candidate, Exchange};

/// Within this many plies of a draw by the move limit, the evaluation shrinks, to half at the limit. That makes the
/// side that is ahead look for a move that resets the clock.
const DAMPING_PLIES: i32 = 80;
/// Within this many plies of the move limit there are no table cutoffs, since an entry may come from another clock.
const NO_TT_CUTOFF_PLIES: i32 = 10;

pub(crate) struct Searcher {
    pub(super) params: SearchParams,
    /// See [`SearchParams::key_salt`].
    pub(super) key_salt: u64,
    pub(super) root: Root,
    pub(super) window: AspirationWindow,
    pub(super) path: Path,
    pub(super) exchange: Exchange,
    pub(super) history: History,
    pub(super) correction: CorrectionHistory,
    pub(super) evaluator: Evaluator,
    eval_cache: EvalCache,
    /// The nodes that are waiting for a value, and the call or value that comes next.
    pub(super) stack: Vec<Node>,
    pub(super) pending: Flow,
    pub(super) moves: MoveStack,
    /// The tablebase, if nodes below the root should probe it.
    pub(super) tablebase: Option<Tablebase>,
    pub(super) tablebase_hits: u64,
    pub(super) nodes: u64,
    pub(super) node_limit: u64,
    /// The nodes that each leaf's quiescence may take, and the count at which the current one must end.
    pub(super) leaf_nodes: u64,
    pub(super) leaf_end: u64,
    pub(super) selective_depth: usize,
}

/// The parts of a searcher whose sizes depend on the length of a search.
pub(crate) struct SizedTables(History, CorrectionHistory, EvalCache);

impl SizedTables {
    /// A search of this many nodes has each at its largest.
    pub const FULL_SIZE_NODES: u64 = 1 << 17;

    pub fn new(nodes: u64) -> Result<Self> {
        Ok(Self(History::new(nodes)?, CorrectionHistory::new(nodes)?, EvalCache::new(nodes)?))
    }

    pub fn swap_with(&mut self, searcher: &mut Searcher) {
        std::mem::swap(&mut self.0, &mut searcher.history);
        std::mem::swap(&mut self.1, &mut searcher.correction);
        std::mem::swap(&mut self.2, &mut searcher.eval_cache);
    }
}

impl Searcher {
    /// Allocates all that a search needs. A short search gets small tables, which cost less to clear.
    pub fn new(expected_nodes: u64) -> Result<Self> {
        let SizedTables(history, correction, eval_cache) = SizedTables::new(expected_nodes)?;
        Ok(Self {
            params: SearchParams::default(),
            key_salt: 0,
            root: Root::default(),
            window: AspirationWindow::OPEN,
            path: Path::new()?,
            exchange: Exchange::default(),
            history,
            correction,
            evaluator: Evaluator::new(MAX_PLY + 1)?,
            eval_cache,
            // A ply has a second node during its singular test.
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

    /// Forgets the histories of earlier searches.
    pub fn clear(&mut self) {
        self.history.clear();
        self.correction.clear();
    }

    /// The root's static evaluation. There is none in check.
    pub fn root_evaluation(&self) -> Option<i32> {
        self.path[0].static_eval
    }

    pub fn root_position(&self) -> &Position {
        &self.path[0].position
    }

    /// The best lines so far, the best first.
    pub fn best_lines(&self) -> &[RootLine] {
        self.root.best_lines()
    }

    pub fn completed_depth(&self) -> u32 {
        self.root.depth() as u32 - 1
    }

    /// The length of the longest line that was searched.
    pub fn selective_depth(&self) -> u32 {
        (self.selective_depth as u32).max(self.completed_depth())
    }

    /// The moves that have been played, null moves included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The positions that the tablebase has answered for.
    pub fn tablebase_hits(&self) -> u64 {
        self.tablebase_hits
    }

    /// The share of the nodes that went to the best move, in percent.
    pub fn best_move_node_share(&self) -> u64 {
        self.root.best_move_node_share()
    }

    /// Makes a move on the path, counts the node, and prefetches what the child will look up.
    pub(super) fn play(&mut self, tt: &TranspositionTable, ply: usize, candidate: Candidate) {
        self.nodes += 1;
        self.path.make_move(ply, candidate, |child| {
            self.eval_cache.prefetch(child.key ^ self.key_salt);
            self.correction.prefetch(child);
            tt.prefetch(child.key ^ self.key_salt);
        });
    }

    /// Whether the transposition table's entry decides a null-window search of this depth.
    #[inline(always)]
    pub(super) fn is_tt_cutoff(&self, ply: usize, entry: &Entry, depth: i32, beta: i32) -> bool {
        if entry.depth < depth || !entry.bound.settles(entry.score, beta) {
            return false;
        }
        let plies_to_end = if is_mate(entry.score) { plies_to_mate(entry.score) - ply as i32 } else { 0 };
        self.path[ply].plies_left() > plies_to_end.max(depth).max(NO_TT_CUTOFF_PLIES)
    }

    /// The static evaluation. Except in a mop-up, it is damped near the move limit and adjusted by correction history.
    pub(super) fn evaluate(&mut self, ply: usize) -> i32 {
        let here = &self.path[ply];
        let static_eval = self.eval_cache.get_or_insert_with(here.key ^ self.key_salt, || {
            if let Some(parent) = ply.checked_sub(1) {
                self.evaluator.prepare_parent(&self.path[parent].position, parent);
            }
            self.evaluator.evaluate(&here.position, ply)
        });
        let (plies_left, correction) = match is_mop_up(&here.position) {
            true => (DAMPING_PLIES, 0),
            false => (here.plies_left().clamp(0, DAMPING_PLIES), self.correction.centipawns(here)),
        };
        let damped = static_eval * (plies_left + DAMPING_PLIES) / (2 * DAMPING_PLIES);
        self.path[ply].correction_size = correction.abs();
        clamp_to_eval_range(damped + correction - tuned::tempo_discount())
    }
}
