//! Stores quiet positions from quick games, with the scores that Stockfish gives them.

mod games;
mod player;
mod teacher;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use libchess_tools::labelled::Record;
use libchess_tools::{openings, rated_games};

use games::Games;

/// The teacher is started afresh for each round, which takes a fiftieth of the round's time.
const QUESTIONS_PER_ROUND: u64 = 60_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file of records, which is continued if it exists
    output: PathBuf,
    /// Tables of people's games, from which most of the quick games begin
    #[arg(long, num_args = 1..)]
    people: Vec<PathBuf>,
    /// Stockfish 17.1, whose printed scores are the labels
    #[arg(long)]
    engine: PathBuf,
    /// Stop when the file holds this many
    #[arg(long, default_value_t = 50_000_000)]
    positions: u64,
    /// Give each file a seed of its own
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let mut games = Games::new(rated_games::read(&arguments.people)?)?;
    let name = arguments.output.display();
    let file = File::options().append(true).create(true).open(&arguments.output);
    let mut file = file.with_context(|| format!("cannot open {name}"))?;
    let mut stored = file.metadata()?.len() / size_of::<Record>() as u64;
    file.set_len(stored * size_of::<Record>() as u64)?;
    let progress = ProgressBar::new(arguments.positions);
    while stored < arguments.positions {
        let (mut rng, mut questions) = (openings::rng_for(arguments.seed, stored), Vec::new());
        while (questions.len() as u64) < QUESTIONS_PER_ROUND.min(arguments.positions - stored) {
            games.play(&mut rng, &mut questions)?;
        }
        let records = teacher::label(&arguments.engine, questions)?;
        ensure!(!records.is_empty(), "the engine scored no position");
        file.write_all(bytemuck::cast_slice(&records))?;
        stored += records.len() as u64;
        progress.set_position(stored);
    }
    Ok(())
}
