//! The player.

pub(super) mod choice;
pub(super) mod choose;
mod engine;
pub(super) mod limits;
mod people;
pub(super) mod strength;
