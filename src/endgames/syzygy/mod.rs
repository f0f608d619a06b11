//! Syzygy tables. `file` reads what one table stores, `probe` turns that into answers, and `ranking` judges moves.

mod failure;
mod file;
mod material;
mod name;
mod probe;
mod ranking;
mod tablebase;

pub use material::MAX_TABLE_PIECES;
pub use probe::Probe;
pub use ranking::RankedMove;
pub use tablebase::Tablebase;
