//! Compares the model, and the opponents that are made from it, with people.

mod endings;
mod gifts;
mod habits;
mod hurry;
mod judge;
mod predictions;
mod ratings;
mod resigning;
mod samples;
mod times;
mod whole_games;

use std::path::PathBuf;

use anyhow::Result;
use chess::Game;
use judge::Judge;
pub use predictions::HEADLINE;

use libchess_tools::rated_games::{self, RatedGame};

/// The first plies say more about what people have learnt by heart than about how they play.
const SKIPPED_PLIES: usize = 10;
/// The lowest rating of each band that play is compared in.
const BANDS: [u32; 4] = [700, 1100, 1500, 1900];
const BAND_WIDTH: u32 = 300;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_enum)]
    what: What,
    /// Tables of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The most games to use, for each band where there are bands
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    most: usize,
    /// Use only blitz games, to which the ratings are fitted
    #[arg(long)]
    blitz: bool,
    /// The UCI engine that judges moves
    #[arg(long, default_value = "stockfish")]
    judge: PathBuf,
    /// The depth of its searches
    #[arg(long, default_value_t = 8)]
    depth: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    /// How often the likeliest move is the one played
    Predictions,
    /// What people and the opponents do in the same positions
    Habits,
    /// People's games beside the opponents' games against themselves
    Games,
    /// How surely a won ending is finished
    Endings,
    /// How often a mate in one or a free queen is taken
    Gifts,
    /// What moves lose, by the time that is left
    Hurry,
    /// How far behind people are when they resign
    Resigning,
    /// The advised times for thought beside people's
    Times,
    /// Games of people and of the opponents, as CSV for `tools/measure/classifier.py`
    Samples,
    /// The rating that is estimated from one game beside the true one
    Ratings,
}

pub fn run(Arguments { what, games, most, blitz, judge, depth }: Arguments) -> Result<()> {
    let mut games = rated_games::read(&games)?;
    games.retain(|rated| !blitz || rated.is_blitz());
    let first = &games[..most.min(games.len())];
    match what {
        What::Predictions => predictions::run(first),
        What::Habits => habits::run(&games, most, &mut Judge::start(&judge, depth)?),
        What::Games => whole_games::run(&games, most, &mut Judge::start(&judge, depth)?),
        What::Endings => endings::run(&games, most),
        What::Gifts => gifts::run(&games, most),
        What::Hurry => hurry::run(&games, most, &mut Judge::start(&judge, depth)?),
        What::Resigning => resigning::run(&games, most),
        What::Times => times::run(first),
        What::Samples => samples::run(&games, most),
        What::Ratings => ratings::run(first),
    }
}

fn is_in(band: u32, rating: u32) -> bool {
    (band..band + BAND_WIDTH).contains(&rating)
}

fn is_counted(rated: &RatedGame, ply: usize) -> bool {
    ply >= SKIPPED_PLIES && !rated.is_hurried(ply)
}

/// Shows the game at each ply that counts, with its move still to be made.
pub fn each_move(rated: &RatedGame, mut visit: impl FnMut(&Game, usize) -> Result<()>) -> Result<()> {
    let mut game = rated.replay()?;
    for ply in (0..game.ply()).filter(|&ply| is_counted(rated, ply)) {
        game.go_to(ply)?;
        visit(&game, ply)?;
    }
    Ok(())
}
