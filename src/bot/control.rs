//! What other threads may do to an engine while it searches.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, RwLock, RwLockReadGuard};

use super::choice::Choice;

/// A handle on an [`Engine`](super::Engine) that any thread may use at any time.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stop: AtomicBool,
    ponder_hit: AtomicBool,
    progress: Mutex<Option<Choice>>,
    /// Each helper thread holds a read lock while it searches, so taking the write lock waits for them all.
    helpers: RwLock<()>,
}

impl Control {
    /// Stops the search that is running. If none is, it stops the next one, so that a stop is not lost when the
    /// searching thread starts late.
    pub fn stop(&self) {
        self.0.stop.store(true, SeqCst);
    }

    /// Starts the clock of a search that is pondering or, if none is running, of the next one.
    pub fn ponder_hit(&self) {
        self.0.ponder_hit.store(true, SeqCst);
    }

    /// Withdraws a stop or a ponder hit that came after its search had ended. Each search does this as it ends.
    pub fn withdraw_stop(&self) {
        self.0.stop.store(false, SeqCst);
        self.0.ponder_hit.store(false, SeqCst);
    }

    /// The best line so far of the search that is running, or else of the last one.
    pub fn progress(&self) -> Option<Choice> {
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// As [`Self::stop`], and returns only when no helper thread searches any more, or reads a tablebase.
    pub(crate) fn stop_and_wait_for_helpers(&self) {
        self.stop();
        drop(self.0.helpers.write());
    }

    /// A helper thread holds this while it searches, and checks [`Self::is_stopped`] after it has taken it.
    pub(super) fn helper_guard(&self) -> RwLockReadGuard<'_, ()> {
        self.0.helpers.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn publish(&self, progress: Option<Choice>) {
        *self.0.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.0.stop.load(SeqCst)
    }

    pub(super) fn is_ponder_hit(&self) -> bool {
        self.0.ponder_hit.load(SeqCst)
    }
}
