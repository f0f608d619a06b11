//! Iterative deepening, with a window around the expected score that widens when it fails.

use super::node::{Call, Expect, Flow};
use super::quiescence::MAX_QUIESCENCE_NODES;
use super::score::{INFINITE, is_mate, mate_in};
use super::searcher::{Event, Searcher};
use super::table::Table;
use crate::board::Move;

/// About the most nodes that depth 1 takes, however wild the position.
const FIRST_ITERATION_NODES: u64 = 4096;
const FIRST_ASPIRING_DEPTH: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Window {
    alpha: i32,
    beta: i32,
    step: i32,
    /// A score that keeps rising is confirmed at less depth.
    fail_highs: i32,
}

impl Window {
    pub const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE, step: 0, fail_highs: 0 };

    fn around(score: i32) -> Self {
        let step = 8 + score.abs() / 24;
        Self { alpha: (score - step).max(-INFINITE), beta: (score + step).min(INFINITE), step, fail_highs: 0 }
    }

    fn widened_to(self, score: i32) -> Self {
        let step = self.step + self.step / 2;
        if is_mate(score) {
            Self::OPEN
        } else if score <= self.alpha {
            Self { alpha: (score - step).max(-INFINITE), beta: (self.alpha + self.beta + 1) / 2, step, fail_highs: 0 }
        } else {
            Self { beta: (score + step).min(INFINITE), step, fail_highs: (self.fail_highs + 1).min(3), ..self }
        }
    }
}

impl Searcher {
    /// Searches depth 1, which no limit applies to.
    pub(super) fn first_iteration(&mut self, table: &Table) {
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
            let is_exact = self.window.alpha < score && score < self.window.beta;
            let deepened = self.root.end_pass(is_exact);
            let aspires = self.root.depth() >= FIRST_ASPIRING_DEPTH && self.plan.is_selective();
            self.begin_pass(match self.root.expected_score() {
                _ if !is_exact => self.window.widened_to(score),
                Some(expected) if aspires && !is_mate(expected) => Window::around(expected),
                _ => Window::OPEN,
            });
            if deepened {
                return Event::Deepened;
            }
        }
        Event::Paused
    }

    fn begin_pass(&mut self, window: Window) {
        let (Window { alpha, beta, fail_highs, .. }, expect) = (window, Expect::Principal);
        let depth = self.root.depth() - fail_highs;
        self.window = window;
        self.pending = Flow::Call(Call { ply: 0, alpha, beta, depth, expect, excluded: Move::NONE });
    }

    /// Whether the plan's depth, nodes or mate has been reached.
    pub fn is_finished(&self) -> bool {
        let has_mate = |moves: u32| (1..=moves as i32).contains(&mate_in(self.findings()[0].score));
        self.completed_depth() >= self.plan.max_depth
            || self.nodes >= self.node_limit
            || self.plan.mate.is_some_and(has_mate)
    }
}
