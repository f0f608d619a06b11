//! The player.

mod choice;
mod choose;
mod engine;
mod explain;
mod limits;
mod review;
mod strength;
