//! Iterative deepening: one depth after another, each within an aspiration window, until a limit is reached.

use super::aspiration::AspirationWindow;
use super::node::{Call, Flow, NodeType};
use super::score::{is_decisive, mate_in};
use super::searcher::Searcher;
use super::transposition::TranspositionTable;
use crate::board::Move;

const MIN_ASPIRATION_DEPTH: i32 = 4;

/// Why [`Searcher::run`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    /// The nodes are used up, or the search is finished.
    Paused,
    /// An iteration was completed.
    Deepened,
}

impl Searcher {
    /// Searches until an iteration ends or about `nodes` more are done. Pausing does not change which nodes are
    /// visited.
    pub fn run(&mut self, tt: &TranspositionTable, nodes: u64) -> Event {
        if self.is_finished() { Event::Paused } else { self.deepen(tt, self.nodes.saturating_add(nodes)) }
    }

    pub(super) fn deepen(&mut self, tt: &TranspositionTable, until: u64) -> Event {
        while let Some(score) = self.search_root(tt, until.min(self.node_limit)) {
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
    fn first_window(&self) -> AspirationWindow {
        let aspires = self.root.depth() >= MIN_ASPIRATION_DEPTH && self.params.is_selective();
        match self.root.expected_score() {
            Some(expected) if aspires && !is_decisive(expected) => AspirationWindow::around(expected),
            _ => AspirationWindow::OPEN,
        }
    }

    /// Sets up the next search of the root, within `window`.
    pub(super) fn begin_pass(&mut self, window: AspirationWindow) {
        self.root.begin_pass();
        self.window = window;
        self.pending = Flow::Call(Call {
            ply: 0,
            alpha: window.alpha,
            beta: window.beta,
            depth: self.root.depth() - window.fail_highs,
            node_type: NodeType::Pv,
            excluded: Move::NONE,
        });
    }

    /// Whether the depth, the nodes or the mate that was asked for has been reached.
    pub fn is_finished(&self) -> bool {
        let best_mate = || self.best_lines().first().map_or(0, |best| mate_in(best.score));
        self.completed_depth() >= self.params.max_depth
            || self.nodes >= self.node_limit
            || self.params.mate.is_some_and(|moves| (1..=moves as i32).contains(&best_mate()))
    }
}
