//! Output that cannot be written, and output for spreadsheets.

use std::io::Write;
use std::process::{Command, Stdio};

use chess::Position;

use crate::process::Process;

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn exit_code(arguments: &[&str], input: &str, stdout: Stdio, stderr: Stdio) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    drop(writer);
    command.args(arguments).stdin(reader).stdout(stdout).stderr(stderr).status().unwrap().code()
}

#[test]
fn a_closed_stderr_changes_no_exit_code() {
    for arguments in [&["show", "nonsense"][..], &["review", "-"], &["puzzles", "-"]] {
        assert_eq!(exit_code(arguments, "1. e5 *", Stdio::null(), closed_pipe()), Some(1), "{arguments:?}");
    }
}

#[test]
fn output_that_is_lost_is_no_success() {
    for arguments in [&["show", "startpos"][..], &["pgn", "-"], &["book", "-", "--explore", "startpos"]] {
        assert_eq!(exit_code(arguments, "1. e4 *", closed_pipe(), Stdio::null()), Some(141), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (arguments, input) in [(&[][..], "uci\n"), (&["pgn", "-"], "1. e4 *"), (&["perft", "startpos", "1"], "")] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(exit_code(arguments, input, full.into(), Stdio::null()), Some(1), "{arguments:?}");
    }
}

#[test]
fn a_puzzle_s_position_is_text_to_a_spreadsheet_and_a_position_to_us() {
    for feen in ["-rn2k^3/8/8/8/7R/7R/5PPP/6K^1 / w/W", "+r3k^3/8/8/8/8/7R/5PPP/6K^1 / w/W"] {
        let game = format!("[FEEN \"{feen}\"]\n\n*");
        let (rows, _) = Process::start(&["puzzles", "-", "--nodes", "5000"]).send(game).finish();
        let cell = rows[1].split(',').next().unwrap();
        assert_eq!(cell, format!("'{feen}"));
        assert_eq!([Position::from_text(cell), Position::from_feen(cell)], [feen, feen].map(Position::from_feen));
    }
}
