//! How well the model names people's moves.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use chess::bot::people::predict_moves;
use indicatif::ProgressIterator;

use super::each_move;
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

/// The lowest rating of each band, and last the end of them all.
const BOUNDS: [u32; 10] = [0, 700, 1100, 1400, 1700, 2000, 2300, 2600, 2900, 4000];
pub const HEADLINE: (u32, u32) = (1100, 2000);

pub fn run(games: &[RatedGame]) -> Result<()> {
    let mut bands = BTreeMap::<(u32, u32), [Mean; 2]>::new();
    for rated in games.iter().progress() {
        each_move(rated, |game, ply| {
            let (rating, played) = (rated.ratings[ply % 2], game.undone_moves()[0]);
            let predictions = predict_moves(game, rating)?;
            let own = predictions.iter().find(|prediction| prediction.mv == played).context("an illegal move")?;
            let all = BOUNDS.windows(2).map(|pair| (pair[0], pair[1])).chain([HEADLINE]);
            for band in all.filter(|&(low, high)| (low..high).contains(&rating)) {
                let [named, loss] = bands.entry(band).or_default();
                named.add(predictions[0].mv == played);
                loss.add(-(f64::from(own.ppm) / 1e6).ln());
            }
            Ok(())
        })?;
    }
    println!("| Ratings | Moves | Named | Log loss |");
    for ((low, high), [named, loss]) in bands {
        println!("| {low} to {} | {} | {} | {:.3} |", high - 1, named.count, named.percent(), loss.value());
    }
    Ok(())
}
