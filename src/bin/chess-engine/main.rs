//! The `chess-engine` program: a thin client of the library.

mod input;
mod perft;
mod pgn;
mod sei;
mod show;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A chess and Sanki engine. With no command it speaks UCI on stdin and stdout.
#[derive(Parser)]
#[command(name = "chess-engine", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak SEI, the protocol of Sanki hosts, on stdin and stdout
    Sei,
    /// Draw a position, and print its FEN or FEEN, status and key
    Show(show::Arguments),
    /// Count the move sequences of a given length
    Perft(perft::Arguments),
    /// Print the final position of each game in a PGN file
    Pgn(pgn::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Sei => sei::run(),
        Command::Show(arguments) => show::run(arguments),
        Command::Perft(arguments) => perft::run(arguments),
        Command::Pgn(arguments) => pgn::run(arguments),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` may leave before the output ends.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
