//! `chess-engine db`.

mod file;
mod filters;
mod import;
mod queries;
mod reading;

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
    let outcome = match command {
        Command::Import(arguments) => import::run(arguments),
        Command::Search(arguments) => queries::search(arguments),
        Command::Export(arguments) => queries::export(arguments),
        Command::Explore(arguments) => queries::explore(arguments).map(|()| ExitCode::SUCCESS),
    };
    outcome.map_err(without_sqlite_code)
}

/// rusqlite gives SQLite's code as the cause of its message, which would say the same thing twice.
fn without_sqlite_code(error: anyhow::Error) -> anyhow::Error {
    if !error.root_cause().is::<rusqlite::ffi::Error>() {
        return error;
    }
    let causes = Vec::from_iter(error.chain().map(ToString::to_string));
    anyhow::Error::msg(causes[..causes.len() - 1].join(": "))
}
