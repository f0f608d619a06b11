//! `chess-engine book`.

#![cfg(feature = "cli")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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

fn first_moves(bytes: &[u8]) -> usize {
    Book::from_bytes(bytes).unwrap().entries(&Position::start()).len()
}

#[test]
fn only_a_book_or_an_empty_file_is_replaced() {
    let folder = folder("book-kinds");
    // The last two have the length and the order of a book.
    for other in [GAMES.as_bytes(), b"1. e4 e5 2. f4 *", &[0; 64]] {
        fs::write(folder.join("a.pgn"), other).unwrap();
        let (succeeded, _, message) = book(&folder, "-o a.pgn b.pgn");
        assert!(!succeeded && message.contains("is not a Polyglot book"), "{message}");
        assert_eq!(fs::read(folder.join("a.pgn")).unwrap(), other);
    }
    fs::write(folder.join("a.pgn"), GAMES).unwrap();
    fs::write(folder.join("w.bin"), "").unwrap();
    for (games, moves) in [("a.pgn", 2), ("b.pgn", 1)] {
        assert!(book(&folder, &format!("{games} -o w.bin")).0);
        assert_eq!(first_moves(&fs::read(folder.join("w.bin")).unwrap()), moves);
    }
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn the_book_is_written_though_nobody_reads_the_messages() {
    for (stdout, stderr) in [(closed_pipe(), Stdio::null()), (Stdio::null(), closed_pipe())] {
        let (folder, mut command) = (folder("book-unheard"), Command::new(env!("CARGO_BIN_EXE_chess-engine")));
        command.current_dir(&folder).args(["book", "a.pgn", "-o", "w.bin"]).stdout(stdout).stderr(stderr);
        assert!(command.status().unwrap().success());
        assert_eq!(first_moves(&fs::read(folder.join("w.bin")).unwrap()), 2);
    }
}

#[cfg(unix)]
#[test]
fn the_old_book_stays_when_the_disk_fills() {
    let folder = folder("book-full");
    assert!(book(&folder, "b.pgn -o w.bin").0);
    let old = fs::read(folder.join("w.bin")).unwrap();
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" book a.pgn -o w.bin";
    let mut shell = Command::new("sh");
    let output = shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_chess-engine")]).output().unwrap();
    assert!(
        output.status.code() == Some(1) && String::from_utf8(output.stderr).unwrap().contains("cannot write w.bin")
    );
    assert_eq!((fs::read(folder.join("w.bin")).unwrap(), fs::read_dir(&folder).unwrap().count()), (old, 3));
}

#[cfg(unix)]
#[test]
fn links_and_permissions_outlast_the_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder("book-linked");
    let mode = |name: &str| fs::metadata(folder.join(name)).unwrap().permissions().mode() & 0o777;
    symlink("real.bin", folder.join("link.bin")).unwrap();
    assert!(book(&folder, "b.pgn -o link.bin").0);
    assert_eq!(mode("real.bin"), mode("a.pgn"));
    fs::set_permissions(folder.join("real.bin"), fs::Permissions::from_mode(0o640)).unwrap();
    assert!(book(&folder, "a.pgn -o link.bin").0 && folder.join("link.bin").is_symlink());
    assert_eq!((first_moves(&fs::read(folder.join("real.bin")).unwrap()), mode("real.bin")), (2, 0o640));

    fs::hard_link(folder.join("a.pgn"), folder.join("hard.bin")).unwrap();
    assert!(!book(&folder, "a.pgn -o hard.bin").0);
    assert_eq!(fs::read_to_string(folder.join("hard.bin")).unwrap(), GAMES);
}

#[cfg(unix)]
#[test]
fn a_book_sent_down_a_pipe_has_no_text_in_it() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let output =
        command.current_dir(folder("book-piped")).args(["book", "a.pgn", "-o", "/dev/stdout"]).output().unwrap();
    assert_eq!((output.status.success(), output.stdout.len(), first_moves(&output.stdout)), (true, 4 * 16, 2));
}
