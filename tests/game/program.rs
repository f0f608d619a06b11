//! `chess-engine show` and `chess-engine perft`.

#![cfg(feature = "cli")]

use std::process::{Command, Output};

use crate::support::{KIWIPETE, rows};

const X_FEN: &str = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9";

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chess-engine")).args(arguments).output().unwrap()
}

#[track_caller]
fn lines(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn chess_shows_its_fen_status_and_polyglot_key() {
    let lines = lines(&["show", "startpos", "e4", "d7d5"]);
    assert_eq!(lines[3], "5 . . . p . . . .");
    let fen = "fen: rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 2";
    assert_eq!(lines[9..], [fen, "status: ongoing", "key: 0756b94461c50fb0"]);
}

#[test]
fn every_ending_is_shown_as_the_table_says() {
    for [start, moves, status, note] in rows(include_str!("../cases/endings.tsv")) {
        let arguments = ["show", start].into_iter().chain(moves.trim_start_matches('-').split_whitespace());
        let lines = lines(&arguments.collect::<Vec<_>>());
        let status = if status.starts_with("timeout") { "ongoing" } else { status };
        assert_eq!(lines[10], format!("status: {status}"), "{note}");
        if let Some((_, key)) = note.split_once("polyglot=") {
            assert_eq!(lines[11], format!("key: {key}"), "{note}");
        }
    }
}

#[test]
fn sanki_shows_its_feen() {
    let lines = lines(&["show", "--unicode", "g^7/8/2K^5/8/8/8/7n/8 / W/c", "c6-b7"]);
    assert_eq!(lines[1], "7 · ♔ · · · · · ·");
    assert_eq!(lines[9..11], ["feen: -g^7/1K^6/8/8/8/8/7n/8 / c/W", "status: checkmate"]);
    assert_eq!(lines[11].strip_prefix("key: ").unwrap().chars().filter(char::is_ascii_hexdigit).count(), 16);
}

#[test]
fn a_feen_that_begins_with_a_dash_is_no_flag() {
    assert_eq!(lines(&["show", "-g^7/1K^6/8/8/8/8/7n/8 / c/W"])[10], "status: checkmate");
    assert_eq!(lines(&["perft", "-g^7/1K^6/8/8/8/8/7n/8 / c/W", "1"]), ["0"]);
}

#[test]
fn perft_prints_the_published_count() {
    assert_eq!(lines(&["perft", "startpos", "0"]), ["1"]);
    assert_eq!(lines(&["perft", "startpos", "4"]), ["197281"]);
    assert_eq!(lines(&["perft", KIWIPETE, "3"]), ["97862"]);
    assert_eq!(lines(&["perft", "--chess960", X_FEN, "3"]), ["12189"]);
    assert_eq!(lines(&["perft", "--chess960", "startpos", "3"]), ["8902"]);
}

#[test]
fn a_divide_lists_each_move_and_then_the_count() {
    let lines = lines(&["perft", "startpos", "3", "--divide"]);
    assert_eq!((lines.len(), lines[20].as_str()), (21, "8902"));
    for share in ["e2e4: 600", "a2a3: 380", "g1f3: 440"] {
        assert!(lines.iter().any(|line| line == share), "{lines:?}");
    }
}

#[test]
fn bad_input_fails_with_its_cause_and_prints_nothing_else() {
    let cases: [(&[&str], &str); 7] = [
        (&["show", "startpos", "e4", "e7e4"], "move 2"),
        (&["show", "4k3/8/8/3p3/8/8/8/4K3 w - - 0 1"], "rank 5"),
        (&["show", "r4rk1/8/8/8/8/8/8/R4RK1 w Qq - 4 15"], "--chess960"),
        (&["perft", "", "1"], "empty"),
        (&["perft", "startpos", "21"], "limit of 20"),
        (&["perft", "startpos", "0", "--divide"], "depth 0"),
        (&["perft", "startpos", "deep"], "deep"),
    ];
    for (arguments, words) in cases {
        let output = run(arguments);
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}
