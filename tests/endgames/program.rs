//! `chess-engine probe`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use chess::endgames::Wdl;

use crate::writer::uniform_table;

const MATE_IN_ONE: &str = "k7/8/1K6/8/8/8/8/7R w - - 0 1";

fn folder(name: &str, tables: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    for table in tables {
        fs::write(folder.join(table), uniform_table(table, [Wdl::Win, Wdl::Loss])).unwrap();
    }
    folder
}

/// The exit code, stdout and stderr.
fn probe(arguments: &[&str], folders: &[&Path]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let output =
        command.arg("probe").args(arguments).arg("--tables").arg(env::join_paths(folders).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_reads_several_folders_and_prints_the_best_move() {
    let (results, distances) = (folder("probe results", &["KRvK.rtbw"]), folder("probe distances", &["KRvK.rtbz"]));
    fs::write(results.join("checksums.md5"), "").unwrap();
    let lines = "wdl: 2\ndtz: 1\nresult: win\nmove: h1h8\n";
    assert_eq!(probe(&[MATE_IN_ONE], &[&results, &distances]), (0, lines.into(), String::new()));
    let listed = probe(&[MATE_IN_ONE, "--moves"], &[&results, &distances]).1;
    assert!(
        listed.starts_with(&format!("{lines}h1h8  win             1\n")) && listed.lines().count() == 4 + 20,
        "{listed}"
    );
    assert!(probe(&["k6R/8/1K6/8/8/8/8/8 b"], &[&results, &distances]).1.ends_with("result: loss\nmove: none\n"));
    assert_eq!(
        probe(&[MATE_IN_ONE], &[&results]),
        (1, "wdl: 2\n".into(), "error: the table KRvK.rtbz is missing\n".into())
    );
}

#[test]
fn a_bad_file_is_named_and_spoils_no_other() {
    let folder = folder("probe damaged", &["KRvK.rtbw", "KRvK.rtbz"]);
    fs::write(folder.join("KQvK.rtbw"), "").unwrap();
    let (code, _, warning) = probe(&[MATE_IN_ONE], &[&folder]);
    assert!(code == 0 && warning.contains("KQvK.rtbw is truncated"), "{warning}");
    let (code, _, warning) = probe(&[MATE_IN_ONE], &[&folder.join("nowhere"), &folder]);
    assert!(code == 0 && warning.contains("warning: cannot read the folder"), "{warning}");
    let (code, _, error) = probe(&[MATE_IN_ONE], &[&folder.join("nowhere")]);
    assert!(code == 1 && error.contains("cannot read the folder") && error.contains("nowhere"), "{error}");
}
