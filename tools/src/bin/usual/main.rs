//! Fits what is usual at each rating, which a report on a player compares with.

mod check;
mod curve;
mod fit;
mod reviews;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use libchess_tools::rated_games;

/// Fits what is usual at each rating, which a report on a player compares with.
#[derive(Parser)]
enum Command {
    /// Review a sample of people's games, and write `src/coach/report/fitted.rs`. It goes on where it was stopped
    Fit {
        /// Where the reviewed games are kept. Empty it when the coach has changed
        folder: PathBuf,
        /// Tables of rated games
        #[arg(required = true)]
        tables: Vec<PathBuf>,
        /// How many games to review
        #[arg(long)]
        games: usize,
    },
    /// Count how often the library's report finds a weakness in a random set of the reviewed games
    Check {
        /// Where the reviewed games are kept
        folder: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Fit { folder, tables, games } => {
            let all = rated_games::read_with_bullet(&tables)?;
            fit::run(&all, &reviews::review_sample(&all, games, &folder)?)
        }
        Command::Check { folder } => check::run(&reviews::read_all(&folder)?),
    }
}
