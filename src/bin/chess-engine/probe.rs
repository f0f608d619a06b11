//! `chess-engine probe`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::ErrorKind;

use crate::input::PositionArguments;
use crate::output::report;
use crate::tables;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    /// The folders that hold the .rtbw and .rtbz files, separated as in PATH
    #[arg(long, value_name = "DIR[:DIR...]")]
    tables: String,
    /// List every legal move with its result and distance, the best first
    #[arg(long)]
    moves: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let position = arguments.position.position()?;
    let tables::Opened { tablebase, skipped } = tables::open(&arguments.tables)?;
    for reason in skipped {
        report(format_args!("warning: {reason}"));
    }
    let mut out = io::stdout().lock();
    // Many people keep only the WDL tables, and they still get this line.
    writeln!(out, "wdl: {}", tablebase.wdl(&position)? as i32)?;
    let probe = tablebase.probe(&position)?;
    writeln!(out, "dtz: {}\nresult: {}", probe.dtz, probe.result)?;
    match tablebase.best_move(&position) {
        Err(error) if error.kind() == ErrorKind::NoLegalMove => writeln!(out, "move: none")?,
        best => writeln!(out, "move: {}", best?.mv)?,
    }
    if arguments.moves {
        for ranked in tablebase.rank_moves(&position)? {
            writeln!(out, "{:<5} {:<12} {:>4}", ranked.mv.to_string(), ranked.result, ranked.dtz)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
