//! `chess-engine bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use chess::bot::Hooks;
use chess::{Engine, Game, Limits, Position, Strength};

use crate::player::StrengthArguments;

/// Openings, middle games and endings of chess and Sanki. At the default depth they pass through every rule of the
/// search.
const POSITIONS: &str = include_str!("bench.fen");

#[derive(clap::Args)]
pub struct Arguments {
    /// The plies to search in each position
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    #[command(flatten)]
    strength: StrengthArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut strength = Strength::depth(arguments.depth);
    arguments.strength.apply(&mut strength)?;
    let (mut engine, mut nodes, started) = (Engine::new(strength.hash_kb)?, 0, Instant::now());
    for text in POSITIONS.lines() {
        let game = Game::new(Position::from_text(text)?);
        nodes += engine.search(&game, &strength, &Limits::default(), Hooks::default())?.nodes;
    }
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / started.elapsed().as_secs_f64())?;
    Ok(ExitCode::SUCCESS)
}
