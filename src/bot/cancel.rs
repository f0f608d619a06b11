//! A host's way to end an analysis that is made of several searches.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::error::{Error, ErrorKind, Result};

/// A callback that says whether to give up. Unlike a stop it is no limit, and there is no result after it.
#[derive(Clone)]
pub(crate) struct Cancel(pub Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>);

impl Cancel {
    /// The nodes to search between two checks. A step may pass them by 400, which keeps within the 1,024 of a stop.
    pub const STEP_NODES: u64 = 600;

    pub fn check(&self) -> Result<()> {
        if self.0() { Err(Error::new(ErrorKind::Cancelled, "the call was cancelled")) } else { Ok(()) }
    }
}

// `Limits` has these traits, and a callback has only its address to compare.

impl PartialEq for Cancel {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Cancel {}

impl Hash for Cancel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).addr().hash(state);
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Cancel")
    }
}
