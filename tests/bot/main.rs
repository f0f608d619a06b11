//! The player.

mod allocation;
#[path = "../support/allocator.rs"]
mod allocator;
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
