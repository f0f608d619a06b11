//! Observes every position of people's games, and stores the examples in shards.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chess::bot::people::features::{MATE, Observation, UNRATED};
use chess::bot::people::thinking::Glance;
use chess::{Game, Move, Position};
use fastrand::Rng;
use indicatif::ProgressIterator;

use crate::examples::{self, Rarity};
use crate::measure::each_move;
use libchess_tools::rated_games::{self, RatedGame};

const GAMES_PER_SHARD: usize = 1000;
/// One position in this many is shown with no history, as one that was set up from a FEN is.
const WITHOUT_HISTORY: u32 = 40;
const DECISIVE_CP: i32 = 400;
/// A move that the built-in model gives less than this is stored only now and then.
const ALWAYS_STORED_PPM: f32 = 40_000.0;
/// Most games share their first plies, so a third as many of those positions are stored.
const COMMON_PLIES: usize = 8;
/// A mate in these plies is the first thing that a player tries, but is rare, so each is stored several times.
const EARLY_PLIES: usize = 12;
const EARLY_MATE_COPIES: usize = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of shards, of about 40 MB each. Those that are there are kept
    #[arg(long)]
    output: PathBuf,
    /// Tables of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Stop after this many shards
    #[arg(long)]
    shards: Option<usize>,
    /// The percentage of each game's positions to store
    #[arg(long, default_value_t = 100)]
    percent: u32,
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
            for game in games {
                match index {
                    0 => store_for_measuring(game, &mut bytes)?,
                    _ => store_for_training(game, arguments.percent, &mut rng, &mut bytes)?,
                }
            }
            libchess_tools::files::replace(&path, &bytes)?;
        }
    }
    Ok(())
}

/// Stores the positions that `measure predictions` counts, with all their moves.
fn store_for_measuring(rated: &RatedGame, bytes: &mut Vec<u8>) -> Result<()> {
    each_move(rated, |game, ply| {
        let observation = Observation::of(game)?;
        let moves = Vec::from_iter(observation.moves.iter().map(|seen| (seen.inputs, Rarity::of(1.0))));
        let played = observation.moves.iter().position(|seen| seen.mv == game.undone_moves()[0]);
        examples::write(&observation.board, &moves, rated.ratings[ply % 2], played.context("an illegal move")?, bytes);
        Ok(())
    })
}

fn store_for_training(rated: &RatedGame, percent: u32, rng: &mut Rng, bytes: &mut Vec<u8>) -> Result<()> {
    let mut game = rated.replay()?;
    for ply in (0..game.ply()).filter(|&ply| !rated.is_hurried(ply)) {
        game.go_to(ply)?;
        let (position, rating) = (game.position(), rated.ratings[ply % 2]);
        let is_early_mate = ply < EARLY_PLIES && has_mate_in_one(position);
        if !is_early_mate && rng.u32(..if ply < COMMON_PLIES { 300 } else { 100 }) >= percent {
            continue;
        }
        let bare = (rng.u32(..WITHOUT_HISTORY) == 0).then(|| Game::new(*position));
        let mut glance = Glance::of(bare.as_ref().unwrap_or(&game), rating)?;
        if !(rated.had_to_go_on(ply) && may_end_soon(&glance.observation)) {
            glance.observation.board.extend((!rated.has_own_ratings).then_some(UNRATED));
            for _ in 0..if is_early_mate { EARLY_MATE_COPIES } else { 1 } {
                store_some_moves(&glance, game.undone_moves()[0], rating, rng, bytes)?;
            }
        }
    }
    Ok(())
}

fn store_some_moves(glance: &Glance, played: Move, rating: u32, rng: &mut Rng, bytes: &mut Vec<u8>) -> Result<()> {
    let (mut moves, mut index) = (Vec::new(), None);
    for (seen, &ppm) in glance.observation.moves.iter().zip(&glance.chances) {
        let rarity = Rarity::of(ppm as f32 / ALWAYS_STORED_PPM);
        if seen.mv == played {
            index = Some(moves.len());
        }
        if seen.mv == played || rng.f32() < (-rarity.nats()).exp() {
            moves.push((seen.inputs, rarity));
        }
    }
    // With one move there is nothing to learn.
    if moves.len() > 1 {
        examples::write(&glance.observation.board, &moves, rating, index.context("an illegal move")?, bytes);
    }
    Ok(())
}

fn has_mate_in_one(position: &Position) -> bool {
    position.legal_moves().iter().any(|&mv| position.play(mv).is_ok_and(|after| after.is_checkmate()))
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
