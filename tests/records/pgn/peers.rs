//! Real files, against python-chess and pgn-extract.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use chess::pgn::{NodeId, Record};

use super::editing::typed_record;
use super::modes::assert_modes_agree;
use super::support::{assert_survives_a_write, final_fen, records};

fn run(program: &str, arguments: &[&str], input: Vec<u8>) -> Output {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input).unwrap());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    output
}

/// What a script beside this file prints.
pub fn python(script: &str, arguments: &[&str], input: Vec<u8>) -> String {
    let path = format!("{}/tests/records/pgn/{script}", env!("CARGO_MANIFEST_DIR"));
    String::from_utf8(run("python3", &[&[path.as_str()], arguments].concat(), input).stdout).unwrap()
}

fn by_python_chess(text: Vec<u8>) -> Vec<String> {
    python("oracle.py", &[], text).lines().map(str::to_owned).collect()
}

/// The same line as `oracle.py` prints.
fn describe(record: &Record) -> String {
    let nodes: Vec<_> = (0..).map_while(|id| record.node(NodeId(id)).ok()).collect();
    format!("{} {} {} 0", final_fen(record), nodes.len(), nodes.iter().map(|node| node.nags().len()).sum::<usize>())
}

fn assert_peers_accept(games: &[Record]) {
    let text: Vec<u8> = games.iter().flat_map(|game| game.to_text().unwrap()).collect();
    assert_eq!(by_python_chess(text.clone()), games.iter().map(describe).collect::<Vec<_>>());
    let output = run("pgn-extract", &["-s", "--allownullmoves"], text);
    assert_eq!((output.stderr.escape_ascii().to_string(), records(output.stdout).len()), (String::new(), games.len()));
}

#[test]
#[ignore = "needs python-chess, pgn-extract and ../shared/data"]
fn real_files_read_as_python_chess_reads_them_and_lose_nothing() {
    let files: Vec<_> =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/pgn")).unwrap().collect();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let bytes = std::fs::read(&path).unwrap();
        let games = records(&bytes);
        assert_eq!(games.iter().map(describe).collect::<Vec<_>>(), by_python_chess(bytes), "{path:?}");
        games.iter().for_each(assert_survives_a_write);
        assert_peers_accept(&games);
        assert_modes_agree(&std::fs::read(&path).unwrap(), 1_000);
    }
}

#[test]
#[ignore = "needs python-chess and pgn-extract"]
fn typed_text_breaks_no_other_reader() {
    assert_peers_accept(&[typed_record(), typed_record()]);
}
