//! A game comes back as it was, and is stored once.

use std::fs;
use std::path::Path;

use chess::{Army, Position};

use crate::fixture::{
    Folder, SAMPLE_PGN, column, database_of, export, import, random_records, records, table, text_of,
};
use crate::support::shared_data;

#[track_caller]
fn check_round_trip(text: &[u8]) {
    let mut games = Vec::from_iter(records(text).iter().map(|record| record.to_text().unwrap()));
    let (read, mut seen) = (games.len() as i64, std::collections::HashSet::new());
    games.retain(|game| seen.insert(game.clone()));
    let db = database_of(text);
    let exported = export(&db);
    assert_eq!(exported.escape_ascii().to_string(), games.concat().escape_ascii().to_string());
    assert_eq!((import(&db, text).0, import(&db, text).1), (0, read));
    assert_eq!(import(&db, &exported), (0, games.len() as i64, 0));
}

fn check_files_in(folder: &Path) -> usize {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| check_round_trip(&fs::read(path).unwrap())).count()
}

#[test]
fn export_gives_what_was_read_of_every_case() {
    assert!(check_files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/pgn")) > 40);
    check_round_trip(SAMPLE_PGN);
    check_round_trip(include_bytes!("../records/pgn/saved/live-game-1.pgn"));
    check_round_trip(&text_of(&random_records(Position::start_sanki(Army::Ogi, Army::Xiongqi), 0..20, 200)));
}

#[test]
#[ignore = "needs ../shared/data"]
fn export_gives_what_was_read_of_every_public_file() {
    assert_eq!(check_files_in(&shared_data("pgn")), 7);
}

#[test]
fn any_tags_come_back_in_their_order_and_spelling() {
    let names = "Event site Date UTCDate Round WHITE Black WhiteElo BlackElo whiteelo TimeControl Termination ECO Opening eco Note";
    let values: [&[u8]; 20] = [
        b"",
        b"?",
        b"*",
        b" ",
        b"0",
        b"007",
        b"+1500",
        b"1500",
        b" 1500",
        b"99999",
        b"2024.05.31",
        b"2024.5.1",
        b"2024.??.??",
        b"2024.??.31",
        b"????.??.??",
        b"2024-05-31",
        b"\"\\'; --\t",
        b"null",
        b"H\xFCbner",
        "Hübner".as_bytes(),
    ];
    let (mut names, mut random) = (Vec::from_iter(names.split(' ')), fastrand::Rng::with_seed(3));
    for _ in 0..300 {
        let mut text = Vec::new();
        if random.bool() {
            random.shuffle(&mut names);
        }
        for name in Vec::from_iter(names.iter().filter(|_| random.u8(..3) == 0)) {
            let value = random.choice(values).unwrap();
            let escaped =
                value.iter().flat_map(|&byte| b"\"\\".contains(&byte).then_some(b'\\').into_iter().chain([byte]));
            text.extend([b"[", name.as_bytes(), b" \"", &Vec::from_iter(escaped), b"\"]\n"].concat());
        }
        check_round_trip(&[&text[..], b"\n1. e4 c5 *"].concat());
    }
}

#[test]
fn the_columns_are_typed_and_tidy() {
    let db = database_of(
        br#"[Date "2024.5.1"] [White " Ann "] [Black "?"] [WhiteElo "1500"] [BlackElo "-"] [Termination "normal"] 1. e4 c6 1-0
        [Date "1858.??.??"] [ECO "C41"] [Opening "Philidor"] 1. e4 *
        [UTCDate "2013.01.31"] [Variant "Chess960"] [FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"] 1. e4 -- 2. d4 *"#,
    );
    let sql = "SELECT date, white, black, typeof(white_elo), black_elo, result, eco, opening, rules, plies,
        termination FROM games";
    let expected = [
        "2024-05-01|Ann||integer||1-0|B10|Caro-Kann Defense|fide|2|normal",
        "1858|||null|||C41|Philidor|fide|1|",
        "2013-01-31|||null|||||chess960|1|",
    ];
    assert_eq!(table(&db, sql, []), expected);
}

#[test]
fn a_game_that_differs_in_anything_is_another_game() {
    let versions = [
        "[White \"A\"] [Annotator \"B\"] 1. e4 e5 *",
        "[White \"B\"] [Annotator \"A\"] 1. e4 e5 *",
        "[Black \"A\"] [Annotator \"B\"] 1. e4 e5 *",
        "[White \"A\"] [Annotator \"B\"] [Source \"\"] 1. e4 e5 *",
        "[White \"A\"] [Annotator \"B\"] 1. e4 e5 1-0",
        "[White \"A\"] [Annotator \"B\"] 1. e4 e6 *",
        "[White \"A\"] [Annotator \"B\"] 1. e4 e5 -- *",
        "[White \"A\"] [Annotator \"B\"] 1. e4! e5 *",
        "[White \"A\"] [Annotator \"B\"] 1. e4 {Good} e5 *",
        "[White \"A\"] [Annotator \"B\"] 1. e4 {good} e5 *",
        "[White \"A\"] [Annotator \"B\"] {good} 1. e4 e5 *",
        "[White \"A\"] [Annotator \"B\"] 1. e4 e5 (1... c5) *",
    ];
    let db = database_of(b"");
    assert_eq!(import(&db, versions.join("\n\n").as_bytes()), (12, 0, 0));
    assert_eq!(import(&db, b"[Annotator \"B\"]\r\n[Site \"?\"]\r\n[white \"A\"]\r\n\r\n1.e2-e4\r\ne7e5"), (0, 1, 0));
}

#[test]
fn a_digest_that_two_games_share_by_chance_drops_neither() {
    let digest = column::<i64>(&database_of(b"1. e4 *"), "SELECT digest FROM games", [])[0];
    let db = database_of(b"1. d4 *");
    db.execute_batch(&format!("DROP TRIGGER moves_changed; UPDATE games SET digest = {digest}")).unwrap();
    assert_eq!([import(&db, b"1. e4 *"), import(&db, b"1. e4 *")], [(1, 0, 0), (0, 1, 0)]);
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into()
}

#[test]
fn columns_are_utf8_and_export_has_the_bytes_of_the_file() {
    let files = [
        ("windows-1251", "Таль, Михаил", "Белые жертвуют коня и атакуют"),
        ("windows-1250", "Dvořák, Jiří", "Bílý obětuje jezdce a útok je příliš silný"),
        ("windows-1252", "Hübner, Robert", "Weiß opfert den Läufer für den Königsangriff"),
        ("euc-kr", "김철수", "백이 나이트를 희생하고 공격을 시작한다"),
        ("utf-8", "Таль, Михаил", "Weiß"),
    ];
    let (folder, mut bytes, mut shown) = (Folder::new("encodings"), Vec::new(), String::new());
    for (label, name, comment) in files {
        let roster = format!("[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"{name}\"]\n");
        let text =
            format!("{roster}[Black \"?\"]\n[Result \"*\"]\n[Annotator \"{name}\"]\n\n1. e4 {{ {comment} }} *\n\n");
        folder.write("games.pgn", encoded(&text, label));
        folder.run(&["import", "games.db", "games.pgn"]);
        bytes.extend(encoded(&text, label));
        shown += &text;
    }
    assert_eq!(folder.run(&["export", "games.db"]), bytes);
    assert_eq!(folder.text(&["export", "games.db", "--utf8"]), shown);
    let db = crate::fixture::open(folder.0.join("games.db"));
    assert_eq!(table(&db, "SELECT chess_pgn(id) FROM games ORDER BY id", []).concat(), shown);
    let sql = "SELECT white, tags ->> 'Annotator', movetext FROM games JOIN notes ON game = id";
    assert_eq!(table(&db, sql, []), files.map(|(_, name, comment)| format!("{name}|{name}|1. e4 {{ {comment} }}")));
}

#[test]
fn a_name_that_is_also_valid_utf8_is_decoded_with_its_game() {
    let db = database_of(&encoded("[White \"JÓŹWIAK\"] [Black \"Święcicki, Łukasz\"] 1. e4 *", "windows-1250"));
    table(&db, "SELECT chess_import(?, 'cp1250')", [encoded("[White \"JÓŹWIAK\"] 1. d4 *", "windows-1250")]);
    assert_eq!(table(&db, "SELECT white FROM games", []), ["JÓŹWIAK"; 2]);
    assert!(table(&db, "SELECT chess_pgn(id) FROM games", []).iter().all(|text| text.contains("JÓŹWIAK")));
}

#[test]
fn a_name_is_decoded_by_the_games_after_it_or_by_a_named_encoding() {
    let (folder, first) = (Folder::new("detection"), "[White \"Plzeň\"] 1. e4 *\n\n");
    let later = "1. d4 {Bílý obětuje jezdce a útok je příliš silný, černý se vzdává} *";
    folder.write("long.pgn", encoded(&format!("{first}{}{later}", "1. c4 *\n\n".repeat(10_000)), "windows-1250"));
    folder.write("short.pgn", encoded(first, "windows-1250"));
    folder.run(&["import", "long.db", "long.pgn"]);
    folder.run(&["import", "short.db", "short.pgn", "--encoding", "cp1250"]);
    for name in ["long.db", "short.db"] {
        assert_eq!(folder.text(&["search", name, "--player", "Plzeň", "--count"]), "1\n");
    }
    let db = database_of(b"");
    table(&db, "SELECT chess_import(?, 'cp1250')", [encoded(first, "windows-1250")]);
    assert_eq!(table(&db, "SELECT white FROM games", []), ["Plzeň"]);
    assert_eq!(import(&db, &encoded(first, "windows-1250")), (0, 1, 0));
    let stated = first.replace("1. e4", "{[%libchess_encoding 1 name=windows-1250]} 1. e4");
    assert_eq!(import(&db, &encoded(&stated, "windows-1250")), (1, 0, 0));
    assert_eq!(table(&db, "SELECT white FROM games", []), ["Plzeň"; 2]);
}
