//! The laws of a user's data, over random runs of play, edits, merges and reviews, with saves and loads between them.
//!
//! - What a user wrote survives every operation that was not asked to remove it.
//! - Doing a merge or a review twice is doing it once.
//! - A later review replaces an earlier one, and is read back with no search.
//! - A game that is saved and loaded is the same game.
//! - A record's result never contradicts its board.

mod live_game;
mod study;

use std::panic::catch_unwind;

use chess::pgn::Record;
use chess::{Army, Move, Position};
use fastrand::Rng;

use live_game::LiveGame;
use study::Study;

const STARTS: [&str; 4] = [
    "startpos",
    "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3",
    "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 94 70",
    "7k/8/5KQ1/8/8/8/8/6r1 w - - 0 1",
];

fn saved_and_loaded(record: &Record) -> Record {
    Record::from_bytes(&record.to_text().unwrap()).unwrap()
}

fn text(record: &Record) -> String {
    record.to_text().unwrap().escape_ascii().to_string()
}

/// A move that ends the game half the time that there is one, and else one of a few, so that lines often meet.
fn some_move(position: &Position, random: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(Move::to_string);
    let last = moves.iter().find(|&&mv| !position.play(mv).unwrap().has_legal_move()).filter(|_| random.bool());
    last.or_else(|| random.choice(moves.iter().step_by(moves.len().div_ceil(4).max(1)))).copied()
}

fn run(seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let start = match STARTS.get(seed as usize % 5) {
        Some(start) => Position::from_text(start).unwrap(),
        None => Position::start_sanki(Army::Ogi, Army::Xiongqi),
    };
    let mut game = LiveGame::new(start);
    let mut studies = [(); 2].map(|()| Study::of(Record::new(start).unwrap()));
    for _ in 0..80 {
        let [ours, theirs] = &mut studies;
        match random.u8(..32) {
            0..8 => game.act(random),
            8 => *ours = Study::of(Record::from_game(game.current()).unwrap()),
            9..15 => ours.add_moves(random),
            15..22 => ours.write_note(random),
            22..26 => ours.rearrange(random),
            26..28 => ours.merge(theirs, random),
            28 => ours.review(random),
            29 => ours.save_and_load(),
            _ => std::mem::swap(ours, theirs),
        }
        ours.check();
    }
}

#[test]
fn a_users_data_obeys_its_laws() {
    let rounds = std::env::var("LAW_ROUNDS").map_or(200, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        assert!(catch_unwind(|| run(seed)).is_ok(), "with the seed {seed}");
    }
}
