//! Fits the classical evaluation and the search to games.

mod chances;
mod data;
mod fit;
mod model;
mod play;
mod prior;
mod search;
mod solve;
mod source;
mod spsa;
mod start;
mod values;

use clap::Parser;

/// Fits the classical evaluation and the search to games.
#[derive(Parser)]
#[command(name = "tune")]
enum Command {
    /// Plays the engine against itself, and stores the games.
    Play(play::Arguments),
    /// Fits the curve from scores to results, and prints it.
    Chances(chances::Arguments),
    /// Fits the values, and writes them as the library's source. With no data, it writes the start values.
    Fit(fit::Arguments),
    /// Tunes the constants of the search by games. It needs a build with `--cfg tuning`.
    Search(search::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play(arguments) => play::run(&arguments),
        Command::Chances(arguments) => chances::run(&arguments),
        Command::Fit(arguments) => fit::run(&arguments),
        Command::Search(arguments) => search::run(&arguments),
    }
}
