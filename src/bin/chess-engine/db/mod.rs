//! `chess-engine db`.

mod file;
mod filters;
mod import;
mod queries;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add the games of PGN files to a database, which is created if need be
    Import(import::Arguments),
    /// Print as PGN the games that reached a position and pass the filters
    Search(queries::Search),
    /// Print every game as PGN, in the order of import
    Export(queries::Export),
    /// Print the moves that were played in a position, with their games, results and mean rating
    Explore(queries::Explore),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Import(arguments) => return import::run(arguments),
        Command::Search(arguments) => queries::search(arguments)?,
        Command::Export(arguments) => queries::export(arguments)?,
        Command::Explore(arguments) => queries::explore(arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}
