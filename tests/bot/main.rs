//! The player.

mod allocation;
mod chances;
mod contract;
mod engine;
mod levels;
mod people;
#[path = "../support/mod.rs"]
mod support;
mod tactics;
