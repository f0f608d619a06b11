//! Books, packed forms and edits, on the games of `../shared/data/human`. An argument picks `book`, `replay`, `survival` or `edits`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use chess::records::{BookBuilder, BookOptions, PackedMoves, pgn};
use chess::{Game, Position};

const TRAINING: [&str; 3] = ["train-00", "train-01", "train-02"];

/// Each game with only its result as a tag and no comments, which is the PGN that is quickest to read.
fn games_as_pgn(files: &[&str]) -> Vec<String> {
    let as_pgn = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut text = format!("[Result \"{}\"]\n\n", fields[4]);
        for (ply, san) in fields[6].split(' ').enumerate() {
            if ply % 2 == 0 { write!(text, "{}. {san} ", ply / 2 + 1) } else { write!(text, "{san} ") }.unwrap();
        }
        [&text, fields[4], "\n\n"].concat()
    };
    let rows = |file| support::shared_zstd_text(&format!("human/{file}.tsv.zst"));
    files.iter().flat_map(|file| rows(file).lines().map(as_pgn).collect::<Vec<_>>()).collect()
}

fn games(text: &str) -> impl Iterator<Item = Game> {
    pgn::read(text.as_bytes()).map(Result::unwrap).map(|record| record.to_game(record.last().id()).unwrap())
}

/// The result and the seconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (black_box(work()), started.elapsed().as_secs_f64())
}

/// The most that the whole process has held so far, as Linux reports it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kilobytes.map_or("unknown".into(), |kilobytes: u64| format!("{} MB", kilobytes * 1024 / 1_000_000))
}

fn book() {
    let text = games_as_pgn(&TRAINING).concat();
    let mut whole_games = BookOptions::default();
    whole_games.max_plies = 0;
    for (name, options) in [("40 plies", BookOptions::default()), ("whole games", whole_games)] {
        let mut builder = BookBuilder::new(options);
        let (length, seconds) = timed(|| {
            pgn::read(text.as_bytes()).for_each(|record| builder.add_record(&record.unwrap()).unwrap());
            builder.to_bytes().unwrap().len()
        });
        let (entries, peak, megabytes) = (length / 16, peak_memory(), text.len() / 1_000_000);
        let (_, query) = timed(|| builder.counts(&Position::start()));
        println!(
            "book of {name}: {entries} entries in {seconds:.1} s, peak {peak} with {megabytes} MB of PGN in memory"
        );
        println!("  the counts of the start position: {:.0} µs", query * 1e6);
    }
}

fn replay() {
    let training = games_as_pgn(&TRAINING);
    for megabytes in [10, 100] {
        let mut text = String::new();
        for game in training.iter().cycle() {
            if text.len() >= megabytes * 1_000_000 {
                break;
            }
            text += game;
        }
        let (packed, plies): (Vec<_>, Vec<_>) =
            games(&text).map(|game| (game.pack_moves().unwrap(), game.ply())).unzip();
        // The games lie one after another, as those of the PGN do.
        let file = packed.concat();
        let mut rest = file.as_slice();
        let packed: Vec<&[u8]> = packed.iter().filter_map(|game| rest.split_off(..game.len())).collect();
        let start = Position::start();
        let iterated = |bytes: &&[u8]| {
            let mut moves = PackedMoves::new(start, bytes).unwrap();
            moves.by_ref().try_for_each(|mv| mv.map(drop)).unwrap();
            moves.position().key()
        };
        let as_game = |bytes: &&[u8]| Game::from_packed_moves(start, bytes).unwrap().position().key();
        let ways: [&dyn Fn() -> Vec<u64>; 4] = [
            &|| pgn::read(text.as_bytes()).map(|record| record.unwrap().last().position().key()).collect(),
            &|| main_lines(&text),
            &|| packed.iter().map(iterated).collect(),
            &|| packed.iter().map(as_game).collect(),
        ];
        let mut best = [f64::MAX; 4];
        for _ in 0..3 {
            let runs = ways.map(timed);
            assert!(runs.iter().all(|(ends, _)| *ends == runs[0].0));
            best = std::array::from_fn(|way| best[way].min(runs[way].1));
        }
        let (plies, bytes) = (plies.iter().sum::<usize>() as f64, file.len() as f64);
        let [record, main_line, moves, game] = best.map(|seconds| seconds * 1e9 / plies);
        println!("{megabytes} MB: {:.3} packed bytes a move", bytes / plies);
        println!("  PGN: {record:.1} ns a move as records, {main_line:.1} ns for the main line alone");
        for (name, time) in [("replayed", moves), ("into a game", game)] {
            println!("  packed, {name}: {time:.1} ns, {:.2}x and {:.2}x as fast", record / time, main_line / time);
        }
    }
}

/// The key at the end of each game, by the reader's quickest way to check moves.
fn main_lines(text: &str) -> Vec<u64> {
    let (mut reader, mut ends) = (pgn::Reader::new(), Vec::new());
    reader.set_mode(pgn::ReadMode::MainLine);
    for chunk in text.as_bytes().chunks(1 << 16).map(Some).chain([None]) {
        if let Some(chunk) = chunk { reader.feed(chunk) } else { reader.finish() }.unwrap();
        while reader.next_game().is_some() {
            ends.push(reader.position().unwrap().key());
        }
    }
    ends
}

fn survival() {
    let text = games_as_pgn(&[&TRAINING[..], &["test", "extra-low-2018"]].concat()).concat();
    let (mut count, mut positions, mut bytes, mut longest) = (0, 0, 0, 0);
    for game in games(&text) {
        assert_eq!(Game::from_packed_moves(*game.start(), &game.pack_moves().unwrap()).unwrap().moves(), game.moves());
        for position in game.positions() {
            let packed = position.pack();
            assert_eq!(Position::from_packed(&packed).as_ref(), Ok(position));
            (positions, bytes, longest) = (positions + 1, bytes + packed.len(), longest.max(packed.len()));
        }
        count += 1;
    }
    let mean = bytes as f64 / f64::from(positions);
    println!(
        "{count} games and {positions} positions survive packing, in {mean:.1} bytes on average and {longest} at most"
    );
}

/// Merges games into one tree, and then removes it leaf by leaf. Ten times the games should take ten times as long.
fn edits() {
    let records: Vec<pgn::Record> =
        games_as_pgn(&TRAINING[..1])[..1_000].iter().map(|it| it.parse().unwrap()).collect();
    let merged = |games: &[pgn::Record]| {
        let mut tree = pgn::Record::new(Position::start()).unwrap();
        games.iter().for_each(|game| tree.merge(game).unwrap());
        tree
    };
    let seconds = |games: &[pgn::Record]| {
        let (mut tree, merging) = timed(|| merged(games));
        let mut nodes = Vec::from_iter(tree.root().children().map(|node| node.id()));
        for index in 0.. {
            let Some(&id) = nodes.get(index) else { break };
            nodes.extend(tree.node(id).unwrap().children().map(|node| node.id()));
        }
        nodes.sort_by_key(|id| std::cmp::Reverse(id.0));
        [merging, timed(|| nodes.iter().for_each(|&id| tree.remove_node(id).unwrap())).1]
    };
    let best = |runs: Vec<[f64; 2]>| [0, 1].map(|part| runs.iter().map(|run| run[part]).fold(f64::MAX, f64::min));
    // Every hundred of the thousand is timed, so both figures are of the same games.
    let hundreds = records.chunks(100).map(|games| best((0..9).map(|_| seconds(games)).collect()));
    let small = hundreds.fold([0.0; 2], |sum, run| [0, 1].map(|part| sum[part] + run[part] / 10.0));
    let large = best((0..9).map(|_| seconds(&records)).collect());
    for (part, name) in ["merges", "removals"].into_iter().enumerate() {
        let [small, large] = [small[part], large[part]].map(|seconds| seconds * 1e3);
        println!("{name}: {small:.2} ms for 100 games, {large:.2} ms for 1,000: {:.1} times", large / small);
    }
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    // Books come first, since the peak of memory is the whole process's.
    for (name, part) in [("book", book as fn()), ("replay", replay), ("survival", survival), ("edits", edits)] {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}
