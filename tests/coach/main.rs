//! What a person should learn from a position or a game.

mod endings;
mod exercises;
mod explain;
mod facts;
mod gaps;
mod hints;
mod added_text;
mod catalogues;
mod languages;
mod claims;
mod rules_in_words;
mod motifs;
mod program;
mod purposes;
mod puzzles;
mod reasons;
mod report;
mod review;
mod slices;
mod stakes;
mod stored_review;
mod story;
mod threats;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;
#[path = "../endgames/writer.rs"]
mod writer;

use chess::coach::Verdict;
use chess::{Game, Limits, Move, Strength};

/// Moves in any notation, from a position.
fn line(start: &str, moves: &str) -> Vec<Move> {
    support::game(start, moves).moves().to_vec()
}

/// The verdict on the last of some moves.
#[track_caller]
fn verdict(start: &str, moves: &str) -> Verdict {
    let mut game: Game = support::game(start, moves);
    let played = game.undo().unwrap();
    fitting(chess::review_move(&game, played, &Strength::default(), &Limits::nodes(15_000)).unwrap())
}

/// The verdict that fixed lines give, so that no network can change it. Each line has its score in centipawns, and
/// starts in the position after `moves`.
#[track_caller]
fn comment(start: &str, moves: &str, played: &str, played_cp: i32, best: &str, best_cp: i32) -> Verdict {
    let game = support::game(start, moves);
    let [played, best] = [played, best].map(|it| line(start, &format!("{moves} {it}")).split_off(game.ply()));
    fitting(Verdict::from_lines(&game, (&played, played_cp), (&best, best_cp), Default::default()).unwrap())
}

/// The room in the `text` of a C struct.
const TEXT_SIZE: usize = 320;

#[track_caller]
fn fitting(verdict: Verdict) -> Verdict {
    let reason = verdict.reason.as_ref().map(ToString::to_string).unwrap_or_default();
    assert!(reason.len() < TEXT_SIZE, "{reason}");
    verdict
}
