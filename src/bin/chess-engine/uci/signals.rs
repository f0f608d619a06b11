//! What the reading thread tells a search. Searches are numbered, so that a signal reaches the one it was meant for.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Signals {
    /// How many `go` commands have been read, which is the number of the latest search.
    go_received: AtomicU64,
    /// How many searches have given their `bestmove`.
    searches_finished: AtomicU64,
    /// The searches up to this number have had a `stop`.
    stopped_through: AtomicU64,
    /// The searches up to this number have had a `ponderhit`.
    ponderhit_through: AtomicU64,
    has_input_ended: AtomicBool,
    is_queue_full: AtomicBool,
    readiness: Mutex<Readiness>,
}

#[derive(Default)]
struct Readiness {
    /// How many searches have begun.
    begun: u64,
    /// How many `readyok` are due when each search begins.
    owed: BTreeMap<u64, u64>,
}

/// When to answer an `isready`.
pub enum Ready {
    Now,
    /// [`Signals::begin_search`] will count it.
    WhenSearchBegins,
    AfterQueuedCommands,
}

impl Signals {
    pub fn receive_go(&self) {
        self.go_received.fetch_add(1, SeqCst);
    }

    /// The next search begins. Returns how many `readyok` waited for that.
    pub fn begin_search(&self) -> u64 {
        let readiness = &mut *self.readiness();
        readiness.begun += 1;
        readiness.owed.remove(&readiness.begun).unwrap_or(0)
    }

    /// `isready` waits for all the work before it, but never for the end of a search that the host has not stopped.
    pub fn receive_isready(&self) -> Ready {
        let mut readiness = self.readiness();
        let first_unstopped = self.stopped_through.load(SeqCst).max(self.searches_finished.load(SeqCst)) + 1;
        if first_unstopped > self.go_received.load(SeqCst) {
            Ready::AfterQueuedCommands
        } else if first_unstopped <= readiness.begun {
            Ready::Now
        } else {
            *readiness.owed.entry(first_unstopped).or_default() += 1;
            Ready::WhenSearchBegins
        }
    }

    fn readiness(&self) -> MutexGuard<'_, Readiness> {
        self.readiness.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn finish_search(&self) {
        self.searches_finished.fetch_add(1, SeqCst);
    }

    pub fn stop(&self) {
        self.stopped_through.store(self.go_received.load(SeqCst), SeqCst);
    }

    pub fn ponder_hit(&self) {
        self.ponderhit_through.store(self.go_received.load(SeqCst), SeqCst);
    }

    pub fn end_input(&self) {
        self.has_input_ended.store(true, SeqCst);
    }

    /// While the queue is full nothing is read, and so no `stop` can come.
    pub fn set_queue_full(&self, is_full: bool) {
        self.is_queue_full.store(is_full, SeqCst);
    }

    pub fn is_queue_full(&self) -> bool {
        self.is_queue_full.load(SeqCst)
    }

    pub fn is_stopped(&self) -> bool {
        self.is_current(&self.stopped_through)
    }

    pub fn is_ponder_hit(&self) -> bool {
        self.is_current(&self.ponderhit_through)
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended.load(SeqCst)
    }

    /// Whether a signal for the searches up to this number includes the one that is running.
    fn is_current(&self, number: &AtomicU64) -> bool {
        number.load(SeqCst) > self.searches_finished.load(SeqCst)
    }
}
