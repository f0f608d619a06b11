//! Positions and moves as text.

mod diagram;
mod fen;
mod san;
#[path = "../support/mod.rs"]
mod support;
