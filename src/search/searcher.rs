//! All that one thread searches with.

use super::correction::Correction;
use super::deepening::Window;
use super::history::History;
use super::node::{Flow, Node};
use super::path::{MAX_PLY, Path};
use super::picker::Ranked;
use super::root::{Finding, Root};
use super::score::{Value, ordinary};
use super::sight::Sight;
use super::table::Table;
use crate::board::{MAX_MOVES, Move, MoveList};
use crate::error::Result;
use crate::eval::{Base, Evaluator, Weights};
use crate::game::Game;
use crate::memory::reserved;
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Position, mix};

/// The evaluation starts to fade when a draw by the count of moves is this near, so that a leader makes progress.
const FADING_PLIES: i32 = 80;

/// What to search for, and how far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub max_depth: u32,
    pub max_nodes: u64,
    /// Looks for a mate in at most this many moves, and prunes nothing that could hide one.
    pub mate: Option<u32>,
    pub lines: usize,
    pub seed: u64,
    pub base: Base,
    pub weights: Weights,
    pub sight: Sight,
}

impl Plan {
    #[inline(always)]
    pub(super) fn is_selective(&self) -> bool {
        self.mate.is_none()
    }

    /// Differs between searches that would score a position differently, so that they share no entry of a table.
    fn salt(&self, root: &Position) -> u64 {
        let contempt = i64::from(self.weights.contempt) * [1, -1][root.side];
        let Sight { seed, noise, inattention } = self.sight;
        let attention = if self.sight == Sight::default() { 0 } else { root.key() ^ u64::from(inattention) };
        let kinds = [self.base as u64, self.is_selective().into(), root.rules() as u64];
        let words = [contempt as u64, seed, noise as u64, attention].into_iter().chain(kinds);
        words.chain(self.weights.percentages().map(|weight| weight as u64)).fold(0, |salt, word| mix(7, salt, word))
    }
}

/// Why [`Searcher::run`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Paused,
    Deepened,
}

pub(crate) struct Searcher {
    pub(super) plan: Plan,
    pub(super) salt: u64,
    pub(super) root: Root,
    pub(super) window: Window,
    pub(super) path: Path,
    pub(super) exchange: Exchange,
    pub(super) history: History,
    pub(super) correction: Correction,
    evaluator: Evaluator,
    /// The nodes that are waiting for a value, and the call or value that comes next.
    pub(super) stack: Vec<Node>,
    pub(super) pending: Flow,
    /// The untried moves of every node on the path.
    pub(super) moves: Vec<Ranked>,
    pub(super) list: MoveList,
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
            evaluator: Evaluator::new(MAX_PLY + 1)?,
            // A ply has a second node while the alternatives to its table move are searched.
            stack: reserved(2 * MAX_PLY)?,
            pending: Flow::Return(Value::of(0)),
            moves: reserved(MAX_PLY * MAX_MOVES)?,
            list: MoveList::new(),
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

    /// Starts a search among `moves`, which are legal and at least one, and completes depth 1.
    pub fn begin(&mut self, table: &Table, game: &Game, moves: &[Move], plan: Plan) -> Result<()> {
        let position = game.position();
        let seed = if plan.seed == 0 { 0 } else { mix(16, plan.seed, position.key()) | 1 };
        let root = Root::new(moves, plan.lines, seed)?;
        self.path.begin(game, ordinary(plan.weights.contempt))?;
        (self.root, self.plan, self.salt, self.exchange) = (root, plan, plan.salt(position), Exchange::new(position));
        self.evaluator.configure(plan.base, plan.weights);
        self.stack.clear();
        self.moves.clear();
        (self.nodes, self.selective_depth) = (0, 0);
        self.first_iteration(table);
        Ok(())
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

    /// The share of the nodes that went to the best move, in percent.
    pub fn concentration(&self) -> u64 {
        self.root.concentration()
    }

    pub(super) fn play(&mut self, table: &Table, ply: usize, candidate: Candidate) {
        self.nodes += 1;
        self.path.extend(ply, candidate, |key| table.prefetch(key ^ self.salt));
    }

    /// The static evaluation, with what the search has learnt of its errors.
    pub(super) fn evaluate(&mut self, ply: usize) -> i32 {
        let here = &self.path[ply];
        let correction = self.correction.of(here);
        let evaluation =
            self.evaluator.evaluate(&here.position, ply) + self.plan.sight.misjudgement(&self.path[0], here);
        let faded = evaluation * (here.plies_left().clamp(0, FADING_PLIES) + FADING_PLIES) / (2 * FADING_PLIES);
        ordinary(faded + correction())
    }

    #[inline(always)]
    pub(super) fn survey_threats(&mut self, ply: usize) {
        let here = &mut self.path[ply];
        here.threats = here.position.attacked_by(!here.position.side);
    }
}
