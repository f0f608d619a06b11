//! `chess-engine report`.

#![cfg(feature = "cli")]

use std::fs;
use std::process::{Command, Stdio};

const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

/// Ten losses of Müller's in Latin-1, with another's game, one that cannot be read and one of Chess960 before them.
fn games() -> Vec<u8> {
    let mut text = b"[White \"Ann\"] [Black \"Bob\"] 1.d4 {as  it was} *\n\n[White \"Ann\"]\n1. e5 *\n\n".to_vec();
    text.extend(
        b"[White \"M\xFCller, J\xF6rg\"]\n[Variant \"Chess960\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1\"]\n*\n\n",
    );
    for round in 1..=10 {
        text.extend(format!("[Site \"https://lichess.org/{round}\"]\n[BlackElo \"{}\"]\n", 889 + 2 * round).bytes());
        text.extend([b"[White \"Ann\"]\n[Black \"M\xFCller, J\xF6rg\"]\n", SCHOLARS_MATE.as_bytes(), b"\n\n"].concat());
    }
    text
}

fn file(name: &str, bytes: &[u8]) -> String {
    let path = format!("{}/report-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, bytes).unwrap();
    path
}

/// Whether it succeeded, stdout and stderr.
fn report(path: &str, player: &str, flags: &[&str]) -> (bool, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
    program.args(["report", path, "--player", player, "--nodes", "2000"]).args(flags).stdin(Stdio::null());
    let output = program.output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_reviews_the_players_games_and_leaves_the_file_alone() {
    let path = file("kept.pgn", &games());
    let (succeeded, text, notes) = report(&path, " müller, jörg", &[]);
    assert!(
        succeeded && text.starts_with("A report on 10 games. \"Usual\" is for players rated 900 "),
        "{text}{notes}"
    );
    assert!(text.contains("\n  As Black: 0 won, 0 drawn, 10 lost."), "{text}");
    let (position, fen) = ("Game 4, move 3: you played Nf6", "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b");
    assert!(text.contains(position) && text.contains(fen), "{text}");
    assert!(["game 2", "not standard chess", "games to review: 10"].iter().all(|note| notes.contains(note)), "{notes}");
    assert_eq!(fs::read(&path).unwrap(), games());
}

#[test]
fn it_keeps_the_reviews_where_it_is_asked_to_and_does_not_make_them_again() {
    let path = file("saved.pgn", &games());
    let (succeeded, first, _) = report(&path, "Müller, Jörg", &["--language", "de", "--output", &path]);
    let saved = fs::read(&path).unwrap();
    assert!(succeeded && first.starts_with("Ein Bericht über 10 Partien."), "{first}");
    assert!(saved.starts_with(&games()[..150]) && saved.utf8_chunks().all(|chunk| chunk.valid().is_ascii()));
    assert_eq!(String::from_utf8_lossy(&saved).matches("[BlackAccuracy").count(), 10);

    let (_, again, notes) = report(&path, "Müller, Jörg", &["--language", "de"]);
    assert!(again == first && !notes.contains("to review"), "{notes}");
    assert!(report(&path, "Müller, Jörg", &["--output", &path]).0 && fs::read(&path).unwrap() == saved);
}

#[test]
fn it_refuses_an_output_that_it_could_not_write_before_it_reviews() {
    let (path, letter) = (file("refused.pgn", &games()), file("letter.txt", b"Dear Ann, 1. e4 it is."));
    for (input, output, cause) in [
        (&*path, &*letter, "is not a PGN file"),
        (&path, "no/such/folder.pgn", "cannot write"),
        ("-", &path, "pipe"),
        (&path, "-", "needs a file"),
    ] {
        let (succeeded, text, error) = report(input, "Ann", &["--output", output]);
        assert!(!succeeded && text.is_empty() && error.contains(cause), "{error}");
    }
    assert_eq!(fs::read(letter).unwrap(), b"Dear Ann, 1. e4 it is.");
}

#[test]
fn a_name_that_is_not_there_gets_those_that_are() {
    let path = file("names.pgn", &games());
    for (name, offered) in
        [("Müll", "\"Müller, Jörg\", \"Ann\", \"Bob\""), ("Anne", "\"Ann\", \"Müller, Jörg\", \"Bob\"")]
    {
        let (succeeded, text, error) = report(&path, name, &[]);
        let expected = format!("error: no game has a player named \"{name}\". The file's players include {offered}\n");
        assert!(!succeeded && text.is_empty() && error.ends_with(&expected), "{error}");
    }
    assert!(report(&file("nameless.pgn", b"1. e4 *"), "Ann", &[]).2.contains("the file names no players"));
}

fn mate(white: &str, black: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{SCHOLARS_MATE}\n\n")
}

#[test]
fn a_name_may_be_typed_in_any_order_and_a_surname_will_do_if_it_fits_one_player() {
    let games = [("Polgar, Judit", "Polgar, Sofia"), ("Таль, Михаил", "Judit Polgar"), ("Ann Lee", "Ann")];
    let path = file("typed.pgn", games.map(|(white, black)| mate(white, black)).concat().as_bytes());
    for (name, results) in [
        ("judit polgar", "In all: 1 won, 0 drawn, 1 lost"),
        ("Polgar,Sofia", "As Black: 0 won, 0 drawn, 1 lost"),
        ("таль", "As White: 1 won, 0 drawn, 0 lost"),
        ("Lee", "As White: 1 won, 0 drawn, 0 lost"),
        ("Ann", "As Black: 0 won, 0 drawn, 1 lost"),
    ] {
        let (_, text, notes) = report(&path, name, &[]);
        assert!(text.contains(&format!("Results\n  {results}")), "{name}: {text}{notes}");
    }
    let (succeeded, _, error) = report(&path, "Polgar", &[]);
    assert!(!succeeded && error.contains("fits several players") && error.contains("Polgar, Sofia"), "{error}");

    let (_, _, notes) = report(&path, "Таль", &["--output", &path]);
    assert!(notes.contains("the player is \"Таль, Михаил\""), "{notes}");
    assert_eq!(fs::read_to_string(&path).unwrap().matches("[WhiteAccuracy").count(), 1);
}

#[test]
fn it_says_why_it_leaves_a_game_out() {
    let (game, unplayed) = (mate("Ann", "Bob"), "[White \"Cy\"]\n[Black \"Ann\"]\n1. e4 1-0\n\n");
    let cut = "[White \"Ann\"]\n[Result \"0-1\"]\n\n1. d4 d5 2. c4";
    let path = file("left-out.pgn", [&game, &game, unplayed, &game, cut].concat().as_bytes());
    let (_, text, notes) = report(&path, "Ann", &["--output", &path]);
    assert!(text.starts_with("A report on one game."), "{text}{notes}");
    for note in
        ["repeated games are left out: 2", "made no move are left out: 1", "game 5, line 20: the game is cut off"]
    {
        assert!(notes.contains(note), "{notes}");
    }
    assert!(fs::read_to_string(&path).unwrap().trim_end().ends_with(cut));

    let (succeeded, text, error) = report(&file("unplayed.pgn", unplayed.as_bytes()), "Ann", &[]);
    assert!(!succeeded && text.is_empty() && error == "error: no game has a move by \"Ann\"\n", "{error}");
}

#[test]
fn a_file_from_windows_keeps_its_line_ends() {
    let path = file("windows.pgn", [mate("Ann", "Bob"), mate("Cy", "Di")].concat().replace('\n', "\r\n").as_bytes());
    let (_, first, _) = report(&path, "Bob", &["--output", &path]);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("[BlackAccuracy") && !saved.replace("\r\n", "").contains(['\r', '\n']), "{saved:?}");
    let (_, again, notes) = report(&path, "Bob", &[]);
    assert!(again == first && !notes.contains("to review"), "{notes}");
}

#[test]
fn a_file_that_is_no_text_is_refused() {
    for (bytes, cause) in
        [(&b"\x1F\x8B\x08\0 1. e4"[..], "it is compressed"), (b"\x7FELF\x02\x01\x01\0\0", "it is binary")]
    {
        let (succeeded, text, error) = report(&file("binary.pgn", bytes), "Ann", &[]);
        assert!(!succeeded && text.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn a_rating_from_elsewhere_is_not_taken_for_one_on_lichesss_scale() {
    let path = file("elsewhere.pgn", format!("[White \"Ann\"]\n[WhiteElo \"2345\"]\n{SCHOLARS_MATE}").as_bytes());
    let (_, text, notes) = report(&path, "Ann", &[]);
    assert!(!text.contains("2345") && notes.contains("--rating") && text.contains("too few games"), "{text}{notes}");
    assert!(report(&path, "Ann", &["--rating", "1234"]).1.contains("rated 1234"));
}
