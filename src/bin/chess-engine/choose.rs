//! `chess-engine choose`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::Choice;

use crate::input::GameArguments;
use crate::player::{LimitArguments, StrengthArguments};
use crate::seeds;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    limits: LimitArguments,
    /// Look for a mate in at most this many moves
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    mate: Option<u32>,
    #[command(flatten)]
    strength: StrengthArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (mut strength, mut limits) = arguments.limits.read();
    arguments.strength.apply(&mut strength)?;
    let drawn = (arguments.strength.seed.is_none() && seeds::is_wanted(&strength)).then(seeds::draw);
    strength.seed = drawn.unwrap_or(strength.seed);
    limits.mate = arguments.mate.unwrap_or(0);
    let choice = chess::choose(&arguments.game.game()?, &strength, &limits)?;
    let mut out = io::stdout().lock();
    writeln!(out, "move: {}\nscore: {}", choice.mv, score(&choice))?;
    writeln!(out, "depth: {}\nnodes: {}\npv: {}", choice.depth, choice.nodes, pv(&choice))?;
    if let Some(seed) = drawn {
        writeln!(out, "seed: {seed}")?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn score(choice: &Choice) -> String {
    if choice.mate_in == 0 { format!("cp {}", choice.score_cp) } else { format!("mate {}", choice.mate_in) }
}

pub fn pv(choice: &Choice) -> String {
    choice.pv().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
