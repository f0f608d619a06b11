//! Iterative deepening: one depth after another, until the plan is fulfilled.

use super::node::{Call, Expect, Flow};
use super::score::{is_decided, mate_in};
use super::searcher::Searcher;
use super::table::Table;
use super::window::Window;
use crate::board::Move;

const FIRST_ASPIRING_DEPTH: i32 = 4;

/// Why [`Searcher::run`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Paused,
    Deepened,
}

impl Searcher {
    /// Searches on until an iteration ends or about `nodes` more are done. Where it pauses does not change its course.
    pub fn run(&mut self, table: &Table, nodes: u64) -> Event {
        if self.is_finished() { Event::Paused } else { self.deepen(table, self.nodes.saturating_add(nodes)) }
    }

    pub(super) fn deepen(&mut self, table: &Table, until: u64) -> Event {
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
            Some(expected) if aspires && !is_decided(expected) => Window::around(expected),
            _ => Window::OPEN,
        }
    }

    pub(super) fn begin_pass(&mut self, window: Window) {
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
        let best_mate = || self.findings().first().map_or(0, |best| mate_in(best.score));
        self.completed_depth() >= self.plan.max_depth
            || self.nodes >= self.node_limit
            || self.plan.mate.is_some_and(|moves| (1..=moves as i32).contains(&best_mate()))
    }
}
