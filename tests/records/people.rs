//! The games of people in `../shared/data/human`.

use chess::{Game, Outcome, Side};

use crate::support::{START, game, shared_zstd_text};

/// Each game of a file, with its result.
pub fn games(file: &str) -> impl Iterator<Item = (Game, Outcome)> {
    let rows: Vec<String> = shared_zstd_text(&format!("human/{file}.tsv.zst")).lines().map(str::to_owned).collect();
    assert!(!rows.is_empty());
    rows.into_iter().map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let outcome = match fields[4] {
            "1-0" => Outcome::Win(Side::White),
            "0-1" => Outcome::Win(Side::Black),
            _ => Outcome::Draw,
        };
        (game(START, fields[6]), outcome)
    })
}
