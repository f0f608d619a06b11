//! How far behind people are when they resign. The library's table of manners holds these figures.

use anyhow::Result;
use chess::bot::assess;
use chess::{Limits, Strength};

use super::{BAND_WIDTH, is_in};
use libchess_tools::rated_games::RatedGame;

const BANDS: [u32; 5] = [700, 1100, 1500, 1900, 2300];
/// In centipawns. The last stands for a mate that is coming.
const DEFICITS: [i32; 6] = [300, 450, 600, 800, 1100, 2000];

/// The largest deficit that a player had on its turn in a game, and whether it resigned.
fn worst(rated: &RatedGame, side: usize) -> Result<(i32, bool)> {
    let (mut game, mut deficit) = (rated.replay()?, 0);
    let end = game.ply();
    let has_resigned = rated.result == [0, 2][side] && !rated.ended_on_time && game.outcome().is_none();
    for ply in (0..=end).filter(|&ply| ply % 2 == side || has_resigned && ply == end) {
        game.go_to(ply)?;
        // With no material lost, a player is seldom far behind for longer than a move. So most searches are spared.
        if game.outcome().is_none() && (ply + 2 >= end || game.position().material_balance() < -100) {
            let plain = Strength::default().with_hash_kb(0);
            let score = assess(&game, &plain, &Limits::nodes(1_000), Default::default())?.score_cp;
            deficit = deficit.max(if ply % 2 == side { -score } else { score });
        }
    }
    Ok((deficit.min(DEFICITS[DEFICITS.len() - 1]), has_resigned))
}

/// The share of players who resign at this deficit or before, by Kaplan and Meier's estimate. It allows for those who
/// were never so far behind.
fn resigned_by(players: &[(i32, bool)], deficit: i32) -> f64 {
    let within = players.iter().enumerate().filter(|(_, (worst, has_resigned))| *worst <= deficit && *has_resigned);
    1.0 - within.map(|(index, _)| 1.0 - 1.0 / (players.len() - index) as f64).product::<f64>()
}

pub fn run(games: &[RatedGame], most: usize) -> Result<()> {
    println!("| Rating | Players | Resigned by {} |", DEFICITS.map(|deficit| deficit.to_string()).join(" | "));
    for band in BANDS {
        let sides = games.iter().flat_map(|rated| [(rated, 0), (rated, 1)]);
        let members = sides.filter(|(rated, _)| rated.ratings.iter().all(|&rating| is_in(band, rating)));
        let mut players = members.take(most).map(|(rated, side)| worst(rated, side)).collect::<Result<Vec<_>>>()?;
        players.sort_by_key(|&(deficit, has_resigned)| (deficit, !has_resigned));
        let shares = DEFICITS.map(|deficit| format!("{:.0}%", 100.0 * resigned_by(&players, deficit)));
        println!("| {} | {} | {} |", band + BAND_WIDTH / 2, players.len(), shares.join(" | "));
    }
    Ok(())
}
