//! The node limit and the deadline that the threads of one search share, and the helpers' counts.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::time_manager::Deadline;
use crate::search::{Event, Searcher, TranspositionTable};

/// Every thread checks it for itself. With more threads than cores, the main thread may not run in time to stop the
/// rest.
#[derive(Default)]
pub(super) struct Budget {
    max_nodes: u64,
    /// The nodes that have been searched, and those that threads have reserved and are searching now.
    taken: AtomicU64,
    /// There is none while the search ponders.
    deadline: OnceLock<Deadline>,
    is_closed: AtomicBool,
    helper_nodes: AtomicU64,
    helper_hits: AtomicU64,
}

impl Budget {
    pub fn new(max_nodes: u64, spent: u64) -> Self {
        Self { max_nodes, taken: spent.into(), ..Self::default() }
    }

    /// Only the first deadline counts.
    pub fn set_deadline(&self, deadline: Deadline) {
        self.deadline.get_or_init(|| deadline);
    }

    /// Makes every thread stop.
    pub fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.is_closed.load(Relaxed)
            || self.taken.load(Relaxed) >= self.max_nodes
            || self.deadline.get().is_some_and(Deadline::has_passed)
    }

    /// Searches up to `nodes` more, plus the rest of a quiescence search. It reserves them first, so that threads do
    /// not each spend the last of the budget.
    pub fn spend(&self, searcher: &mut Searcher, table: &TranspositionTable, nodes: u64) -> Event {
        let granted = nodes.min(self.max_nodes.saturating_sub(self.taken.fetch_add(nodes, Relaxed)));
        let before = searcher.nodes();
        let event = searcher.run(table, granted);
        // Replaces the reserved nodes by the searched ones. If those are fewer, the wrapping addition subtracts.
        self.taken.fetch_add((searcher.nodes() - before).wrapping_sub(nodes), Relaxed);
        event
    }

    /// As [`Self::spend`], and adds to the helpers' counts, since the main thread cannot read a helper's own.
    pub fn spend_as_helper(&self, searcher: &mut Searcher, table: &TranspositionTable, nodes: u64) {
        let (nodes_before, hits_before) = (searcher.nodes(), searcher.tablebase_hits());
        self.spend(searcher, table, nodes);
        self.helper_nodes.fetch_add(searcher.nodes() - nodes_before, Relaxed);
        self.helper_hits.fetch_add(searcher.tablebase_hits() - hits_before, Relaxed);
    }

    pub fn helper_hits(&self) -> u64 {
        self.helper_hits.load(Relaxed)
    }

    pub fn helper_nodes(&self) -> u64 {
        self.helper_nodes.load(Relaxed)
    }
}
