//! Each mode of reading PGN, on `../shared/data/pgn/lichess-2025-05.pgn` repeated to 10 and 100 MB, with its comments
//! and without them.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Instant;

use chess::pgn::{self, NodeId, ReadMode, Reader};

fn without_comments(sample: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    for mut record in pgn::read(sample).map(Result::unwrap) {
        let nodes: Vec<NodeId> = record.main_line().map(|node| node.id()).collect();
        for id in nodes {
            record.set_comment(id, "").and_then(|()| record.set_nags(id, &[])).unwrap();
        }
        text.extend(record.to_text().unwrap());
    }
    text
}

/// The number of games, and the seconds.
fn read(text: &[u8], mode: ReadMode) -> (u64, f64) {
    let (mut reader, started) = (Reader::new(), Instant::now());
    reader.set_mode(mode);
    for chunk in text.chunks(1 << 16).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => reader.feed(chunk).unwrap(),
            None => reader.finish().unwrap(),
        }
        while let Some(game) = reader.next_game() {
            black_box(game.unwrap());
        }
    }
    (reader.game_number(), started.elapsed().as_secs_f64())
}

fn main() {
    let commented = std::fs::read(support::shared_data("pgn/lichess-2025-05.pgn")).unwrap();
    for (name, sample) in [("with comments", &commented), ("without", &without_comments(&commented))] {
        for megabytes in [10_usize, 100] {
            let text = sample.repeat((megabytes * 1_000_000).div_ceil(sample.len()));
            let mut best = [f64::MAX; 3];
            for _ in 0..7 {
                let runs = [ReadMode::All, ReadMode::MainLine, ReadMode::Tags].map(|mode| read(&text, mode));
                assert!(runs.iter().all(|&(games, _)| games == runs[0].0));
                best = std::array::from_fn(|mode| best[mode].min(runs[mode].1));
            }
            let [whole, main_line, tags] = best;
            print!("{megabytes} MB {name}: records {:.1} ms", whole * 1e3);
            for (part, seconds) in [("main line", main_line), ("tags", tags)] {
                print!(", {part} {:.1} ms ({:.1} times as fast)", seconds * 1e3, whole / seconds);
            }
            println!();
        }
    }
}
