//! `chess-engine pgn`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;
use chess::Rules;
use chess::pgn::ReadMode;

use crate::pgn_file::PgnFile;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: PgnFile,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (mut out, mut code) = (BufWriter::new(io::stdout().lock()), ExitCode::SUCCESS);
    arguments.games.read(ReadMode::MainLine, |game, reader| {
        match game {
            Ok(_) => {
                let last = reader.position().context("the game has no position")?;
                writeln!(out, "{}", if last.rules() == Rules::Sanki { last.to_feen()? } else { last.to_fen()? })?;
            }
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
