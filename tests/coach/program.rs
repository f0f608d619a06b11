//! `chess-engine review` and `chess-engine puzzles`.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Output, Stdio};

const LEGALS_MATE: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1! 6. Bxf7+ Ke7 7. Nd5# 1-0\n";

/// The output, and whether it succeeded.
fn run(command: &str, input: impl AsRef<[u8]>) -> (String, bool) {
    let output = output(&[command, "-", "--nodes", "5000"], input.as_ref());
    (String::from_utf8(output.stdout).unwrap(), output.status.success())
}

fn output(arguments: &[&str], input: &[u8]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    let mut child =
        program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn review_keeps_a_file_in_one_encoding() {
    let file = [LEGALS_MATE.as_bytes(), b"\n[White \"H\xFCbner\"]\n1. e4 *\n"].concat();
    let review = |language| output(&["review", "-", "--nodes", "500", "--language", language], &file);
    let (spanish, russian) = (review("es"), review("ru"));
    assert!(spanish.status.success() && spanish.stdout.utf8_chunks().all(|chunk| chunk.valid().is_ascii()));
    assert!(spanish.stdout.iter().filter(|byte| !byte.is_ascii()).count() > 1);
    assert!(russian.status.success() && String::from_utf8(russian.stdout).unwrap().contains("\"Hübner\""));
    assert!(String::from_utf8(russian.stderr).unwrap().contains("the output is UTF-8"));
}

#[test]
fn review_writes_a_russian_file_in_its_own_encoding_unless_that_lacks_a_letter() {
    const NAME: &[u8] = b"\xCA\xE0\xF1\xEF\xE0\xF0\xEE\xE2";
    let review = |moves: &str| {
        let games = [b"\n\n[White \"", NAME, b"\"]\n1. e5 *\n\n[White \"", NAME, b"\"]\n", moves.as_bytes()].concat();
        output(
            &["review", "-", "--nodes", "500", "--language", "ru"],
            &[NAME, b"\n\n", LEGALS_MATE.as_bytes(), &games].concat(),
        )
        .stdout
    };
    let kept = review("1. e4 *");
    assert_eq!(kept.windows(NAME.len()).filter(|&bytes| bytes == NAME).count(), 3);
    let shown = "windows-1251".parse::<chess::pgn::Encoding>().unwrap().decode(&kept).to_string();
    assert!(
        shown.matches(|it| ('а'..='я').contains(&it)).count() > 100 && shown.chars().count() == kept.len(),
        "{shown}"
    );
    let converted = String::from_utf8(review("1. d4 Nf6 2. c4 g6 3. Nc3 d5 *")).unwrap();
    assert!(converted.contains("Grünfeld") && converted.matches("Каспаров").count() == 3, "{converted}");
}

#[test]
fn review_takes_a_learner_and_a_catalogue() {
    let [path, games] = ["fr.ftl", "fr.pgn"].map(|name| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")));
    std::fs::write(&games, LEGALS_MATE).unwrap();
    let review = |text: &str| {
        std::fs::write(&path, text).unwrap();
        let flags = ["--language", "fr", "--catalogue", &path, "--learner", "white", "--learner-rating", "900"];
        output(&[&["review", &games, "--nodes", "5000"], &flags[..]].concat(), b"")
    };
    let words = String::from_utf8(review("\u{FEFF}verdict-blunder = Gaffe.\r\n").stdout).unwrap();
    assert!(words.contains("Gaffe.") && words.contains("You"), "{words}");
    let error = String::from_utf8(review("\nverdict-blonder = Gaffe.").stderr).unwrap();
    assert!(error.contains("fr.ftl: line 2: verdict-blonder: there is no such message"), "{error}");
}

#[test]
fn messages_lists_each_id_with_its_arguments_and_examples() {
    let list = String::from_utf8(output(&["messages", "--language", "de"], b"").stdout).unwrap();
    assert!(list.contains("risk-mate($side: side, $reply: move)\n    Weiß kann mit Sf3 mattsetzen.\n    Du kannst"));
    assert!(output(&["messages", "--source"], b"").stdout.starts_with(b"###"));
}

#[test]
fn review_writes_reasons_arrows_and_the_story_once() {
    let (once, succeeded) = run("review", LEGALS_MATE);
    let words = once.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["Bxd1 $4", "mate in 2: Bxf7+ Ke7 Nd5#.", "Rc4f7", "White's accuracy was"] {
        assert!(succeeded && words.contains(part), "{part} in {words}");
    }
    assert_eq!(run("review", &once).0, once);
}

#[test]
fn review_replaces_the_story_of_an_earlier_one() {
    let shorter = run("review", LEGALS_MATE.replace(" Bxd1! 6. Bxf7+ Ke7 7. Nd5# 1-0", " *")).0;
    let (continued, _) =
        run("review", format!("{} 5... Bxd1! 6. Bxf7+ Ke7 7. Nd5# 1-0", shorter.trim_end().trim_end_matches('*')));
    assert_eq!(continued, run("review", LEGALS_MATE).0);
}

#[test]
fn review_copies_a_game_that_it_cannot_read_as_it_stands() {
    let bad = "[White \"H\u{fc}bner\"]\n\n1. e4 {mine} e5 (1... Ke5 {typo} 2. Nf3) 2. Nf3 *";
    let good = run("review", LEGALS_MATE).0;
    let file = format!("{bad}\n\n[Event \"?\"]\n{LEGALS_MATE}\n{bad}");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for input in [file.as_bytes(), &utf16] {
        assert_eq!(run("review", input), (format!("{bad}\n\n{good}{bad}\n\n"), false));
    }
}

#[test]
fn review_keeps_the_text_between_games() {
    let (good, once) =
        (run("review", LEGALS_MATE).0, run("review", format!("My games\n; 2024\n{LEGALS_MATE}\n{{The end}}")));
    assert_eq!(once, (format!("My games\n; 2024\n\n{good}{{The end}}\n\n"), true));
    assert_eq!(run("review", &once.0), once);
}

#[test]
fn review_and_puzzles_go_on_past_a_null_move() {
    let game = "1. e4 e5 2. Z0 Nf6 3. Qh5 Nxh5 *";
    let (text, succeeded) = run("review", game);
    assert!(succeeded && text.contains("Qh5 $4") && !text.contains("WhiteAccuracy \"100"), "{text}");
    let (table, _) = run("puzzles", LEGALS_MATE.replace("g6", "--"));
    assert!(table.lines().any(|row| row.contains(",c4f7 e8e7 c3d5,") && row.ends_with(",1,10")), "{table}");
}

#[test]
fn puzzles_prints_each_once_and_reports_bad_games() {
    let (table, succeeded) = run("puzzles", format!("1. e5 *\n\n{LEGALS_MATE}"));
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    assert!(!succeeded && rows.iter().all(|row| row.len() == 8), "{table}");
    let mates: Vec<_> = rows[1..].iter().filter(|row| row[4] != "0").collect();
    assert_eq!((mates.len(), mates[0][1], &mates[0][4..]), (1, "c4f7 e8e7 c3d5", &["2", "true", "2", "10"][..]));
}
