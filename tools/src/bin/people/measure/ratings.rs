//! The rating that is estimated from one side's moves in one game, beside the true one.

use anyhow::Result;
use chess::Side;
use chess::bot::people::Rater;
use indicatif::ProgressIterator;

use crate::statistics::{Mean, correlation, mean};
use libchess_tools::rated_games::RatedGame;

pub fn run(games: &[RatedGame]) -> Result<()> {
    let (mut pairs, mut within, mut uncertainty) = (Vec::new(), Mean::default(), Mean::default());
    for rated in games.iter().progress() {
        let game = rated.replay()?;
        for (side, rating) in Side::ALL.into_iter().zip(rated.ratings) {
            let mut rater = Rater::new();
            rater.add_game(&game, side)?;
            let estimate = rater.estimate();
            pairs.push([rating, estimate.rating].map(f64::from));
            within.add(estimate.rating.abs_diff(rating) <= estimate.uncertainty);
            uncertainty.add(estimate.uncertainty);
        }
    }
    let (bias, error) = (mean(pairs.iter().map(|[a, b]| b - a)), mean(pairs.iter().map(|[a, b]| (b - a).abs())));
    println!(
        "{} estimates: correlation {:.3}, mean error {error:.0}, bias {bias:.0}",
        pairs.len(),
        correlation(&pairs)
    );
    println!("{} are within their uncertainty, of {:.0} on average", within.percent(), uncertainty.value());
    Ok(())
}
