//! The advised times for thought, beside the times that people took.

use anyhow::Result;
use chess::bot::people::advise;

use super::each_move;
use crate::statistics::{correlation, mean};
use libchess_tools::rated_games::RatedGame;

const TEN_MINUTES: u32 = 600;

pub fn run(games: &[RatedGame]) -> Result<()> {
    let [mut blitz, mut rapid, mut slower] = [const { Vec::new() }; 3];
    for (rated, seed) in games.iter().filter(|rated| rated.has_clocks()).zip(1..) {
        let seconds = match rated.seconds_for_forty_moves() {
            _ if rated.is_blitz() => &mut blitz,
            Some(..=TEN_MINUTES) => &mut rapid,
            _ => &mut slower,
        };
        each_move(rated, |game, ply| {
            if let Some((clock, theirs)) = rated.thought(ply) {
                let ours = advise(game, game.position().side_to_move(), &rated.opponent(ply, seed), Some(clock))?;
                seconds.push([f64::from(theirs), ours.think_ms as f64 / 1e3]);
            }
            Ok(())
        })?;
    }
    println!("| Games | Moves | Mean | Tenth | Median | Ninth tenth | Correlation of the logarithms |");
    let (quick, all) = ([&blitz[..], &rapid].concat(), [&blitz[..], &rapid, &slower].concat());
    for (name, seconds) in [("Blitz", blitz), ("Up to ten minutes", quick), ("Slower", slower), ("All", all)]
        .iter()
        .filter(|it| !it.1.is_empty())
    {
        let [theirs, ours] = [0, 1].map(|who| {
            let mut own: Vec<f64> = seconds.iter().map(|pair| pair[who]).collect();
            own.sort_by(f64::total_cmp);
            let [low, median, high] = [1, 5, 9].map(|tenth| own[own.len() * tenth / 10]);
            [mean(own.into_iter()), low, median, high]
        });
        let figures = [0, 1, 2, 3].map(|at| format!("{:.1} / {:.1}", theirs[at], ours[at])).join(" | ");
        let logarithms: Vec<_> = seconds.iter().map(|pair| pair.map(f64::ln_1p)).collect();
        println!("| {name} | {} | {figures} | {:.2} |", seconds.len(), correlation(&logarithms));
    }
    Ok(())
}
