//! Lazy SMP: helper threads search the same position as the main thread. Their results are never read. They help only
//! through what they leave in the shared transposition table.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::budget::Budget;
use super::control::Control;
use super::thread::Thread;
use crate::error::{Error, ErrorKind, Result};
use crate::search::{Searcher, TranspositionTable};

/// The nodes between two checks of the limits. They are few, since a search cannot return until every helper stops.
const HELPER_POLL_NODES: u64 = 128;

/// The helper threads of one search. Dropping it stops and joins them, so none outlives a callback's panic.
pub(super) struct Helpers<'a> {
    budget: &'a Budget,
    has_panicked: Arc<AtomicBool>,
    threads: Vec<Thread<'a>>,
}

impl<'a> Helpers<'a> {
    /// # Safety
    /// The result must be dropped or joined, and not forgotten.
    pub unsafe fn new(budget: &'a Budget) -> Self {
        Self { budget, has_panicked: Arc::default(), threads: Vec::new() }
    }

    /// Runs a searcher on a thread of its own. Returns false if the system refuses a thread.
    pub fn spawn(&mut self, searcher: &'a mut Searcher, table: &'a TranspositionTable, control: &'a Control) -> bool {
        let budget = self.budget;
        self.start(move || {
            let _searching = control.helper_guard();
            while !searcher.is_finished() && !budget.is_spent() && !control.is_stopped() {
                budget.spend_as_helper(searcher, table, HELPER_POLL_NODES);
            }
        })
    }

    fn start(&mut self, work: impl FnOnce() + Send + 'a) -> bool {
        let (budget, has_panicked) = (self.budget, Arc::clone(&self.has_panicked));
        let guarded = move || {
            if catch_unwind(AssertUnwindSafe(work)).is_err() {
                has_panicked.store(true, Relaxed);
                budget.close();
            }
        };
        // SAFETY: the thread is dropped with `self`, which the caller of `new` promised not to forget.
        let Some(thread) = (unsafe { Thread::start(guarded) }) else { return false };
        self.threads.push(thread);
        true
    }

    /// Stops the helpers and waits for them. It fails if one of them panicked.
    pub fn join(mut self) -> Result<()> {
        self.budget.close();
        self.threads.clear();
        if self.has_panicked.load(Relaxed) {
            return Err(Error::new(ErrorKind::Internal, "an internal error in a thread of the search"));
        }
        Ok(())
    }
}

impl Drop for Helpers<'_> {
    fn drop(&mut self) {
        self.budget.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::search::SearchParams;

    #[test]
    fn no_helper_searches_once_a_stop_has_been_waited_for() {
        let (game, table, control) = (Game::default(), TranspositionTable::new(64).unwrap(), Control::default());
        let params = SearchParams { max_depth: 100, max_nodes: u64::MAX, ..SearchParams::default() };
        let mut searcher = Searcher::new(1_000).unwrap();
        for _ in 0..10 {
            control.withdraw_stop();
            searcher.begin(&table, &game, &game.position().legal_moves(), params, None).unwrap();
            let budget = Budget::new(u64::MAX, 0);
            // SAFETY: they are joined below.
            let mut helpers = unsafe { Helpers::new(&budget) };
            assert!(helpers.spawn(&mut searcher, &table, &control));
            while budget.helper_nodes() == 0 {
                std::thread::yield_now();
            }
            control.stop_and_wait_for_helpers();
            let nodes = budget.helper_nodes();
            helpers.join().unwrap();
            assert_eq!(budget.helper_nodes(), nodes);
        }
    }

    #[test]
    fn a_helpers_panic_ends_the_search_with_an_error() {
        let budget = Budget::new(u64::MAX, 0);
        // SAFETY: they are joined below.
        let mut helpers = unsafe { Helpers::new(&budget) };
        assert!(helpers.start(|| panic!("a helper fails")));
        while !budget.is_spent() {
            std::thread::yield_now();
        }
        assert_eq!(helpers.join().unwrap_err().kind(), ErrorKind::Internal);
    }
}
