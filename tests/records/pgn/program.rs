//! `chess-engine pgn` and `chess-engine review`.

#![cfg(feature = "cli")]

use std::process::{Command, Output};

use super::support::{case_file, final_fen, records};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chess-engine")).args(arguments).output().unwrap()
}

#[test]
fn pgn_prints_a_line_for_each_game_and_fails_if_one_is_bad() {
    for row in include_str!("../../cases/pgn.tsv").lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let output = run(&["pgn", &case_file(row[0])]);
        let text = String::from_utf8(output.stdout).unwrap();
        let lines = text.lines().map(|line| match line.strip_prefix("error: game 1, line ") {
            Some(cause) if cause.contains("illegal") => "ERROR:illegal",
            Some(_) => "ERROR:syntax",
            None => line,
        });
        assert_eq!(lines.collect::<Vec<_>>().join("|"), row[2]);
        assert_eq!(output.status.success(), !row[2].contains("ERROR"));
    }
}

#[test]
fn a_missing_file_is_named() {
    let output = run(&["pgn", "no-such.pgn"]);
    assert!(!output.status.success() && output.stderr.starts_with(b"error: cannot read no-such.pgn"));
}

#[test]
fn review_prints_the_same_games_with_annotations() {
    let file = case_file("pgn/crlf.pgn");
    let (reviewed, originals) =
        (records(run(&["review", &file, "--nodes", "2000"]).stdout), records(std::fs::read(file).unwrap()));
    assert_eq!(reviewed.iter().map(final_fen).collect::<Vec<_>>(), originals.iter().map(final_fen).collect::<Vec<_>>());
    assert!(
        reviewed
            .iter()
            .all(|game| game.tag("BlackAccuracy").is_some() && game.last().comment().starts_with(b"[%eval "))
    );
}

#[test]
fn pgn_reads_the_letters_that_it_is_given() {
    let file = format!("{}/german.pgn", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "1. Sf3 *").unwrap();
    assert!(run(&["pgn", &file]).stdout.starts_with(b"error: game 1, line 1"));
    let output = run(&["pgn", &file, "--letters", "KDTLS"]);
    assert_eq!(output.stdout, b"rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1\n");
}
