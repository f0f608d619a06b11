//! A database that version 1 of the schema wrote. `saved/games-1.db` must never be written again.

use std::fs;

use chess::Position;

use crate::fixture::{Folder, SAMPLE, SAMPLE_PGN, check_position, export, import, open, records, table};

fn copy(name: &str) -> Folder {
    let folder = Folder::new(name);
    folder.write("old.db", fs::read(SAMPLE).unwrap());
    folder
}

#[test]
fn the_sample_is_read_searched_and_added_to() {
    let (db, mut games) = (open(copy("frozen").0.join("old.db")), records(SAMPLE_PGN));
    assert_eq!(export(&db), SAMPLE_PGN);
    assert_eq!(table(&db, "SELECT last_game FROM index_blocks", []), [games.len().to_string()]);
    games.iter().for_each(|game| check_position(&db, &games, game.main_line().take(60).last().unwrap().position()));
    assert_eq!(import(&db, &[SAMPLE_PGN, b"1. h4 *"].concat()), (1, games.len() as i64, 0));
    games.extend(records(b"1. h4 *"));
    check_position(&db, &games, &Position::start());
}

/// This holds the keys, the filters and the digests. Only the names of openings may change.
#[test]
fn a_new_database_has_the_samples_tables_and_rows() {
    let folder = copy("frozen-again");
    folder.write("games.pgn", SAMPLE_PGN);
    folder.run(&["import", "new.db", "games.pgn"]);
    let [old, new] = ["old.db", "new.db"].map(|name| open(folder.0.join(name)));
    for db in [&old, &new] {
        db.execute_batch("DROP TRIGGER tags_changed; DROP TRIGGER opening_changed").unwrap();
        db.execute_batch("UPDATE games SET eco = NULL, opening = NULL").unwrap();
    }
    for name in "sqlite_master sqlite_sequence games notes originals index_blocks index_bits index_moves".split(' ') {
        let [old, new] = [&old, &new].map(|db| table(db, &format!("SELECT * FROM {name}"), []));
        assert!(!old.is_empty() && old == new, "{name}");
    }
}
