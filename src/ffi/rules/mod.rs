//! Positions and their legal moves.

pub(super) mod moves;
pub(super) mod position;
mod sanki;
mod setup;
