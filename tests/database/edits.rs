//! Plain SQL may delete games and correct their tags, and an import is a part of the host's transaction.

use chess::{Army, Position};
use rusqlite::{Connection, ErrorCode};

use crate::fixture::{Folder, check_position, database_of, export, import, open, random_records, table, text_of};

#[test]
fn searches_follow_the_changes_of_a_program_without_the_extension() {
    let (path, mut records) = (Folder::new("edits").0.join("games.db"), random_records(Position::start(), 0..260, 20));
    let (db, plain) = (open(&path), Connection::open(&path).unwrap());
    records[259].set_comment(chess::pgn::NodeId::ROOT, b"caf\xE9").unwrap();
    import(&db, &text_of(&records));
    for change in ["UPDATE games SET white_elo = 3000, result = '0-1' WHERE id = 7", "DELETE FROM games WHERE id > 250"]
    {
        plain.execute_batch(change).unwrap();
        records[6].set_tag("WhiteElo", "3000").and_then(|()| records[6].set_tag("Result", "0-1")).unwrap();
        records.truncate(if change.starts_with("DELETE") { 250 } else { 260 });
        for blocks in ["0", "1"] {
            assert_eq!(table(&db, "SELECT count(*) FROM index_blocks", []), [blocks]);
            check_position(&db, &records, &Position::start());
            assert_eq!(export(&db), text_of(&records));
            import(&db, b"");
        }
    }
    assert_eq!(table(&db, "SELECT game FROM notes UNION SELECT game FROM originals", []), [""; 0]);
    let later = random_records(Position::start(), 300..320, 20);
    import(&db, &text_of(&later));
    check_position(&db, &[records, later].concat(), &Position::start());
}

#[test]
fn corrected_tags_are_exported_and_the_old_game_does_not_come_back() {
    let text =
        b"[White \"H\xFCbner\"] [Black \"Tal\"] [Date \"1979.4.?\"] [BlackElo \"?\"] [Note \"x\"] 1. e4 {sch\xF6n} *";
    let db = database_of(text);
    let change = "UPDATE games SET black = 'Таль', date = '1979-04-11', result = '1/2-1/2', white_elo = 2595,
        black_elo = 2615, tags = json_set(json_remove(tags, '$.Note'), '$.Board', 1)";
    db.execute_batch(change).unwrap();
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"1979.04.11\"]\n[Round \"?\"]\n[White \"Hübner\"]\n[Black \"Таль\"]\n\
        [Result \"1/2-1/2\"]\n[WhiteElo \"2595\"]\n[BlackElo \"2615\"]\n[Board \"1\"]\n\n1. e4 { schön } 1/2-1/2\n\n";
    assert_eq!(String::from_utf8(export(&db)).unwrap(), expected);
    assert_eq!(import(&db, text), (0, 1, 0));
}

#[test]
fn any_game_that_was_imported_can_be_corrected() {
    let db = database_of(br#"[Date "2023.02.30"] [Result "abandoned"] [WhiteElo "0"] [A-1 ""] 1. e4 *"#);
    for change in [
        "white = 'A', date = date, result = result, tags = json_set(tags, '$.B', 1.5, '$.C', NULL)",
        "date = 2024, result = '+:-', white_elo = '1500', tags = '{}'",
        "date = '2024-02'",
        "date = '2024-02-29'",
        "date = NULL, result = NULL, white_elo = NULL, tags = NULL",
    ] {
        db.execute_batch(&format!("UPDATE games SET {change}")).expect(change);
        assert_eq!(export(&database_of(&export(&db))), export(&db), "{change}");
    }
}

#[test]
fn no_change_of_the_tags_moves_a_games_start() {
    let sanki = Position::start_sanki(Army::Ogi, Army::Xiongqi).with_counters(3, 8).unwrap();
    let ending = "4k3/8/8/8/4P3/8/8/R3K3 b Q e3 0 5".parse().unwrap();
    let starts = [
        Position::start(),
        ending,
        Position::start_chess960(518).unwrap(),
        Position::start_chess960(0).unwrap(),
        sanki,
    ];
    for start in starts {
        let mut records = random_records(start, 0..4, 20);
        records[0].set_comment(chess::pgn::NodeId::ROOT, b"note").unwrap();
        let db = database_of(&text_of(&records));
        assert_eq!(export(&db), text_of(&records));
        let games = |db: &Connection| table(db, "SELECT rules, start, moves FROM games", []);
        for tags in [
            "json_set(tags, '$.Variant', 'Atomic', '$.SetUp', '0', '$.StartPlies', '2')",
            "json_object('fen', '8/8/8/8/8/8/8/K1k5 w - - 0 1', 'Variant', 'Chess960', 'FEEN', 'x')",
            "json_object('Variant', 'Standard')",
            "json_object('Annotator', 'Me')",
            "NULL",
        ] {
            db.execute_batch(&format!("UPDATE games SET tags = {tags}")).unwrap();
            assert_eq!(games(&database_of(&export(&db))), games(&db), "{start}: {tags}");
        }
    }
}

#[test]
fn a_corrected_opening_is_exported_whatever_tags_the_game_came_with() {
    let db = database_of(br#"1. e4 * [ECO "?"] [Opening ""] 1. e4 * [ECO "B00"] [Opening "x"] [A "b"] 1. e4 *"#);
    for (change, expected) in [("eco = 'A00'", "A00|"), ("opening = 'Mine'", "A00|Mine"), ("eco = NULL", "|Mine")] {
        db.execute_batch(&format!("UPDATE games SET {change}")).unwrap();
        let games = crate::fixture::records(&export(&db));
        assert_eq!(games.len(), 3);
        for game in games {
            let tag = |name| str::from_utf8(game.tag(name).unwrap_or_default()).unwrap();
            assert_eq!(format!("{}|{}", tag("ECO"), tag("Opening").trim_matches('x')), expected);
        }
    }
}

#[test]
fn an_id_is_never_given_out_again_and_a_duplicate_takes_none() {
    let db = database_of(b"1. e4 * 1. e4 * 1. d4 *");
    db.execute_batch("DELETE FROM games WHERE id = 2").unwrap();
    import(&db, b"1. e4 * 1. c4 *");
    assert_eq!(table(&db, "SELECT game, san FROM chess_search('startpos')", []), ["1|e4", "3|c4"]);
}

#[test]
fn an_empty_database_says_how_to_begin_and_takes_only_text() {
    let db = open(":memory:");
    let error = |sql| db.execute_batch(sql).unwrap_err().to_string();
    assert!(error("SELECT chess_import(x'1F8B08')").contains("compressed"));
    assert!(error("SELECT * FROM chess_search('startpos')").contains("chess_import('')"));
}

#[test]
fn changes_that_would_damage_a_game_are_errors() {
    let db = database_of(b"1. e4 *");
    let error = |sql| db.execute_batch(sql).unwrap_err().to_string();
    assert!(error("UPDATE games SET id = 9").contains("only the tags"));
    assert!(error("UPDATE games SET moves = x'00'").contains("only the tags"));
    let before = export(&db);
    for (change, cause) in [
        ("white = 'a' || char(10) || '1. d4'", "line end"),
        ("opening = char(13)", "line end"),
        ("event = 'a' || char(0) || 'b'", "NUL"),
        ("site = hex(zeroblob(2047))", "4096 bytes"),
        ("black = x'41'", "BLOB"),
        ("tags = x'7B7D'", "BLOB"),
        ("tags = 'oops'", "JSON object"),
        ("tags = ''", "JSON object"),
        ("tags = '[1]'", "JSON object"),
        ("tags = json_object('A b', 'c')", "name of a tag"),
        ("tags = json_object('', 'c')", "name of a tag"),
        ("tags = json_object('A', char(10))", "line end"),
        ("tags = json_object('A', hex(zeroblob(2048)))", "4096 bytes"),
        ("tags = json_object('A', 1, 'a', 2)", "only once"),
        ("date = '2024.06.01'", "a date is like"),
        ("date = '2024-6-1'", "a date is like"),
        ("date = '2024-13'", "a date is like"),
        ("date = '2023-02-29'", "a date is like"),
        ("date = '2024-06-01 12:00'", "a date is like"),
        ("date = '0000'", "a date is like"),
        ("date = ''", "a date is like"),
        ("white_elo = 'abc'", "INTEGER"),
        ("white_elo = 1500.5", "INTEGER"),
        ("black_elo = 0", "a rating is"),
        ("result = '½-½'", "a result is"),
    ] {
        let message = db.execute_batch(&format!("UPDATE games SET {change}")).expect_err(change).to_string();
        assert!(message.contains(cause), "{change}: {message}");
        assert_eq!(export(&db), before);
    }
    let damaged =
        "DROP TRIGGER moves_changed; UPDATE games SET moves = x'18019b00'; SELECT * FROM chess_search('startpos')";
    assert!(error(damaged).starts_with("cannot read game 1: the packed bytes are damaged"));
}

#[test]
fn an_import_is_rolled_back_with_its_transaction_or_on_a_full_disk() {
    let db = database_of(b"1. e4 *");
    let (before, many) = (export(&db), text_of(&random_records(Position::start(), 0..2_000, 20)));
    db.execute_batch("BEGIN; SELECT chess_import('1. d4 *'); ROLLBACK; PRAGMA max_page_count = 30").unwrap();
    let error = db.query_row("SELECT chess_import(?)", [&many], |_| Ok(())).unwrap_err();
    assert_eq!(error.sqlite_error_code(), Some(ErrorCode::DiskFull));
    assert!(db.is_autocommit());
    assert_eq!(export(&db), before);
    db.execute_batch("PRAGMA max_page_count = 3000").unwrap();
    assert_eq!(import(&db, &many), (2_000, 0, 0));
}

#[test]
fn the_extension_refuses_another_programs_database_and_a_later_one() {
    let (other, later) = (open(":memory:"), database_of(b"1. e4 *"));
    other.execute_batch("CREATE TABLE games (id, start, moves)").unwrap();
    later.execute_batch("PRAGMA user_version = 2").unwrap();
    for (db, cause) in [(other, "not a libchess database"), (later, "its version is 2")] {
        let contents = || [table(&db, "SELECT * FROM sqlite_master", []), table(&db, "SELECT * FROM games", [])];
        let before = contents();
        for call in ["chess_import('1. d4 *')", "chess_pgn(1)", "* FROM chess_search('startpos')"] {
            let error = db.execute_batch(&format!("SELECT {call}")).unwrap_err().to_string();
            assert!(error.contains(cause), "{call}: {error}");
        }
        assert_eq!(contents(), before);
    }
}
