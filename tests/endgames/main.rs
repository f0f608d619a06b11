//! Built-in endings and Syzygy tables.

mod files;
mod known;
mod placements;
mod program;
mod public_tables;
mod python_chess;
#[path = "../support/mod.rs"]
mod support;
mod tablebase;
mod writer;
