//! Observes every position of people's games, and stores the examples in shards.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chess::Game;
use chess::bot::people::features::Observation;
use fastrand::Rng;
use indicatif::ProgressIterator;

use crate::examples;
use libchess_tools::rated_games::{self, RatedGame};

const GAMES_PER_SHARD: usize = 1000;
/// One position in this many is shown with no history, as one that was set up from a FEN is.
const WITHOUT_HISTORY: u32 = 40;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of shards, of about 80 MB each. Those that are there are kept
    #[arg(long)]
    output: PathBuf,
    /// Tables of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Stop after this many shards
    #[arg(long)]
    shards: Option<usize>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let mut games = rated_games::read(&arguments.games)?;
    Rng::with_seed(1).shuffle(&mut games);
    std::fs::create_dir_all(&arguments.output)?;
    let shards = games.chunks(GAMES_PER_SHARD).take(arguments.shards.unwrap_or(usize::MAX));
    for (index, games) in shards.enumerate().progress() {
        let path = arguments.output.join(format!("{index:04}.examples"));
        if !path.exists() {
            let (mut bytes, mut rng) = (Vec::new(), Rng::with_seed(index as u64));
            games.iter().try_for_each(|game| observe(game, &mut rng, &mut bytes))?;
            libchess_tools::files::replace(&path, &bytes)?;
        }
    }
    Ok(())
}

fn observe(rated: &RatedGame, rng: &mut Rng, bytes: &mut Vec<u8>) -> Result<()> {
    let mut game = rated.replay()?;
    for ply in (0..game.ply()).filter(|&ply| !rated.is_hurried(ply)) {
        game.go_to(ply)?;
        let bare = (rng.u32(..WITHOUT_HISTORY) == 0).then(|| Game::new(*game.position()));
        let observation = Observation::of(bare.as_ref().unwrap_or(&game))?;
        let played = observation.moves.iter().position(|seen| seen.mv == game.undone_moves()[0]);
        if observation.moves.len() > 1 {
            examples::write(&observation, rated.ratings[ply % 2], played.context("the move is not legal")?, bytes);
        }
    }
    Ok(())
}
