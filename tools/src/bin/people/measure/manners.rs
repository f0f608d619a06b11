//! The advised times for thought, beside the times that people took.

use anyhow::Result;
use chess::bot::people::advise;

use super::each_move;
use crate::statistics::{correlation, mean};
use libchess_tools::rated_games::RatedGame;

pub fn run(games: &[RatedGame]) -> Result<()> {
    let mut seconds = Vec::new();
    for (rated, seed) in games.iter().zip(1..) {
        each_move(rated, |game, ply| {
            if let Some((clock, theirs)) = rated.thought(ply) {
                let ours = advise(game, game.position().side_to_move(), &rated.opponent(ply, seed), Some(clock))?;
                seconds.push([f64::from(theirs), ours.think_ms as f64 / 1e3]);
            }
            Ok(())
        })?;
    }
    println!("| {} moves | Mean | Tenth | Median | Ninth tenth |", seconds.len());
    for (at, who) in ["People", "Advice"].into_iter().enumerate() {
        let mut own: Vec<f64> = seconds.iter().map(|pair| pair[at]).collect();
        own.sort_by(f64::total_cmp);
        let tenths = [1, 5, 9].map(|tenth| format!("{:.1} s", own[own.len() * tenth / 10])).join(" | ");
        println!("| {who} | {:.1} s | {tenths} |", mean(own.iter().copied()));
    }
    let logarithms: Vec<_> = seconds.iter().map(|pair| pair.map(f64::ln_1p)).collect();
    println!("The logarithms correlate {:.2}.", correlation(&logarithms));
    Ok(())
}
