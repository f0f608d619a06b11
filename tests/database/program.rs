//! The reports and the filters of `chess-engine db`.

use crate::fixture::{Folder, database_of, export, import, open, records};

const GAMES: &str = r#"
[Round "1"] [White "Tal, Mikhail"] [Black "O'Kelly"] [WhiteElo "2600"] [BlackElo "2400"] [Date "1961.09.30"]
1. e4 c5 2. Nf3 a6 1-0

[Round "2"] [White "O'Kelly"] [Black "Tal, Mikhail"] [WhiteElo "2450"] [BlackElo "2650"] [Date "1961.10.01"]
1. Nf3 c5 2. e4 d6 1/2-1/2

[Round "3"] [White "Talbot"] [Black "'); DROP TABLE games; --"] [WhiteElo "1500"] [Date "1962.??.??"]
1. e4 d5 2. exd5 0-1

[Round "4"] [White "Garry Kasparov"] [Black "Де ла Вилья, Хесус"] 1. e4 *
"#;

fn folder(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write("games.pgn", GAMES);
    assert_eq!(folder.text(&["import", "games.db", "games.pgn"]), "added: 4\nduplicates: 0\nerrors: 0\n");
    folder
}

#[test]
fn each_filter_chooses_its_games_with_or_without_a_position() {
    let folder = folder("filters");
    let cases: [(&[&str], &str); 29] = [
        (&[], "1234"),
        (&["--player", "tal"], "12"),
        (&["--player", "TAL, Mikhail", "--side", "black"], "2"),
        (&["--player", "O'Kelly", "--side", "white"], "2"),
        (&["--player", "'); DROP TABLE games; --"], "3"),
        (&["--player", "%"], ""),
        (&["--player", "kasparov"], "4"),
        (&["--player", "kaspar"], ""),
        (&["--player", "Mikhail"], ""),
        (&["--player", "Mikhail Tal"], "12"),
        (&["--player", " tal,mikhail "], "12"),
        (&["--player", "Mikhail, Tal"], ""),
        (&["--player", "Tal Tal"], ""),
        (&["--player", "Kasparov, Garry"], "4"),
        (&["--player", "вилья"], "4"),
        (&["--player", ""], ""),
        (&["--min-rating", "2450"], "2"),
        (&["--max-rating", "2600"], "1"),
        (&["--since", "1961-10"], "23"),
        (&["--since", "1961.9.30", "--until", "1961-09"], "1"),
        (&["--until", "1961"], "12"),
        (&["--opening", "b"], "1234"),
        (&["--opening", "B01"], "3"),
        (&["--opening", "sicilian"], "12"),
        (&["--opening", "_"], ""),
        (&["--material", "KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPP"], "3"),
        (&["e4", "c5", "Nf3"], "12"),
        (&["e4", "--player", "Tal"], "1"),
        (&["e4", "--since", "1962"], "3"),
    ];
    for (arguments, rounds) in cases {
        let has_moves = arguments.first() == Some(&"e4");
        for position in [&["startpos"][..], &[]].into_iter().take(if has_moves { 1 } else { 2 }) {
            let arguments = [&["search", "games.db"], position, arguments].concat();
            let found =
                Vec::from_iter(records(&folder.run(&arguments)).iter().map(|game| game.tag("Round").unwrap()[0]));
            assert_eq!(str::from_utf8(&found).unwrap(), rounds, "{arguments:?}");
            assert_eq!(folder.text(&[&arguments[..], &["--count"]].concat()), format!("{}\n", rounds.len()));
        }
    }
}

#[test]
fn the_explorer_counts_alike_with_and_without_filters() {
    let folder = folder("explorer");
    let explore = |arguments: &[&str]| {
        let text = folder.text(&[&["explore", "games.db", "startpos"], arguments].concat());
        Vec::from_iter(text.lines().skip(1).map(|line| Vec::from_iter(line.split_whitespace()).join(" ")))
    };
    assert_eq!(explore(&[]), ["e4 3 1 0 1 2050", "Nf3 1 0 1 0 2450"]);
    assert_eq!(explore(&["e4"]), ["(end) 1 0 0 0 -", "c5 1 1 0 0 2400", "d5 1 0 0 1 -"]);
    assert_eq!(explore(&["--opening", "B"]), explore(&[]));
    assert_eq!(explore(&["e4", "--opening", "B"]), explore(&["e4"]));
    assert_eq!(explore(&["--player", "Tal", "--side", "white"]), ["e4 1 1 0 0 2600"]);
}

#[test]
fn each_bad_game_is_reported_and_the_rest_are_loaded() {
    let folder = folder("bad-games");
    folder.write("bad.pgn", "1. e4 e5 2. Ke3 *\n\n1. d4 *\n\n[Variant \"Atomic\"]\n1. e4 *\n\n1. c4 *");
    folder.write("empty.pgn", "");
    let output = folder.output(&["import", "games.db", "bad.pgn", "games.pgn", "empty.pgn"]);
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"added: 2\nduplicates: 4\nerrors: 2\n"[..]));
    let messages = String::from_utf8(output.stderr).unwrap();
    let starts = ["error: bad.pgn: game 1, line 1", "error: bad.pgn: game 3, line", "warning: empty.pgn has no games"];
    assert_eq!(messages.lines().zip(starts).filter(|(line, start)| line.starts_with(start)).count(), 3, "{messages}");
}

#[test]
fn a_game_that_is_cut_off_in_a_tag_is_bad() {
    let folder = Folder::new("cut-off");
    for end in ["[Site \"y", "[Site \"y\"", "[Site \"", "[Si", "["] {
        folder.write("cut.pgn", format!("[Event \"x\n1. e4 *\n\n[Event \"x\"]\n{end}"));
        let error = folder.error(&["import", "games.db", "cut.pgn"]);
        assert!(error.contains("game 2, line 4: the game is cut off"), "{end}: {error}");
        assert_eq!(folder.text(&["search", "games.db", "--count"]), "1\n");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_after_its_first_game_leaves_no_half_game() {
    let first = "[White \"Ann\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n";
    let whole = format!(
        "{first}[White \"Bob\"]\n[Result \"1/2-1/2\"]\n\n1. d4 {{solid}} d5 (1... Nf6) 2. c4\ne6 $1 3. Nc3 1/2-1/2\n\n\
         [White \"Cy\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# {{mate}} 0-1\n"
    );
    for length in first.len()..whole.len() {
        let db = open(":memory:");
        import(&db, &whole.as_bytes()[..length]);
        import(&db, whole.as_bytes());
        assert_eq!(export(&db), export(&database_of(whole.as_bytes())), "{}", &whole[..length]);
    }
    let folder = Folder::new("cut-in-moves");
    folder.write("cut.pgn", format!("{first}1. d4 d5"));
    let error = folder.error(&["import", "games.db", "cut.pgn"]);
    assert!(error.contains("game 2, line 6: the game is cut off, since the file ends before its result"), "{error}");
}

#[test]
fn a_game_with_no_result_is_whole_unless_it_alone_ends_the_file_so() {
    for (text, games) in [
        ("[Result \"1-0\"]\n1. e4", 1),
        ("1. e4 e5\n\n1. d4 d5", 2),
        ("1. e4 e5 *\n\n[Result \"*\"]\n1. d4 d5", 2),
        ("1. e4 e5 *\n\n1. d4 d5\n\n1. c4 *", 3),
        ("1. e4 e5 *\n\n[Result \"0-0\"]\n1. d4 d5 0-0", 2),
        ("1. e4 e5 *\n\n[Result \"+:-\"]\n+:-", 2),
        ("1. e4 e5 *\n\n1. d4 d5 1-0 {on time}\n\nThat is all", 2),
    ] {
        assert_eq!(import(&open(":memory:"), text.as_bytes()), (games, 0, 0), "{text}");
    }
}

#[test]
fn an_export_reports_a_damaged_game_and_goes_on() {
    let folder = folder("damaged");
    let db = rusqlite::Connection::open(folder.0.join("games.db")).unwrap();
    db.execute_batch("DROP TRIGGER object_checked; UPDATE games SET tags = 'oops' WHERE id = 2").unwrap();
    let output = folder.output(&["export", "games.db"]);
    assert_eq!((output.status.code(), records(&output.stdout).len()), (Some(1), 3));
    assert!(output.stderr.starts_with(b"error: cannot read game 2"));
}

#[test]
fn a_chess960_position_needs_no_flag() {
    let (folder, fen) = (Folder::new("chess960"), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    folder.write("games.pgn", format!("[Variant \"Chess960\"] [FEN \"{fen}\"] 1. e4 e5 *"));
    folder.run(&["import", "games.db", "games.pgn"]);
    assert_eq!(folder.text(&["search", "games.db", fen, "e4", "--count"]), "1\n");
    assert!(folder.text(&["explore", "games.db", fen, "e4"]).contains("\ne5 "));
}

#[test]
fn bad_filters_are_refused() {
    let folder = folder("bad-filters");
    for (arguments, cause) in [
        (["--since", "2024-13"], "a date is like"),
        (["--until", "31.05.2024"], "a date is like"),
        (["--side", "white"], "--player"),
        (["--material", "KRP"], "KRPvKR"),
        (["startpos", "e5"], "bad move 1"),
        (["e4", "e5"], "startpos e4 e5"),
    ] {
        assert!(folder.error(&[&["search", "games.db"], &arguments[..]].concat()).contains(cause), "{arguments:?}");
    }
}
