//! Compiles each C program here and in `examples/`, links it to the real libraries and runs it.
//!
//! `C_TEST=name` runs one program. `C_TEST_RUNNER="valgrind ..."` runs them under a tool, all but those of
//! `process/`, which measure and limit their own process.
//!
//! A program also fails if a call that it checks returns a status that the header does not list for that function.

mod docs;
mod manual;

use std::collections::BTreeSet;
use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use manual::Manual;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const HEADER: &str = include_str!("../include/chess.h");
const PORTABLE: &[&str] = &["c_tests", "c_tests/abi", "examples"];
const PROCESS: &[&str] = &["c_tests/process"];

#[derive(Clone, Copy, Debug)]
enum Linkage {
    Static,
    Shared,
}

fn compiler(cpp: bool) -> Command {
    let mut build = cc::Build::new();
    build.target(env!("BUILD_TARGET")).host(env!("BUILD_HOST")).opt_level(1).cargo_metadata(false).cpp(cpp);
    build.std(if cpp { "c++11" } else { "c99" }).warnings(true).extra_warnings(true).warnings_into_errors(true);
    build.flag("-pedantic").include(Path::new(ROOT).join("include")).get_compiler().to_command()
}

/// Gives what the command printed.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Runs a program, and holds the statuses that `report_status` in check.h prints against the header. Gives its output.
fn run_program(command: &mut Command) -> String {
    let (printed, manual) = (run(command), Manual::new(HEADER));
    let unlisted = BTreeSet::from_iter(returned(&printed).filter(|(name, status)| !manual.allows(name, status)));
    assert!(unlisted.is_empty(), "{command:?}: the comments of these functions lack these statuses: {unlisted:#?}");
    printed
}

/// Each function that has failed, and its status.
fn returned(printed: &str) -> impl Iterator<Item = (&str, &str)> {
    printed.lines().filter_map(|line| line.split_once(" has returned "))
}

fn require_every_lack_of_memory(printed: &str) {
    const STATUS: &str = "CHESS_ERR_OUT_OF_MEMORY";
    let mut untried = Manual::new(HEADER).functions_listing(STATUS);
    untried.retain(|&function| !returned(printed).any(|failure| failure == (function, STATUS)));
    assert!(untried.is_empty(), "no call in process/failed_allocations makes these run out of memory: {untried:#?}");
}

fn programs(folders: &[&str]) -> Vec<PathBuf> {
    let chosen = env::var_os("C_TEST");
    let mut programs: Vec<PathBuf> = folders
        .iter()
        .flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "c"))
        .filter(|path| chosen.is_none() || path.file_stem() == chosen.as_deref())
        .collect();
    programs.sort();
    programs
}

/// Cargo puts the libraries beside the test's own executable.
fn library(linkage: Linkage) -> PathBuf {
    env::current_exe().unwrap().with_file_name(match linkage {
        Linkage::Static => "libchess.a".to_owned(),
        Linkage::Shared => format!("{}chess{}", consts::DLL_PREFIX, consts::DLL_SUFFIX),
    })
}

fn build(source: &Path, linkage: Linkage) -> PathBuf {
    let [folder, name] = [source.parent().unwrap(), source].map(|path| path.file_stem().unwrap().display());
    let program = format!("{folder}-{name}-{linkage:?}{}", consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(program);
    let mut compile = compiler(false);
    // The manual's programs include example.h.
    compile.arg("-I").arg(Path::new(ROOT).join("examples"));
    compile.arg("-DREPORT_STATUSES").arg(source).arg("-o").arg(&program).arg(library(linkage));
    if matches!(linkage, Linkage::Static) {
        compile.args(["-lm", "-ldl"]);
    }
    run(compile.arg("-pthread"));
    program
}

fn build_and_run_all(linkage: Linkage) {
    let runner = env::var("C_TEST_RUNNER").unwrap_or_default();
    for source in programs(PORTABLE) {
        let mut words = runner.split_whitespace().map(PathBuf::from).chain([build(&source, linkage)]);
        run_program(Command::new(words.next().unwrap()).args(words).current_dir(ROOT));
    }
}

#[test]
fn c_programs_pass_with_the_static_library() {
    assert!(!programs(&[PORTABLE, PROCESS].concat()).is_empty(), "no C program has that name");
    build_and_run_all(Linkage::Static);
}

#[test]
fn c_programs_pass_with_the_shared_library() {
    build_and_run_all(Linkage::Shared);
}

#[test]
#[cfg_attr(not(all(target_os = "linux", target_env = "gnu")), ignore = "they ask Linux and glibc about the process")]
fn the_library_is_a_good_guest_in_a_process() {
    for source in programs(PROCESS) {
        let printed = run_program(Command::new(build(&source, Linkage::Static)).arg(library(Linkage::Shared)));
        if source.ends_with("failed_allocations.c") {
            require_every_lack_of_memory(&printed);
        }
    }
}

#[test]
fn the_header_is_valid_cpp11() {
    run(compiler(true).args(["-fsyntax-only", "-x", "c++"]).arg(Path::new(ROOT).join("include/chess.h")));
}

#[test]
fn the_header_mentions_only_what_it_declares() {
    assert_eq!(Manual::new(HEADER).unknown_names(), BTreeSet::new());
}

/// The order and the titles are checked by the tests of `tools/interface`, which puts them in.
#[test]
fn the_committed_header_declares_what_cbindgen_does() {
    let declarations = include_str!(concat!(env!("OUT_DIR"), "/declarations.h"));
    let missing = declarations.split("\n\n").filter(|declaration| !HEADER.contains(declaration.trim()));
    let known: BTreeSet<_> = declarations.lines().collect();
    let is_code = |line: &&str| !line.trim_start().starts_with(['/', '*']);
    let is_export = |line: &&str| {
        line.contains(['(', '{']) && line.to_lowercase().contains("chess") || line.starts_with("#define CHESS_")
    };
    let extra = HEADER
        .lines()
        .filter(is_code)
        .filter(is_export)
        .filter(|line| *line != "#define CHESS_H" && !known.contains(line));
    let differences: Vec<_> = missing.chain(extra).collect();
    assert!(differences.is_empty(), "include/chess.h is stale; run bindings/generate: {differences:#?}");
}
