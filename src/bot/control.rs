//! What other threads may do to an engine while it searches.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};

use super::choice::Choice;

/// A handle on an [`Engine`](super::Engine) that any thread may use at any time.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stop: AtomicBool,
    ponder_hit: AtomicBool,
    progress: Mutex<Option<Choice>>,
}

impl Control {
    /// Ends the search that is running or, if none is, the next one. So no stop is lost to a search that starts late.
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
