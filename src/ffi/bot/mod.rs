//! The player.

pub(super) mod strength;
pub(super) mod limits;
pub(super) mod choice;
pub(super) mod choose;
mod levels;
mod styles;
mod people;
mod engine;
mod slices;
mod control;
