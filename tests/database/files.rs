//! The program changes no file but one of our databases, and only by an import.

use std::fs;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use crate::fixture::{Folder, SAMPLE, SAMPLE_PGN};

const COMMANDS: [&[&str]; 4] =
    [&["import", "it.db", "games.pgn"], &["search", "it.db"], &["export", "it.db"], &["explore", "it.db", "startpos"]];

#[track_caller]
fn check_refusal(folder: &Folder, commands: &[&[&str]], cause: &str) {
    folder.write("games.pgn", "1. h4 *");
    // Any reader of a log rewrites its table of contents, which holds no data.
    let files = || {
        Vec::from_iter(
            folder
                .files()
                .into_iter()
                .map(|(name, bytes)| (name.ends_with("-shm").then(Vec::new).unwrap_or(bytes), name)),
        )
    };
    let before = files();
    for arguments in commands {
        let error = folder.error(arguments);
        assert!(error.contains(cause), "{arguments:?}: {error}");
        assert!(files() == before, "{arguments:?} has changed a file");
    }
}

/// Leaves any log as a crash would.
fn change(folder: &Folder, sql: &str) {
    let db = Connection::open(folder.0.join("it.db")).unwrap();
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    db.execute_batch(sql).unwrap();
}

#[test]
fn a_file_that_is_not_ours_is_untouched() {
    for bytes in [SAMPLE_PGN, b"x", &fs::read(SAMPLE).unwrap()[..99]] {
        let folder = Folder::new("other-files");
        folder.write("it.db", bytes);
        check_refusal(&folder, &COMMANDS, "it.db: it is not a libchess database");
    }
    for sql in ["CREATE TABLE games (id)", "PRAGMA user_version = 1", "PRAGMA journal_mode = WAL; CREATE TABLE t (x)"] {
        let folder = Folder::new("other-files");
        change(&folder, sql);
        check_refusal(&folder, &COMMANDS, "it.db: it is not a libchess database");
    }
}

#[test]
fn a_later_version_is_untouched_even_if_only_its_log_shows_it() {
    for mode in ["DELETE", "WAL"] {
        let folder = Folder::new("later");
        folder.write("it.db", fs::read(SAMPLE).unwrap());
        change(&folder, &format!("PRAGMA journal_mode = {mode}; PRAGMA user_version = 2"));
        check_refusal(&folder, &COMMANDS, "its version is 2, and this libchess reads 1");
    }
}

#[test]
fn only_an_import_with_files_to_read_creates_a_database() {
    let folder = Folder::new("absent");
    check_refusal(&folder, &COMMANDS[1..], "cannot read it.db");
    check_refusal(&folder, &[&["import", "it.db", "games.pgn", "absent.pgn"]], "cannot read absent.pgn");
    check_refusal(&folder, &[&["import", "it.db", "."]], "it is a folder");
    check_refusal(&folder, &[&["import", ".", "games.pgn"], &["export", "."]], "it is not a file");
    folder.write("it.db", "");
    check_refusal(&folder, &COMMANDS[1..], "not a libchess database");

    folder.run(COMMANDS[0]);
    let before = folder.files();
    assert_eq!(Vec::from_iter(before.keys()), ["games.pgn", "it.db"]);
    for arguments in &COMMANDS[1..] {
        folder.run(arguments);
        assert!(folder.files() == before, "{arguments:?} has changed a file");
    }
}

#[test]
fn input_that_is_no_text_is_refused_before_anything_is_created() {
    let (folder, mut random) = (Folder::new("no-text"), fastrand::Rng::with_seed(1));
    let noise = Vec::from_iter((0..3000).map(|_| random.u8(..)));
    let utf16 = Vec::from_iter("1. e4 *".encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, cause) in [
        (&b"\x1F\x8B\x08\n1. e4 *"[..], "it is compressed"),
        (&fs::read(SAMPLE).unwrap(), "it is an SQLite database"),
        (&utf16, "UTF-16 with no byte order mark"),
        (&noise, "it is binary data"),
        (&[0; 100], "it is binary data"),
    ] {
        folder.write("input", bytes);
        check_refusal(&folder, &[&["import", "it.db", "games.pgn", "input"], &["import", "new.pgn", "input"]], cause);
        let stdin = fs::File::open(folder.0.join("input")).unwrap();
        let output = folder.command(&["import", "it.db", "-"]).stdin(stdin).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause) && !folder.0.join("it.db").exists());
    }
    check_refusal(&folder, &[&["import", "new.pgn", "games.pgn"]], "give the database first");
    let error = folder.error(&["import", "no/it.db", "games.pgn"]);
    assert!(error.contains("cannot write to no/it.db") && error.contains("os error"), "{error}");

    folder.write("marked", [&b"\xFF\xFE"[..], &utf16].concat());
    folder.write("padded", [&b"1. d4 *\n\n"[..], &[0; 500]].concat());
    assert!(folder.output(&["import", "it.db", "marked", "padded"]).stdout.starts_with(b"added: 2\n"));
}

#[cfg(unix)]
#[test]
fn a_name_is_never_taken_for_one_of_sqlites_own() {
    let folder = Folder::new("names");
    folder.write("games.pgn", "1. h4 *");
    for name in [":memory:", "file:x?mode=memory", "50% #1 é.db"] {
        folder.run(&["import", name, "games.pgn"]);
        assert_eq!(folder.text(&["search", name, "--count"]), "1\n");
        assert!(folder.files().contains_key(name));
    }
}
