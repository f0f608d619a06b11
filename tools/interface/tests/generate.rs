//! Runs the generator on edited copies of the repository.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The folders that hold the generated files, and the wrappers' other sources.
const OUTPUT_FOLDERS: [&str; 13] = [
    "include",
    "bindings",
    "bindings/bridge",
    "bindings/cpp/parts",
    "bindings/csharp/LibChess",
    "bindings/go",
    "bindings/godot/addon",
    "bindings/godot/extension",
    "bindings/js/src",
    "bindings/kotlin/src",
    "bindings/python/src/libchess",
    "bindings/python/src/libchess/_generated",
    "bindings/swift/Sources/Chess",
];

/// The files in a folder of the repository, by their paths from its root.
fn files(folder: &Path, is_recursive: bool) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(Result::unwrap) {
        let path = folder.join(entry.file_name());
        if entry.path().is_file() {
            found.push(path);
        } else if is_recursive {
            found.extend(files(&path, true));
        }
    }
    found
}

fn outputs() -> impl Iterator<Item = PathBuf> {
    OUTPUT_FOLDERS.iter().flat_map(|folder| files(Path::new(folder), false))
}

fn read(root: impl AsRef<Path>, path: impl AsRef<Path>) -> String {
    fs::read_to_string(root.as_ref().join(path)).unwrap()
}

fn run(root: impl AsRef<Path>, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_libchess-interface")).args(arguments).current_dir(root).output().unwrap()
}

fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// A copy of what the generator reads and writes, in which `edit` has changed each Rust file.
fn copy(edit: impl Fn(&Path, String) -> String) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for path in outputs().chain(files(Path::new("src/ffi"), true)) {
        let (text, target) = (read(ROOT, &path), copy.path().join(&path));
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, if path.extension().is_some_and(|it| it == "rs") { edit(&path, text) } else { text })
            .unwrap();
    }
    copy
}

fn copy_with_export(signature: &str) -> TempDir {
    let export =
        format!("\n/// Whether it is odd.\n#[unsafe(no_mangle)]\npub extern \"C\" fn chess_odd{signature} {{}}\n");
    copy(|path, text| if path.ends_with("version.rs") { text + &export } else { text })
}

fn without_docs(value: &Value) -> Value {
    match value {
        Value::Object(map) => {
            map.iter().filter(|(key, _)| *key != "doc").map(|(key, value)| (key.clone(), without_docs(value))).collect()
        }
        Value::Array(items) => items.iter().map(without_docs).collect(),
        other => other.clone(),
    }
}

/// What is left of a file without its comments and spaces. JavaScript's types are in comments, and they are kept.
fn code(path: &Path, text: &str) -> String {
    if path.ends_with("api.json") {
        return without_docs(&serde_json::from_str(text).unwrap()).to_string();
    }
    if path.extension().is_some_and(|it| it == "py") {
        return text.split("\"\"\"").step_by(2).flat_map(str::split_whitespace).collect();
    }
    let line_code = |line: &str| match line.trim_start().strip_prefix("* @") {
        Some(tag) => tag.split_inclusive('}').next().unwrap_or_default().replace(' ', ""),
        None if ["//", "/*", "*", "##"].iter().any(|start| line.trim_start().starts_with(start)) => String::new(),
        None => line.split_whitespace().collect(),
    };
    text.lines().map(line_code).collect()
}

#[test]
fn the_committed_files_are_current() {
    let output = run(ROOT, &["--check"]);
    assert!(output.status.success(), "{}", errors(&output));
}

#[test]
fn a_stale_header_fails_the_check() {
    let copy = copy_with_export("() -> c::Bool");
    let output = run(&copy, &["--check"]);
    assert!(!output.status.success() && errors(&output).contains("include/chess.h is stale"), "{}", errors(&output));
}

#[test]
fn rewording_the_comments_changes_only_comments() {
    let misleading = "Whether the optional `out` or `strength`, which may be NULL, is a `CHESS_PIECE_` in a set of bits. \
        Fails with `CHESS_ERR_NOT_FOUND`.";
    for words in ["Something.", misleading] {
        let reword = |line: &str| match line.trim_start().get(..3) {
            Some(marker @ ("///" | "//!")) => format!("{marker} {words}\n"),
            _ => format!("{line}\n"),
        };
        let copy = copy(|_, text| text.lines().map(reword).collect());
        let output = run(&copy, &[]);
        assert!(output.status.success(), "{}", errors(&output));

        let mut changed = Vec::new();
        for path in outputs() {
            let (before, after) = (read(ROOT, &path), read(&copy, &path));
            assert!(code(&path, &before) == code(&path, &after), "the code of {} has changed", path.display());
            changed.extend((before != after).then_some(path));
        }
        for name in ["chess.h", "api.json", "chess.hpp", "Methods.g.cs", "methods.g.go", "chess.g.gd", "api.g.js"] {
            assert!(changed.iter().any(|path| path.ends_with(name)), "{name} lacks the new comments");
        }
    }
}

#[test]
fn the_types_of_an_export_reach_the_description() {
    let copy = copy_with_export(
        "(side: c::Side<u8>, setup: c::Optional<*const ChessSetup>, out: Option<&mut MaybeUninit<c::SquareSet>>) -> c::Lookup",
    );
    let output = run(&copy, &[]);
    assert!(output.status.success(), "{}", errors(&output));
    let description: Value = serde_json::from_str(&read(&copy, "bindings/api.json")).unwrap();
    let expected = json!({
        "name": "chess_odd",
        "module": "version",
        "doc": "Whether it is odd.",
        "parameters": [
            {"name": "side", "type": "uint8_t", "means": {"family": "Side"}},
            {"name": "setup", "type": "ChessSetup", "const": true, "pointers": 1, "means": "struct", "optional": true},
            {"name": "out", "type": "uint64_t", "pointers": 1, "means": "square_set"},
        ],
        "returns": {"type": "ChessStatus", "means": "lookup"},
    });
    assert_eq!(description["functions"].as_array().unwrap().last(), Some(&expected));
    let declaration = "ChessStatus chess_odd(uint8_t side, const struct ChessSetup *setup, uint64_t *out);";
    assert!(read(&copy, "include/chess.h").contains(declaration));
    assert!(
        read(&copy, "bindings/csharp/LibChess/Methods.g.cs")
            .contains("SquareSet? Odd(Side side, Setup? setup = default)")
    );
}

#[test]
fn an_export_that_is_not_fully_declared_is_refused_and_nothing_is_written() {
    for (signature, cause) in [
        ("(side: i32) -> c::Fallible", "`side` has no declared meaning"),
        ("(out: *mut u64) -> c::Fallible", "`out` has no declared meaning"),
        ("(bytes: *const c_void, length: c::Length) -> c::Fallible", "`bytes` has no declared meaning"),
        ("() -> i32", "the result has no declared meaning"),
        ("() -> ChessStatus", "the result must say whether the call can fail"),
        ("(out: *mut c::Number<f32>) -> c::Fallible", "C has no type for `f32`"),
        ("(texts: *const *const c_char, count: c::Length) -> c::Fallible", "`texts` follows no convention"),
        ("(out: *mut c::Bool, side: c::Side) -> c::Fallible", "the input `side` comes after an output"),
        ("() -> ChessMove", "it returns a struct"),
    ] {
        let copy = copy_with_export(signature);
        let output = run(&copy, &[]);
        let errors = errors(&output);
        assert!(!output.status.success() && errors.contains(&format!("chess_odd: {cause}")), "{signature}: {errors}");
        assert!(!read(&copy, "include/chess.h").contains("chess_odd"), "{signature}");
    }
}

#[test]
fn a_released_declaration_may_only_grow() {
    let (clock_end, move_end) = ("    pub increment_ms: c::Milliseconds,\n", "    pub drop: c::PieceKind<u8>,\n");
    let delay = "    pub delay_ms: c::Milliseconds,\n";
    let field = "    /// More.\n    pub more: c::Number<u64>,\n";
    for (file, from, to, cause) in [
        ("clock.rs", clock_end, format!("{clock_end}{field}"), None),
        ("clock.rs", clock_end, format!("{field}{clock_end}"), Some("ChessClock differs")),
        ("clock.rs", delay, format!("{delay}}}\nstruct Rest {{\n"), Some("ChessClock differs")),
        ("moves.rs", move_end, format!("{move_end}{field}"), Some("ChessMove differs")),
        ("clock.rs", "c::Lookup", "c::Fallible".into(), Some("chess_game_clock differs")),
        ("clock.rs", "time_ms: c::Milliseconds", "time_ms: c::Bits".into(), Some("chess_game_set_time_left differs")),
        ("clock.rs", "c::Capacity = 256", "c::Capacity = 128".into(), Some("CHESS_TIME_CONTROL_SIZE differs")),
        ("clock.rs", "fn chess_game_clock", "fn chess_game_watch".into(), Some("chess_game_clock was released")),
    ] {
        let copy = copy(|path, text| if path.ends_with(file) { text.replace(from, &to) } else { text });
        let output = run(&copy, &[]);
        assert!(read(&copy, "bindings/api.json") != read(ROOT, "bindings/api.json"), "{to} has no effect in {file}");
        assert_eq!(output.status.success(), cause.is_none(), "{to}: {}", errors(&output));
        assert!(errors(&output).contains(cause.unwrap_or_default()), "{to}: {}", errors(&output));
    }
}

/// A wrapper gives no error for an infallible call, so a cause that only the comment lists would be lost.
#[test]
fn no_export_that_lists_causes_of_failure_is_declared_infallible() {
    let description: Value = serde_json::from_str(&read(ROOT, "bindings/api.json")).unwrap();
    for function in description["functions"].as_array().unwrap() {
        let lists_causes = function["doc"].as_str().unwrap().contains("Fails");
        assert!(!lists_causes || function["returns"]["means"] != "infallible", "{} is c::Fallible", function["name"]);
    }
}
