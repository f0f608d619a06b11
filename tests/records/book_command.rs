//! `chess-engine book`.

#![cfg(feature = "cli")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use chess::{Book, Position};

use crate::support::uci;

const GAMES: &str = "1. e4 e5 1-0\n\n1. e4 e4 0-1\n\n1. d4 (1. c4) d5 1/2-1/2\n";

/// An empty folder but for `a.pgn` and `b.pgn`.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    drop(fs::remove_dir_all(&folder));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("a.pgn"), GAMES).unwrap();
    fs::write(folder.join("b.pgn"), "1. e4 c5 0-1").unwrap();
    folder
}

/// Whether it succeeded, stdout and stderr.
fn book(folder: &Path, arguments: &str) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let output = command.current_dir(folder).arg("book").args(arguments.split(' ')).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_book_is_written_from_the_games_that_can_be_read() {
    let folder = folder("book-written");
    let (succeeded, out, warnings) = book(&folder, "a.pgn b.pgn -o w.bin --side white --variations --weighting games");
    assert_eq!((succeeded, out.as_str()), (true, "games: 3\nskipped: 1\nentries: 3\n"));
    assert!(warnings.starts_with("warning: a.pgn: game 2, line 3: "), "{warnings}");
    let entries = Book::from_bytes(&fs::read(folder.join("w.bin")).unwrap()).unwrap().entries(&Position::start());
    let weights: Vec<_> = entries.iter().map(|entry| (entry.mv, entry.weight)).collect();
    assert_eq!(weights, [(uci("e2e4"), 2), (uci("c2c4"), 1), (uci("d2d4"), 1)]);
}

#[test]
fn a_position_is_explored() {
    let (_, out, _) = book(&folder("book-explored"), "a.pgn b.pgn --explore startpos");
    let rows: Vec<String> = out.lines().skip(2).map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    assert_eq!(rows, ["move games wins draws losses", "e4 2 1 0 1", "d4 1 0 1 0"]);
}

#[test]
fn a_failure_overwrites_nothing() {
    let folder = folder("book-refused");
    for (arguments, cause) in [
        ("a.pgn -o ./a.pgn", "is one of the PGN files"),
        ("b.pgn missing.pgn -o a.pgn", "cannot read missing.pgn"),
        ("b.pgn --min-games 2 -o a.pgn", "the book would be empty"),
        ("- -o a.pgn", "no game could be read"),
        ("a.pgn", "--output"),
    ] {
        let (succeeded, _, message) = book(&folder, arguments);
        assert!(!succeeded && message.contains(cause), "{arguments}: {message}");
        assert_eq!(fs::read_to_string(folder.join("a.pgn")).unwrap(), GAMES);
    }
}
