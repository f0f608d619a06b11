//! The callbacks of a search.

use super::choice::Choice;

/// What a search calls, on the calling thread only. Neither is required.
#[derive(Default)]
#[non_exhaustive]
pub struct Hooks<'a> {
    /// Called at least every 1,024 nodes after depth 1. True ends the search. It counts as a limit.
    pub should_stop: Option<&'a mut dyn FnMut() -> bool>,
    /// Called with each line whenever a depth is completed.
    pub on_progress: Option<&'a mut dyn FnMut(&Choice)>,
}

impl<'a> Hooks<'a> {
    /// These hooks, with a stop callback.
    pub fn stop_when(self, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// These hooks, with a progress callback.
    pub fn report_to(self, on_progress: &'a mut dyn FnMut(&Choice)) -> Self {
        Self { on_progress: Some(on_progress), ..self }
    }
}
