//! The invariants, and the program's protocols built into the fuzzer so that it sees their branches.

// Only the protocols' part of the program is used.
#![allow(dead_code)]

#[path = "../../src/bin/chess-engine/choose.rs"]
mod choose;
#[path = "../../src/bin/chess-engine/input.rs"]
mod input;
#[path = "../properties/invariants/mod.rs"]
pub mod invariants;
#[path = "../../src/bin/chess-engine/perft.rs"]
mod perft;
#[path = "../../src/bin/chess-engine/player.rs"]
mod player;
#[path = "../../src/bin/chess-engine/seeds.rs"]
mod seeds;
#[path = "../../src/bin/chess-engine/sei/mod.rs"]
mod sei;
#[path = "../../src/bin/chess-engine/show.rs"]
mod show;
#[path = "../../src/bin/chess-engine/tables.rs"]
mod tables;
#[path = "../../src/bin/chess-engine/uci/mod.rs"]
mod uci;

use std::io::Read;
use std::process::ExitCode;

fn output_of(run: impl FnOnce() -> anyhow::Result<ExitCode>) -> Vec<u8> {
    let (mut stdout, mut output) = (gag::BufferRedirect::stdout().unwrap(), Vec::new());
    run().unwrap();
    stdout.read_to_end(&mut output).unwrap();
    output
}

pub fn uci(bytes: &[u8]) {
    invariants::protocols::uci(bytes, |input| output_of(|| uci::run(input)));
}

pub fn sei(bytes: &[u8]) {
    invariants::protocols::sei(bytes, |input| output_of(|| sei::run(input)));
}
