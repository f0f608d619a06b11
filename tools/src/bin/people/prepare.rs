//! Observes every position of people's games, and stores the examples in shards.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chess::Game;
use chess::bot::people::features::{MATE, Observation};
use fastrand::Rng;
use indicatif::ProgressIterator;

use crate::examples;
use libchess_tools::rated_games::{self, RatedGame};

const GAMES_PER_SHARD: usize = 1000;
/// One position in this many is shown with no history, as one that was set up from a FEN is.
const WITHOUT_HISTORY: u32 = 40;
const DECISIVE_CP: i32 = 400;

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
        if observation.moves.len() > 1 && !(rated.had_to_go_on(ply) && may_end_soon(&observation)) {
            examples::write(&observation, rated.ratings[ply % 2], played.context("the move is not legal")?, bytes);
        }
    }
    Ok(())
}

/// Whether a move mates or allows a mate, or a side is so far ahead that the other may resign. A table that has no short
/// games shows such a position early in a game only if the game went on, which would teach the model to miss the mate.
fn may_end_soon(observation: &Observation) -> bool {
    observation.best_score().abs() >= DECISIVE_CP || observation.moves.iter().any(|seen| seen.score == -MATE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_decisive_position_may_end_soon() {
        let lines = [("e4 e5", false), ("f3 e5", true), ("f3 e5 g4", true), ("e4 e5 Nf3 Qh4", true), ("e4 d5", false)];
        for (moves, expected) in lines {
            let mut game = Game::default();
            moves.split(' ').for_each(|text| _ = game.play_text(text).unwrap());
            assert_eq!(may_end_soon(&Observation::of(&game).unwrap()), expected, "{moves}");
        }
    }
}
