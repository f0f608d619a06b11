//! What the reading thread tells a search. Searches are numbered, so that a signal reaches the one it was meant for.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

#[derive(Default)]
pub struct Signals {
    asked: AtomicU64,
    answered: AtomicU64,
    stopped: AtomicU64,
    hit: AtomicU64,
    has_input_ended: AtomicBool,
    is_full: AtomicBool,
}

impl Signals {
    pub fn ask(&self) {
        self.asked.fetch_add(1, SeqCst);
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

    pub fn is_searching(&self) -> bool {
        self.is_current(&self.asked)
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
