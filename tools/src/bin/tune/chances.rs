//! The `chances` command.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use libchess_tools::self_play;

/// Scores are counted in bins of this many centipawns.
const BIN: i32 = 10;
/// Beyond this score, the positions of a few long games that could not be won would outweigh the rest.
const DECIDED: i16 = 800;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of games, from `tune play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

/// The losses, draws and wins that followed each score.
type Results = BTreeMap<i32, [f64; 3]>;

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut results = Results::new();
    for path in &arguments.games {
        for game in self_play::read(path)? {
            for scored in game.quiet_positions()?.iter().filter(|scored| scored.score.abs() <= DECIDED) {
                let bin = (f64::from(scored.score) / f64::from(BIN)).round() as i32 * BIN;
                results.entry(bin).or_default()[(scored.result * 2.0) as usize] += 1.0;
            }
        }
    }
    let (even, doubling) = likeliest(&results).context("the games have no quiet position")?;
    let count: f64 = results.values().flatten().sum();
    println!("Curve {{ even: {even}, doubling: {doubling} }}, from {count} positions");
    Ok(())
}

fn likeliest(results: &Results) -> Option<(i32, i32)> {
    let surprise = |(even, doubling): (i32, i32)| -> f64 {
        let chance = |score: i32| 1.0 / (1.0 + (f64::from(even - score) / f64::from(doubling)).exp2());
        let of_bin = |(&score, counts): (&i32, &[f64; 3])| {
            let chances = [chance(-score), 1.0 - chance(score) - chance(-score), chance(score)];
            -(0..3).map(|result| counts[result] * chances[result].max(1e-4).ln()).sum::<f64>()
        };
        results.iter().map(of_bin).sum()
    };
    let curves = (1..200).flat_map(|even| (2..200).map(move |doubling| (5 * even, 5 * doubling)));
    let best = curves.map(|curve| (curve, surprise(curve))).min_by(|a, b| a.1.total_cmp(&b.1))?;
    (!results.is_empty()).then_some(best.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_recovers_a_known_curve() {
        // With even at 100 and a doubling of 50, a win's odds are 1:16 at -100, 1:4 at 0 and 1:1 at 100.
        let results = Results::from([(0, [20.0, 60.0, 20.0]), (100, [2.0, 15.0, 17.0])]);
        assert_eq!(likeliest(&results), Some((100, 50)));
    }
}
