//! `chess-engine pgn`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use chess::Rules;

use crate::pgn_file::PgnFile;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: PgnFile,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (mut out, mut code) = (BufWriter::new(io::stdout().lock()), ExitCode::SUCCESS);
    arguments.games.for_each_game(|game| {
        match game.as_ref().map(|record| record.last().position()) {
            Ok(last) if last.rules() == Rules::Sanki => writeln!(out, "{}", last.to_feen()?)?,
            Ok(last) => writeln!(out, "{}", last.to_fen()?)?,
            Err(error) => {
                code = ExitCode::FAILURE;
                writeln!(out, "error: {error}")?;
            }
        }
        Ok(())
    })?;
    out.flush()?;
    Ok(code)
}
