//! An import that is killed or runs out of room loses no earlier game, and readers go on beside one.

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};

use chess::Position;

use crate::fixture::{Folder, SAMPLE_PGN, column, open, random_records, table};

const IMPORT: [&str; 3] = ["import", "games.db", "many.pgn"];

/// Games that are numbered by their rounds, from 1.
fn many_games(count: usize) -> Vec<u8> {
    let games = Vec::from_iter(random_records(Position::start(), 0..500, 30).into_iter().map(|mut record| {
        record.remove_tag("Round").unwrap();
        record.to_string()
    }));
    let numbered = (1..=count).zip(games.iter().cycle());
    numbered
        .flat_map(|(round, game)| game.replace("[Round \"?\"]", &format!("[Round \"{round}\"]")).into_bytes())
        .collect()
}

/// Checks the file and its index, and that it has the first of [`many_games`] after `others`. It gives their number.
#[track_caller]
fn check_whole(folder: &Folder, others: i64) -> i64 {
    let count: i64 = folder.text(&["search", "games.db", "--count"]).trim().parse().unwrap();
    let db = open(folder.0.join("games.db"));
    assert_eq!(table(&db, "PRAGMA integrity_check", []), ["ok"]);
    let in_place = "SELECT count(*) FROM games WHERE id > ?1 AND id - ?1 = CAST(round AS INTEGER)";
    assert_eq!(column::<i64>(&db, in_place, [others]), [count - others]);
    let from_start = "SELECT count(*) FROM games WHERE start IS NULL OR rules = 'chess960' AND id IN
        (SELECT game FROM chess_search('startpos'))";
    assert_eq!(
        table(&db, "SELECT ifnull(sum(games), 0) FROM chess_explore('startpos')", []),
        table(&db, from_start, [])
    );
    count - others
}

fn folder_with_sample(name: &str) -> (Folder, i64, Vec<u8>) {
    let folder = Folder::new(name);
    folder.write("sample.pgn", SAMPLE_PGN);
    folder.run(&["import", "games.db", "sample.pgn"]);
    let count = folder.text(&["search", "games.db", "--count"]).trim().parse().unwrap();
    let earlier = folder.run(&["export", "games.db"]);
    (folder, count, earlier)
}

#[test]
fn an_import_that_is_killed_at_random_moments_can_be_run_again() {
    const GAMES: i64 = 34_000;
    let (folder, others, earlier) = folder_with_sample("killed");
    folder.write("many.pgn", many_games(GAMES as usize));
    let (mut random, mut stored) = (fastrand::Rng::with_seed(5), 0);
    for turn in 0..8 {
        let mut import = folder.command(&IMPORT).stdout(Stdio::null()).spawn().unwrap();
        // Every other kill comes after a commit, however slow the machine is.
        while turn % 2 == 1 && import.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(50));
            if folder.text(&["search", "games.db", "--count"]) != format!("{}\n", others + stored) {
                break;
            }
        }
        std::thread::sleep(Duration::from_millis(random.u64(..400)));
        import.kill().and_then(|()| import.wait()).unwrap();
        let now_stored = check_whole(&folder, others);
        assert!(now_stored >= stored);
        stored = now_stored;
    }
    assert_eq!(folder.text(&IMPORT), format!("added: {}\nduplicates: {stored}\nerrors: 0\n", GAMES - stored));
    assert_eq!(check_whole(&folder, others), GAMES);
    assert!(folder.run(&["export", "games.db"]).starts_with(&earlier));
}

#[test]
fn an_import_that_is_killed_while_it_creates_the_file_can_be_run_again() {
    for delay in (0..20).map(|step| Duration::from_micros(step * step * 100)) {
        let folder = Folder::new("killed-early");
        folder.write("many.pgn", many_games(3));
        let mut import = folder.command(&IMPORT).stdout(Stdio::null()).spawn().unwrap();
        while !folder.0.join("games.db").exists() {
            assert!(import.try_wait().unwrap().is_none_or(|status| status.success()));
            std::thread::yield_now();
        }
        std::thread::sleep(delay);
        import.kill().and_then(|()| import.wait()).unwrap();
        folder.run(&IMPORT);
        assert_eq!(check_whole(&folder, 0), 3);
    }
}

/// A limit on the size of files fails a write as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn an_import_that_runs_out_of_room_keeps_the_earlier_games() {
    let (folder, others, earlier) = folder_with_sample("full");
    folder.write("many.pgn", many_games(5_000));
    for blocks in [1, 100, 400, 800] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" db import games.db many.pgn");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.current_dir(&folder.0).args(["-c", &script, env!("CARGO_BIN_EXE_chess-engine")]).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{blocks}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("disk I/O error"));
        assert!(check_whole(&folder, others) < 5_000);
        assert!(folder.run(&["export", "games.db"]).starts_with(&earlier));
    }
    folder.run(&IMPORT);
    assert_eq!(check_whole(&folder, others), 5_000);
}

#[test]
fn readers_work_during_an_import_and_do_not_hold_it_up() {
    let (folder, others, earlier) = folder_with_sample("readers");
    let (reader, writer) = (open(folder.0.join("games.db")), open(folder.0.join("games.db")));
    reader.execute_batch("BEGIN; SELECT * FROM games").unwrap();
    let mut import =
        folder.command(&["import", "games.db", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = import.stdin.take().unwrap();
    input.write_all(&many_games(300)).unwrap();
    // The import has its transaction open for as long as it waits for the rest of its input.
    writer.busy_timeout(Duration::ZERO).unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while writer.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_ok() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(folder.run(&["export", "games.db"]), earlier);
    drop(input);
    assert!(import.wait().unwrap().success());
    assert_eq!(column::<i64>(&reader, "SELECT count(*) FROM games", []), [others]);
    assert_eq!(check_whole(&folder, others), 300);
}
