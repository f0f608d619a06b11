//! Built-in endings and Syzygy tables.

mod king_and_pawn;
mod known;
mod placements;
#[path = "../support/mod.rs"]
mod support;
