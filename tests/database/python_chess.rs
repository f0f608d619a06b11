//! Searches beside python-chess, through `oracle.py`.

use std::process::Command;

use crate::fixture::{Folder, open, table};
use crate::support::shared_zstd_text;

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn a_thousand_positions_have_the_games_that_python_chess_finds() {
    let (folder, rows) = (Folder::new("python-chess"), shared_zstd_text("human/train-00.tsv.zst"));
    let games = rows.lines().take(2_500).zip(1..);
    let games = games.map(|(row, round)| format!("[Round \"{round}\"]\n\n{} *\n\n", row.split('\t').nth(6).unwrap()));
    folder.write("games.pgn", String::from_iter(games));
    folder.run(&["import", "games.db", "games.pgn"]);

    let oracle = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/database/oracle.py");
    let output = Command::new("python3").arg(oracle).arg(folder.0.join("games.pgn")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (db, mut counts) = (open(folder.0.join("games.db")), Vec::new());
    for (fen, expected) in str::from_utf8(&output.stdout).unwrap().lines().map(|line| line.split_once('\t').unwrap()) {
        let found = table(&db, "SELECT game, ply, move FROM chess_search(?)", [fen]);
        let key = table(&db, "SELECT format('%x', chess_key(?))", [fen]);
        assert_eq!(format!("{} {}", key[0], found.join(" ")), expected, "{fen}");
        assert_eq!(table(&db, "SELECT sum(games) FROM chess_explore(?)", [fen]), [found.len().to_string()]);
        counts.push(found.len());
    }
    assert_eq!(counts.len(), 1_000);
    assert!(
        counts.iter().filter(|&&count| count >= 24).count() > 40
            && counts.iter().filter(|&&count| count == 1).count() > 400
    );
}
