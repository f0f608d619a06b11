//! What people and the opponents lose by their moves in the same positions, by the time that is left.

use anyhow::Result;
use chess::{Limits, choose};

use super::{Judge, SKIPPED_PLIES};
use crate::statistics::Mean;
use libchess_tools::rated_games::RatedGame;

/// The fewest seconds of each band, with ten moves' increments.
const BOUNDS: [u64; 5] = [0, 10, 20, 40, 80];
const INCREMENTS: u64 = 10;

pub fn run(games: &[RatedGame], most: usize, judge: &mut Judge) -> Result<()> {
    let mut bands = [[Mean::default(); 3]; BOUNDS.len()];
    for (rated, seed) in games.iter().zip(1..) {
        let mut replayed = None;
        for ply in SKIPPED_PLIES..rated.plies() {
            let Some((clock, _)) = rated.thought(ply) else { continue };
            let seconds = (clock.remaining_ms + INCREMENTS * clock.increment_ms) / 1000;
            let losses = &mut bands[BOUNDS.partition_point(|&bound| bound <= seconds) - 1];
            if losses[0].count == most {
                continue;
            }
            let game = match &mut replayed {
                Some(game) => game,
                None => replayed.insert(rated.replay()?),
            };
            game.go_to(ply)?;
            let ours = |limits| choose(game, &rated.opponent(ply, seed), &limits).map(|choice| choice.mv);
            let moves = [game.undone_moves()[0], ours(Limits::default().with_clock(clock))?, ours(Limits::default())?];
            for (mean, mv) in losses.iter_mut().zip(moves) {
                mean.add(judge.loss(game.position(), mv)?);
            }
        }
    }
    println!("| Seconds, from | Moves | Mean loss of people / opponents / opponents with no clock |");
    for (from, losses) in BOUNDS.into_iter().zip(bands) {
        println!("| {from} | {} | {} |", losses[0].count, losses.map(|it| format!("{:.1}", it.value())).join(" / "));
    }
    Ok(())
}
