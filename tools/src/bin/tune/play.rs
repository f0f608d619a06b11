//! The `play` command.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use chess::bot::Hooks;
use chess::{Engine, Limits, Outcome, Side, Strength};
use libchess_tools::journal::Journal;
use libchess_tools::pairing::Pairing;
use libchess_tools::self_play::{MATE, PlayedGame};
use libchess_tools::{openings, workers};

const RANDOM_PLIES: u32 = 6;

#[derive(clap::Args, serde::Serialize)]
pub struct Arguments {
    /// The file of games, which is continued if it exists
    #[serde(skip)]
    output: PathBuf,
    /// Stop when the file holds this many
    #[arg(long, default_value_t = 1000)]
    #[serde(skip)]
    games: u64,
    /// `all`, or a list such as `WJ,CC`, taken in turn
    #[arg(long, default_value = "all")]
    pairings: String,
    /// The positions to search for each move
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Decides the random openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games played at once
    #[arg(long, default_value = "1")]
    #[serde(skip)]
    concurrency: NonZeroUsize,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let pairings = Pairing::list(&arguments.pairings)?;
    let (mut journal, earlier) = Journal::open::<PlayedGame>(&arguments.output, arguments)?;
    let done: HashSet<u64> = earlier.iter().map(|game| game.index).collect();
    let tasks: Vec<u64> = (0..arguments.games).filter(|index| !done.contains(index)).collect();
    let progress = workers::progress_bar(tasks.len() as u64)?;
    let work = |(): &mut (), index| play(arguments, pairings[index as usize % pairings.len()], index);
    workers::run(&tasks, arguments.concurrency, work, |game| {
        progress.inc(1);
        journal.append(&game).map(ControlFlow::Continue)
    })
}

fn play(arguments: &Arguments, pairing: Pairing, index: u64) -> Result<PlayedGame> {
    let mut game = openings::random(pairing.start(), RANDOM_PLIES, &mut openings::rng_for(arguments.seed, index))?;
    let (start, mut engine) = (game.position().to_feen()?, Engine::new(1024)?);
    let (mut moves, mut scores) = (Vec::new(), Vec::new());
    let result = loop {
        match game.outcome() {
            Some(Outcome::Draw) => break 1,
            Some(Outcome::Win(Side::White)) => break 2,
            Some(Outcome::Win(Side::Black)) => break 0,
            None => {}
        }
        let choice = engine.search(&game, &Strength::default(), &Limits::nodes(arguments.nodes), Hooks::default())?;
        moves.push(choice.mv.to_string());
        scores.push(choice.score_cp.clamp((-MATE).into(), MATE.into()) as i16);
        game.play(choice.mv)?;
    };
    Ok(PlayedGame { index, start, moves: moves.join(" "), scores, result })
}
