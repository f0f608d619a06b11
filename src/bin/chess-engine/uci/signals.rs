//! What the reading thread tells a search. Searches are numbered, so that a signal reaches the one it was meant for.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Signals {
    asked: AtomicU64,
    answered: AtomicU64,
    stopped: AtomicU64,
    hit: AtomicU64,
    has_input_ended: AtomicBool,
    is_full: AtomicBool,
    readiness: Mutex<Readiness>,
}

#[derive(Default)]
struct Readiness {
    begun: u64,
    /// How many `readyok` are due when each search begins.
    owed: BTreeMap<u64, u64>,
}

/// When to answer an `isready`.
pub enum Ready {
    Now,
    /// [`Signals::begin`] will count it.
    WhenSearchBegins,
    InTurn,
}

impl Signals {
    pub fn ask(&self) {
        self.asked.fetch_add(1, SeqCst);
    }

    /// The next search begins. Returns how many `readyok` waited for that.
    pub fn begin(&self) -> u64 {
        let readiness = &mut *self.readiness();
        readiness.begun += 1;
        readiness.owed.remove(&readiness.begun).unwrap_or(0)
    }

    /// `isready` waits for all the work before it, but never for the end of a search that the host has not stopped.
    pub fn ask_if_ready(&self) -> Ready {
        let mut readiness = self.readiness();
        let first_unstopped = self.stopped.load(SeqCst).max(self.answered.load(SeqCst)) + 1;
        if first_unstopped > self.asked.load(SeqCst) {
            Ready::InTurn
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

    pub fn answer(&self) {
        self.answered.fetch_add(1, SeqCst);
    }

    pub fn stop(&self) {
        self.stopped.store(self.asked.load(SeqCst), SeqCst);
    }

    pub fn ponder_hit(&self) {
        self.hit.store(self.asked.load(SeqCst), SeqCst);
    }

    pub fn end_input(&self) {
        self.has_input_ended.store(true, SeqCst);
    }

    /// While the queue is full nothing is read, and so no `stop` can come.
    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, SeqCst);
    }

    pub fn is_full(&self) -> bool {
        self.is_full.load(SeqCst)
    }

    pub fn is_stopped(&self) -> bool {
        self.is_current(&self.stopped)
    }

    pub fn is_ponder_hit(&self) -> bool {
        self.is_current(&self.hit)
    }

    pub fn has_input_ended(&self) -> bool {
        self.has_input_ended.load(SeqCst)
    }

    fn is_current(&self, number: &AtomicU64) -> bool {
        number.load(SeqCst) > self.answered.load(SeqCst)
    }
}
