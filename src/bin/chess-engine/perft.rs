//! `chess-engine perft`.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::input::PositionArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    start: PositionArguments,
    /// The number of plies
    depth: u32,
    /// List the count of each move first
    #[arg(long)]
    divide: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let position = arguments.start.position()?;
    let count = if arguments.divide { divide(&position, arguments.depth)? } else { position.perft(arguments.depth)? };
    writeln!(io::stdout(), "{count}")?;
    Ok(ExitCode::SUCCESS)
}

/// Prints each move's count, and returns their sum.
pub fn divide(position: &chess::Position, depth: u32) -> anyhow::Result<u64> {
    let mut total = 0;
    for (mv, count) in position.perft_divide(depth)? {
        writeln!(io::stdout(), "{mv}: {count}")?;
        total += count;
    }
    Ok(total)
}
