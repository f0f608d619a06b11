//! The threads that help a search. All that comes of their work is what they leave in the table.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::budget::Budget;
use super::control::Control;
use super::thread::Thread;
use crate::error::{Error, ErrorKind, Result};
use crate::search::{Searcher, TranspositionTable};

/// The nodes between two looks at the budget. The search ends only when every helper has looked.
const HELPER_POLL_NODES: u64 = 128;

/// It sends its helpers home and waits for them when it is dropped, even by a callback's panic.
pub(super) struct Team<'a> {
    budget: &'a Budget,
    has_panicked: Arc<AtomicBool>,
    threads: Vec<Thread<'a>>,
}

impl<'a> Team<'a> {
    /// # Safety
    /// The team must be dropped or disbanded, and not forgotten.
    pub unsafe fn new(budget: &'a Budget) -> Self {
        Self { budget, has_panicked: Arc::default(), threads: Vec::new() }
    }

    /// Runs a searcher on a thread of its own. Returns whether the system had one to give.
    pub fn enlist(&mut self, searcher: &'a mut Searcher, table: &'a TranspositionTable, control: &'a Control) -> bool {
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
        // SAFETY: the thread is dropped with the team, as its maker promised that the team is.
        let Some(thread) = (unsafe { Thread::start(guarded) }) else { return false };
        self.threads.push(thread);
        true
    }

    /// Waits for the helpers, and fails if one of them did.
    pub fn disband(mut self) -> Result<()> {
        self.budget.close();
        self.threads.clear();
        if self.has_panicked.load(Relaxed) {
            return Err(Error::new(ErrorKind::Internal, "an internal error in a thread of the search"));
        }
        Ok(())
    }
}

impl Drop for Team<'_> {
    fn drop(&mut self) {
        self.budget.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helpers_panic_ends_the_search_with_an_error() {
        let budget = Budget::new(u64::MAX, 0);
        // SAFETY: it is disbanded below.
        let mut team = unsafe { Team::new(&budget) };
        assert!(team.start(|| panic!("a helper fails")));
        while !budget.is_spent() {
            std::thread::yield_now();
        }
        assert_eq!(team.disband().unwrap_err().kind(), ErrorKind::Internal);
    }
}
