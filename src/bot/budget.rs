//! What the threads of one search may still spend, and what they have spent.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::pace::Deadline;
use crate::search::{Event, Searcher, TranspositionTable};

/// Every thread watches it for itself, since with more threads than cores none can count on running soon.
#[derive(Default)]
pub(super) struct Budget {
    max_nodes: u64,
    /// The nodes that have been searched, and those that a thread has taken and is searching.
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

    /// Leaves nothing to spend.
    pub fn close(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.is_closed.load(Relaxed)
            || self.taken.load(Relaxed) >= self.max_nodes
            || self.deadline.get().is_some_and(Deadline::has_passed)
    }

    /// Searches up to `nodes` more, and the rest of the last leaf. They are taken first, so no two threads get the same.
    pub fn spend(&self, searcher: &mut Searcher, table: &TranspositionTable, nodes: u64) -> Event {
        let granted = nodes.min(self.max_nodes.saturating_sub(self.taken.fetch_add(nodes, Relaxed)));
        let before = searcher.nodes();
        let event = searcher.run(table, granted);
        // The difference may be negative.
        self.taken.fetch_add((searcher.nodes() - before).wrapping_sub(nodes), Relaxed);
        event
    }

    /// As [`Self::spend`], for a searcher whose own counts nobody reads.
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
