//! Iterative deepening: a search from its beginning, one depth after another.

use super::node::{Call, Expect, Flow};
use super::plan::Plan;
use super::quiescence::MAX_QUIESCENCE_NODES;
use super::root::Root;
use super::score::{is_mate, mate_in, ordinary};
use super::searcher::Searcher;
use super::table::Table;
use super::window::Window;
use crate::board::Move;
use crate::error::Result;
use crate::game::Game;
use crate::rules::exchange::Exchange;

/// About the most nodes that depth 1 takes, however wild the position.
const FIRST_ITERATION_NODES: u64 = 4096;
const FIRST_ASPIRING_DEPTH: i32 = 4;

/// Why [`Searcher::run`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Paused,
    Deepened,
}

impl Searcher {
    /// Starts a search among `moves`, which are legal and at least one, and completes depth 1.
    pub fn begin(&mut self, table: &Table, game: &Game, moves: &[Move], plan: Plan) -> Result<()> {
        let position = game.position();
        let root = Root::new(position, moves, &plan)?;
        self.path.begin(game, ordinary(plan.weights.contempt))?;
        self.root = root;
        self.plan = plan;
        self.salt = plan.salt(position);
        self.exchange = Exchange::new(position);
        self.evaluator.configure(plan.base, plan.weights);
        self.stack.clear();
        self.moves.clear();
        (self.nodes, self.selective_depth) = (0, 0);
        self.first_iteration(table);
        Ok(())
    }

    /// Searches depth 1, which no limit applies to.
    fn first_iteration(&mut self, table: &Table) {
        self.leaf_nodes = (FIRST_ITERATION_NODES / self.root.move_count() as u64).clamp(8, MAX_QUIESCENCE_NODES);
        self.node_limit = u64::MAX;
        self.begin_pass(Window::OPEN);
        while self.root.findings().is_empty() {
            self.deepen(table, u64::MAX);
        }
        (self.leaf_nodes, self.node_limit) = (MAX_QUIESCENCE_NODES, self.plan.max_nodes);
    }

    /// Searches on until an iteration ends or about `nodes` more are done. Where it pauses does not change its course.
    pub fn run(&mut self, table: &Table, nodes: u64) -> Event {
        if self.is_finished() { Event::Paused } else { self.deepen(table, self.nodes.saturating_add(nodes)) }
    }

    fn deepen(&mut self, table: &Table, until: u64) -> Event {
        while let Some(score) = self.search_root(table, until.min(self.node_limit)) {
            let is_exact = self.window.holds(score);
            let deepened = self.root.end_pass(is_exact);
            self.begin_pass(if is_exact { self.first_window() } else { self.window.widened_to(score) });
            if deepened {
                return Event::Deepened;
            }
        }
        Event::Paused
    }

    /// The window with which the search for a line begins.
    fn first_window(&self) -> Window {
        let aspires = self.root.depth() >= FIRST_ASPIRING_DEPTH && self.plan.is_selective();
        match self.root.expected_score() {
            Some(expected) if aspires && !is_mate(expected) => Window::around(expected),
            _ => Window::OPEN,
        }
    }

    fn begin_pass(&mut self, window: Window) {
        self.root.begin_pass();
        self.window = window;
        self.pending = Flow::Call(Call {
            ply: 0,
            alpha: window.alpha,
            beta: window.beta,
            depth: self.root.depth() - window.fail_highs,
            expect: Expect::Principal,
            excluded: Move::NONE,
        });
    }

    /// Whether the plan's depth, nodes or mate has been reached.
    pub fn is_finished(&self) -> bool {
        let has_mate = |moves: u32| (1..=moves as i32).contains(&mate_in(self.findings()[0].score));
        self.completed_depth() >= self.plan.max_depth
            || self.nodes >= self.node_limit
            || self.plan.mate.is_some_and(has_mate)
    }
}
