//! Comparisons with python-chess, through `oracle.py`. `SYZYGY_POSITIONS` sets how many positions each ending gets,
//! and `SYZYGY_ANSWERS` names a file that the oracle has already written for the public tables.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use chess::ErrorKind;
use chess::endgames::Tablebase;

use crate::files::{shared_folders, shared_tablebase};
use crate::support::position;
use crate::writer::random_table;

/// Every way of numbering positions, up to seven men.
const WRITTEN_ENDINGS: [&str; 16] = [
    "KRvK", "KPvK", "KNNvK", "KPvKP", "KBNvKP", "KNvKN", "KNNvKNN", "KRBvKNN", "KBPvKBP", "KNPvKPP", "KNNNNNvK",
    "KPPPPPvK", "KPPPvKPP", "KBBBvKNN", "KBBNNvKN", "KNPPvKNP",
];
const FROZEN_POSITIONS: usize = 30;
const FROZEN_ANSWERS: &str = include_str!("written_answers.tsv");

fn positions_per_ending(usual: usize) -> usize {
    env::var("SYZYGY_POSITIONS").map_or(usual, |count| count.parse().unwrap())
}

fn ask(count: usize, folders: &[PathBuf]) -> String {
    let mut oracle = Command::new("python3");
    oracle.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/endgames/oracle.py"));
    let output = oracle.arg(count.to_string()).arg(env::join_paths(folders).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    String::from_utf8(output.stdout).unwrap()
}

/// Gives the numbers of results and of distances other than 0 that python-chess had and that agreed.
fn compare(tablebase: &Tablebase, answers: &str) -> (usize, usize) {
    let (mut results, mut distances, mut en_passant) = (0, 0, 0);
    for line in answers.lines() {
        let [fen, wdl, dtz] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = position(fen);
        if let Ok(wdl) = wdl.parse() {
            assert_eq!(tablebase.wdl(&position).map(|wdl| wdl as i32), Ok(wdl), "{fen}");
            results += 1;
            en_passant += usize::from(position.en_passant_square().is_some());
        }
        let ours = tablebase.probe(&position).map(|probe| probe.dtz).map_err(|error| error.kind());
        match dtz.parse() {
            // So python-chess answers for a win or a blessed loss that no move keeps, which only a random table has.
            Ok(-100..0) if wdl == "-1" => assert_eq!(ours, Ok(-101), "{fen}"),
            Ok(0xFFFF) => assert_eq!(ours, Err(ErrorKind::TableFormat), "{fen}"),
            Ok(dtz) => {
                assert_eq!(ours, Ok(dtz), "{fen}");
                distances += usize::from(dtz != 0);
            }
            Err(_) => {}
        }
    }
    let positions = answers.lines().count();
    println!("{positions} positions: {results} results ({en_passant} en passant) and {distances} distances agree");
    (results, distances)
}

fn written_tables() -> impl Iterator<Item = (String, Vec<u8>)> {
    let names = WRITTEN_ENDINGS.iter().flat_map(|ending| ["rtbw", "rtbz"].map(|metric| format!("{ending}.{metric}")));
    names.map(|name| (name.clone(), random_table(&name)))
}

fn written_tablebase() -> Tablebase {
    let mut tablebase = Tablebase::new();
    written_tables().for_each(|(name, bytes)| tablebase.add(&name, bytes).unwrap());
    tablebase
}

#[test]
fn written_tables_read_as_python_chess_once_read_them() {
    let (results, distances) = compare(&written_tablebase(), FROZEN_ANSWERS);
    assert!(results > 200 && distances > 50);
}

#[test]
#[ignore = "needs python-chess"]
fn written_tables_read_as_python_chess_reads_them() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("written-tables");
    fs::create_dir_all(&folder).unwrap();
    written_tables().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    let answers = ask(positions_per_ending(FROZEN_POSITIONS), std::slice::from_ref(&folder));
    // To weigh a capture en passant, python-chess relies on distances that fit the results, and random ones do not.
    let is_useful = |line: &&str| line.contains(" - - ") && !line.ends_with("\t-\t-\n");
    let answers: String = answers.split_inclusive('\n').filter(is_useful).collect();
    fs::write(folder.with_extension("tsv"), &answers).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    compare(&written_tablebase(), &answers);
    let is_given = |line| answers.lines().any(|given| given == line);
    assert!(FROZEN_ANSWERS.lines().all(is_given), "the frozen answers are not those in {}.tsv", folder.display());
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn public_tables_read_as_python_chess_reads_them() {
    let answers = match env::var_os("SYZYGY_ANSWERS") {
        Some(path) => fs::read_to_string(path).unwrap(),
        None => ask(positions_per_ending(40), &shared_folders()),
    };
    let (results, distances) = compare(&shared_tablebase(), &answers);
    assert!(results == answers.lines().count() && distances > results / 3);
}
