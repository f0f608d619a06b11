//! Databases to test with, and the answers that they should give.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use chess::pgn::{self, Record};
use chess::{Game, Move, Notation, Position};
use rusqlite::types::{FromSql, Value};
use rusqlite::{Connection, Params};

pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/database/saved/games-1.db");
pub const SAMPLE_PGN: &[u8] = include_bytes!("saved/games-1.pgn");

pub fn open(path: impl AsRef<Path>) -> Connection {
    let db = Connection::open(path).unwrap();
    chess_sqlite::register(&db).unwrap();
    db
}

pub fn database_of(pgn: &[u8]) -> Connection {
    let db = open(":memory:");
    import(&db, pgn);
    db
}

/// How many games were added, were there already, and were bad.
pub fn import(db: &Connection, pgn: &[u8]) -> (i64, i64, i64) {
    let sql = "WITH it AS MATERIALIZED (SELECT chess_import(?) AS report)
        SELECT report ->> 'added', report ->> 'duplicates', json_array_length(report, '$.errors') FROM it";
    db.query_row(sql, [pgn], |row| row.try_into()).unwrap()
}

pub fn export(db: &Connection) -> Vec<u8> {
    column::<Vec<u8>>(db, "SELECT chess_pgn_bytes(id) FROM games ORDER BY id", []).concat()
}

#[track_caller]
pub fn column<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> Vec<T> {
    db.prepare(sql).unwrap().query_map(values, |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// The rows as the `sqlite3` shell prints them.
#[track_caller]
pub fn table(db: &Connection, sql: &str, values: impl Params) -> Vec<String> {
    let show = |value| match value {
        Value::Null => String::new(),
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => format!("{number:.2}"),
        Value::Text(text) => text,
        Value::Blob(bytes) => bytes.escape_ascii().to_string(),
    };
    let mut select = db.prepare(sql).unwrap();
    let width = select.column_count();
    let rows =
        select.query_map(values, |row| Ok(Vec::from_iter((0..width).map(|at| show(row.get_unwrap(at)))).join("|")));
    rows.unwrap().map(Result::unwrap).collect()
}

pub fn records(text: &[u8]) -> Vec<Record> {
    pgn::read(text).flatten().collect()
}

pub fn text_of(records: &[Record]) -> Vec<u8> {
    records.iter().flat_map(|record| record.to_text().unwrap()).collect()
}

/// Games that all differ, with few enough first moves that they transpose.
pub fn random_records(start: Position, seeds: std::ops::Range<u64>, most_plies: usize) -> Vec<Record> {
    let record = |seed| {
        let (mut game, mut random) = (Game::new(start), fastrand::Rng::with_seed(seed));
        for ply in 0..random.usize(..=most_plies) {
            let mut moves = game.position().legal_moves().to_vec();
            moves.sort_by_key(|mv| (mv.from().index() * 37 + mv.to().index() * 11) % 23);
            moves.truncate(if ply < 6 { 4 } else { usize::MAX });
            let Some(mv) = random.choice(moves) else { break };
            game.play(mv).unwrap();
        }
        let mut record = Record::from_game(&game).unwrap();
        record.set_tag("Round", seed.to_string()).unwrap();
        if record.outcome().is_none() {
            record.set_tag("Result", random.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap()).unwrap();
        }
        for name in ["WhiteElo", "BlackElo"] {
            record
                .set_tag(name, if random.u8(..4) == 0 { "?".into() } else { random.u32(800..2800).to_string() })
                .unwrap();
        }
        record
    };
    seeds.map(record).collect()
}

/// The id, the ply and the next move of each game that has such a position, by looking at every one.
pub fn replayed(records: &[Record], is_wanted: impl Fn(&Position) -> bool) -> Vec<(usize, usize, String)> {
    let find = |(id, record): (usize, &Record)| {
        let next = |node: &pgn::Node<'_>| node.next().and_then(pgn::Node::played).filter(|&mv| mv != Move::NONE);
        let line = std::iter::successors(Some(record.root()), |node| next(node).and(node.next()));
        let (ply, node) = line.enumerate().find(|(_, node)| is_wanted(node.position()))?;
        Some((
            id,
            ply,
            next(&node).map(|mv| node.position().format_move(mv, Notation::San).unwrap()).unwrap_or_default(),
        ))
    };
    (1..).zip(records).filter_map(find).collect()
}

/// Holds a search and the explorer against [`replayed`], for a database with these games.
#[track_caller]
pub fn check_position(db: &Connection, records: &[Record], position: &Position) {
    let is_sanki = |position: &Position| position.rules() == chess::Rules::Sanki;
    let (key, text) = (position.key(), position.to_string());
    let expected = replayed(records, |own| own.key() == key && is_sanki(own) == is_sanki(position));
    let ids = column::<i64>(db, "SELECT id FROM games ORDER BY id", []);
    let rows = Vec::from_iter(expected.iter().map(|(number, ply, san)| format!("{}|{ply}|{san}", ids[number - 1])));
    assert_eq!(table(db, "SELECT game, ply, san FROM chess_search(?)", [&text]), rows, "{text}");

    let mut by_move = BTreeMap::<_, Vec<_>>::new();
    expected.into_iter().for_each(|(id, _, san)| by_move.entry(san).or_default().push(&records[id - 1]));
    let mut moves = Vec::from_iter(by_move);
    moves.sort_by_key(|(_, games)| std::cmp::Reverse(games.len()));
    let rows = Vec::from_iter(moves.iter().map(|(san, games)| {
        let count = |result: &str| games.iter().filter(|game| game.tag("Result") == Some(result.as_bytes())).count();
        let rating = |game: &&Record| {
            str::from_utf8(game.tag(["WhiteElo", "BlackElo"][position.side_to_move()])?).ok()?.parse::<f64>().ok()
        };
        let ratings = Vec::from_iter(games.iter().filter_map(rating));
        let mean = format!("{:.2}", ratings.iter().sum::<f64>() / ratings.len() as f64).replace("NaN", "");
        format!("{san}|{}|{}|{}|{}|{mean}", games.len(), count("1-0"), count("1/2-1/2"), count("0-1"))
    }));
    let sql = "SELECT san, games, white_wins, draws, black_wins, rating FROM chess_explore(?)";
    assert_eq!(table(db, sql, [&text]), rows, "{text}");
}

/// An empty folder in which to run the program.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("database").join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), bytes).unwrap();
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
        command.current_dir(&self.0).arg("db").args(arguments);
        command
    }

    pub fn output(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// What a call that succeeds prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Vec<u8> {
        let Output { status, stdout, stderr } = self.output(arguments);
        assert!(status.success() && stderr.is_empty(), "{arguments:?}: {}", String::from_utf8_lossy(&stderr));
        stdout
    }

    #[track_caller]
    pub fn text(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.run(arguments)).unwrap()
    }

    /// The message of a call that fails.
    #[track_caller]
    pub fn error(&self, arguments: &[&str]) -> String {
        let Output { status, stderr, .. } = self.output(arguments);
        assert!(matches!(status.code(), Some(1 | 2)), "{arguments:?}: {status}");
        String::from_utf8(stderr).unwrap()
    }
}
