//! `chess-engine` as a host sees it: UCI, SEI, `choose` and `bench`.

#![cfg(feature = "cli")]

mod commands;
mod process;
mod sei;
mod uci;
