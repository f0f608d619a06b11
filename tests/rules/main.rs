//! Positions and their legal moves.

mod chess960;
mod dead_positions;
mod editor;
mod perft;
mod perft_suites;
#[path = "../support/mod.rs"]
mod support;
