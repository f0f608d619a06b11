//! `chess-engine` as a host sees it: UCI, SEI, `choose` and `bench`.

#![cfg(feature = "cli")]

mod commands;
mod output;
mod process;
mod seeds;
mod sei;
mod uci;
