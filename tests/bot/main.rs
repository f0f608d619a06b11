//! The player, through the public interface.

mod allocation;
mod analysis;
mod contract;
mod engine;
mod levels;
mod support;
mod tactics;
