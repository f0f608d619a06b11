//! The `chess-engine` program: a thin client of the library.

// `println!` and `eprintln!` panic when the reader has left.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bench;
mod book;
mod choose;
mod db;
mod input;
mod messages;
mod names;
mod output;
mod own_games;
mod perft;
mod pgn;
mod pgn_file;
mod player;
mod predict;
mod probe;
mod puzzles;
mod report;
mod review;
mod seeds;
mod sei;
mod show;
mod sqlite;
mod tables;
mod uci;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a shell gives a program that SIGPIPE ended.
const BROKEN_PIPE: u8 = 141;

/// A chess and Sanki engine. With no command it speaks UCI on stdin and stdout.
#[derive(Parser)]
#[command(name = "chess-engine", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Speak SEI, the protocol of Sanki hosts, on stdin and stdout
    Sei,
    /// Draw a position, and print its FEN or FEEN, status and key
    Show(show::Arguments),
    /// Count the move sequences of a given length
    Perft(perft::Arguments),
    /// Search a position, and print the move, its score and its line
    Choose(choose::Arguments),
    /// Print the final position of each game in a PGN file
    Pgn(pgn::Arguments),
    /// Judge every move in a PGN file, and print its games with annotations
    Review(review::Arguments),
    /// Report on one player's games in a PGN file, and say what to train next
    Report(report::Arguments),
    /// Print every message of the coach, with its arguments and examples
    Messages(messages::Arguments),
    /// Print the moves that people of a rating would play, with their chances
    Predict(predict::Arguments),
    /// Find puzzles in the games of a PGN file
    Puzzles(puzzles::Arguments),
    /// Build a Polyglot book from PGN files
    Book(book::Arguments),
    /// Keep games in an SQLite file, and search them
    #[command(subcommand)]
    Db(db::Command),
    /// Look a position up in Syzygy tables
    Probe(probe::Arguments),
    /// Print the node count that identifies the search, and its speed
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => uci::run(io::stdin().lock()),
        Some(Command::Sei) => sei::run(io::stdin().lock()),
        Some(Command::Show(arguments)) => show::run(arguments),
        Some(Command::Perft(arguments)) => perft::run(arguments),
        Some(Command::Choose(arguments)) => choose::run(arguments),
        Some(Command::Pgn(arguments)) => pgn::run(arguments),
        Some(Command::Review(arguments)) => review::run(arguments),
        Some(Command::Report(arguments)) => report::run(arguments),
        Some(Command::Messages(arguments)) => messages::run(arguments),
        Some(Command::Predict(arguments)) => predict::run(arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(arguments),
        Some(Command::Book(arguments)) => book::run(arguments),
        Some(Command::Db(command)) => db::run(command),
        Some(Command::Probe(arguments)) => probe::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` may leave before the output ends. That needs no message, but is no success.
        if output::is_broken_pipe(&error) {
            return ExitCode::from(BROKEN_PIPE);
        }
        output::report(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}
