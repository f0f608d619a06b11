//! The player.

mod allocation;
mod chances;
mod contract;
mod endings;
mod engine;
mod levels;
mod people;
#[path = "../support/mod.rs"]
mod support;
mod tablebase;
mod tactics;
