//! What is known of endings: built-in results, and Syzygy tables.

// Exact results.
mod known;
mod syzygy;
mod wdl;
pub(crate) mod wrong_bishop;

// Theory that guides the evaluation.
pub(crate) mod bishop_and_knight;
pub(crate) mod mop_up;
pub(crate) mod scale;

pub use known::known_wdl;
pub(crate) use known::may_reach_known_draw;
pub use syzygy::{MAX_TABLE_PIECES, Probe, RankedMove, Tablebase};
pub use wdl::Wdl;
