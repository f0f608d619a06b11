//! Plain SQL may delete games and correct their tags, and an import is a part of the host's transaction.

use chess::Position;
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
fn changes_that_would_damage_a_game_are_errors() {
    let db = database_of(b"1. e4 *");
    let error = |sql| db.execute_batch(sql).unwrap_err().to_string();
    assert!(error("UPDATE games SET id = 9").contains("only the tags"));
    assert!(error("UPDATE games SET moves = x'00'").contains("only the tags"));
    assert!(error("UPDATE games SET white = 'a' || char(10) || '1. d4'; SELECT chess_pgn(1)").contains("line end"));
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
