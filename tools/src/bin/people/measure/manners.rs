//! The advised times for thought, beside the times that people took.

use anyhow::Result;
use chess::bot::people::advise;
use chess::{Clock, Strength};

use super::each_move;
use crate::statistics::{correlation, mean};
use libchess_tools::rated_games::RatedGame;

pub fn run(games: &[RatedGame]) -> Result<()> {
    let mut seconds = Vec::new();
    for (rated, seed) in games.iter().zip(1..) {
        each_move(rated, |game, ply| {
            if let Some(((before, after), (_, increment))) = rated.clock(ply).zip(rated.control) {
                let [remaining_ms, increment_ms] = [before, increment].map(|seconds| 1000 * u64::from(seconds));
                let strength = Strength::rated(rated.ratings[ply % 2].min(3000)).with_seed(seed);
                let clock = Some(Clock { remaining_ms, increment_ms, moves_to_go: 0 });
                let ours = advise(game, game.position().side_to_move(), &strength, clock)?.think_ms;
                seconds.push([f64::from((before + increment).saturating_sub(after)), ours as f64 / 1e3]);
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
