//! Runs the match program against the random mover and against scripted engines.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("match").join(name);
        if path.exists() {
            fs::remove_dir_all(&path).unwrap();
        }
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// Writes a UCI engine, `sh NAME`, that runs `on_go` for each `go`, with the last position in `$position`.
    fn engine(&self, name: &str, on_go: &str) {
        let script = format!(
            "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; \
             position*) position=$line;; go*) {on_go};; esac; done"
        );
        fs::write(self.0.join(name), script).unwrap();
    }

    /// What the match prints, or its error.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_match"));
        let output = command.current_dir(&self.0).args(arguments.split(' ')).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[test]
fn an_interrupted_match_resumes_to_the_same_games() {
    let folder = Folder::new("resume");
    let run =
        |rest| folder.run(&format!("--engine random --opponent random --pairings all --referee reference {rest}"));
    let whole = run("--games 18 --output whole").unwrap();
    for pairing in ["WW", "WJ", "WC", "JW", "JJ", "JC", "CW", "CJ", "CC"] {
        assert_has(&whole, &format!("\n{pairing} "));
    }
    run("--games 8 --output parts").unwrap();
    let journal = folder.read("parts/pairs.jsonl");
    fs::write(folder.0.join("parts/pairs.jsonl"), &journal[..journal.len() - 50]).unwrap();
    assert_eq!(run("--games 18 --output parts").unwrap(), whole);
    assert_eq!(folder.read("parts/pairs.jsonl"), folder.read("whole/pairs.jsonl"));

    assert_has(&run("--seed 2 --output parts").unwrap_err(), "other settings");
    assert_eq!(folder.read("parts/pairs.jsonl"), folder.read("whole/pairs.jsonl"));
}

#[test]
fn faults_lose_and_are_named() {
    let folder = Folder::new("faults");
    for (name, on_go, counts) in [
        ("illegal", "echo bestmove a1a1", "time loss 0, illegal move 4, crash 0"),
        ("crashing", "exit 3", "time loss 0, illegal move 0, crash 4"),
        ("silent", ":", "time loss 4, illegal move 0, crash 0"),
    ] {
        folder.engine(name, on_go);
        let limit = if name == "silent" { "tc=0.01" } else { "depth=1" };
        let engine = format!("cmd=sh arg={name} name={name} {limit}");
        let summary =
            folder.run(&format!("--engine random --opponent {engine} --games 4 --output {name}.out")).unwrap();
        assert_has(&summary, "+4 =0 -0 100.0%");
        assert_has(&summary, &format!("{name}: 0.0 ms and 0 nodes a move; {counts}"));
    }
}

#[test]
fn a_margin_forgives_a_late_answer() {
    let folder = Folder::new("margin");
    folder.engine("engine", "echo bestmove a1a1");
    let run = |name| {
        folder.run(&format!("--engine cmd=sh arg=engine tc=0 {name} --opponent random --games 2 --output {name}"))
    };
    assert_has(&run("margin=0").unwrap(), "time loss 2, illegal move 0");
    assert_has(&run("margin=60000").unwrap(), "time loss 0, illegal move 2");
}

#[test]
fn a_sequential_test_stops_the_match() {
    let folder = Folder::new("sprt");
    folder.engine("illegal", "echo bestmove a1a1");
    let summary = folder.run("--engine cmd=sh arg=illegal depth=1 --opponent random --sprt -50,50 --output out");
    assert_has(&summary.unwrap(), "accepted -50");
}

#[test]
fn scores_on_which_both_engines_agree_end_the_game() {
    let folder = Folder::new("adjudication");
    fs::write(folder.0.join("openings.epd"), "\u{feff}# One\r\n4k3/p7/8/8/8/8/P7/4K3 w - - id \"a; b\";\r\n").unwrap();
    let play = "set -- $position; n=$(($# > 8 ? $# - 9 : 0)); set -- a2a3 a7a6 a3a4 a6a5 e1e2 e8e7; shift $n";
    folder.engine("scripted", &format!("{play}; echo info score cp $((n % 2 * 1000 - 500)); echo bestmove $1"));
    let engines = "--both cmd=sh arg=scripted depth=1 --engine name=a --opponent name=b --openings openings.epd";
    let summary = folder.run(&format!("{engines} --games 2 --adjudicate-win 500 --output out")).unwrap();
    assert_has(&summary, "Endings: adjudication 2");
    assert_eq!(folder.read("out/pairs.jsonl").matches("\"result\":0").count(), 2);
    assert_has(
        &folder.run(&format!("{engines} --games 2 --adjudicate-win 501 --output more")).unwrap(),
        "illegal move 2",
    );
}

#[test]
fn a_mistaken_setting_is_refused_before_anything_is_written() {
    let folder = Folder::new("mistakes");
    folder.engine("engine", ":");
    for (settings, cause) in [
        ("cmd=sh arg=engine depth=1 option.Hsah=16", "has no option \"Hsah\""),
        ("cmd=sh arg=engine", "needs tc, movetime, nodes or depth"),
        ("cmd=./absent depth=1", "cannot start ./absent"),
        ("cmd=sh tc=-1", "bad setting \"tc=-1\""),
        ("cmd=sh depth=1 --pairings WJ", "needs protocol=sei"),
        ("random --pairings WX", "\"WX\" is not a pairing"),
    ] {
        assert_has(&folder.run(&format!("--output out --opponent random --engine {settings}")).unwrap_err(), cause);
        assert!(!folder.0.join("out").exists());
    }
}
