//! Positions and their legal moves.

pub(super) mod position;
pub(super) mod moves;
mod contents;
mod attacks;
mod setup;
pub(super) mod editor;
mod faults;
mod sanki;
mod perft;
