//! What is known for certain: built-in endings, and Syzygy tables.

mod known;
mod syzygy;
mod wdl;

pub use known::known_wdl;
pub use syzygy::{MAX_TABLE_PIECES, Probe, RankedMove, Tablebase};
pub use wdl::Wdl;
