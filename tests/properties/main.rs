//! The fuzz targets' invariants, on seeded mutations of the same seeds, and the laws of a user's data.

mod invariants;
mod laws;

use std::io::Write;
use std::panic::{RefUnwindSafe, catch_unwind};
use std::process::{Command, Stdio};

use fastrand::Rng;

fn mutate(input: &mut Vec<u8>, donor: &[u8], random: &mut Rng) {
    let (at, from) = (random.usize(..=input.len()), random.usize(..donor.len()));
    let removed = at..input.len().min(at + random.usize(..3));
    match random.u8(..4) {
        0 => drop(input.splice(removed, [random.u8(..)])),
        1 => drop(input.splice(removed, donor[from..].iter().take(random.usize(..12)).copied())),
        _ => drop(input.splice(at..input.len().min(at + 1), [donor[from]])),
    }
}

/// Seeds are separated by a line of two dashes.
fn holds_near(seeds: &str, rounds: u64, invariant: impl Fn(&[u8]) + RefUnwindSafe) {
    let seeds: Vec<&[u8]> = seeds.trim_end().split("\n--\n").map(str::as_bytes).collect();
    for round in 0..rounds {
        let mut random = Rng::with_seed(round);
        let mut input = seeds[round as usize % seeds.len()].to_vec();
        for _ in 0..random.u8(..4) {
            mutate(&mut input, seeds[random.usize(..seeds.len())], &mut random);
        }
        assert!(catch_unwind(|| invariant(&input)).is_ok(), "the input is \"{}\"", input.escape_ascii());
    }
}

fn holds_for_noise(rounds: u64, invariant: fn(&[u8])) {
    for round in 0..rounds {
        let mut random = Rng::with_seed(round);
        let input: Vec<u8> = (0..random.usize(..400)).map(|_| random.u8(..)).collect();
        assert!(catch_unwind(|| invariant(&input)).is_ok(), "in round {round}");
    }
}

fn talk(arguments: &[&str], input: &[u8]) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let mut child = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}", output.status);
    output.stdout
}

#[test]
fn fen() {
    holds_near(include_str!("seeds/fen.txt"), 3_000, invariants::fen);
}

#[test]
fn feen() {
    holds_near(include_str!("seeds/feen.txt"), 3_000, invariants::feen);
}

#[test]
fn move_text() {
    holds_near(include_str!("seeds/move_text.txt"), 20_000, invariants::move_text);
}

#[test]
fn pgn() {
    holds_near(include_str!("seeds/pgn.txt"), 10_000, invariants::pgn);
}

#[test]
fn polyglot() {
    holds_for_noise(2_000, invariants::polyglot);
}

#[test]
fn packed() {
    holds_for_noise(1_000, invariants::packed);
}

#[test]
fn epd() {
    holds_near(include_str!("seeds/epd.txt"), 3_000, invariants::epd);
}

#[test]
fn opening_list() {
    holds_near(include_str!("seeds/opening_list.txt"), 3_000, invariants::opening_list);
}

#[test]
fn catalogue() {
    holds_near(include_str!("seeds/catalogue.txt"), 3_000, invariants::catalogue);
}

#[test]
fn syzygy() {
    holds_for_noise(1_000, invariants::syzygy);
}

#[test]
fn time_control() {
    holds_near(include_str!("seeds/time_control.txt"), 3_000, invariants::time_control);
}

#[test]
fn board_text() {
    holds_near(include_str!("seeds/board_text.txt"), 3_000, invariants::board_text);
}

#[test]
fn pgn_edits() {
    holds_for_noise(1_000, invariants::pgn_edits);
}

#[test]
fn calls() {
    holds_for_noise(1_000, invariants::calls);
}

#[test]
fn uci() {
    holds_near(include_str!("seeds/uci.txt"), 200, |input| invariants::protocols::uci(input, |it| talk(&[], it)));
}

#[test]
fn sei() {
    holds_near(include_str!("seeds/sei.txt"), 200, |input| invariants::protocols::sei(input, |it| talk(&["sei"], it)));
}
