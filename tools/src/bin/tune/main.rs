//! Fits the classical evaluation to games.

mod data;
mod fit;
mod model;
mod prior;
mod solve;
mod source;
mod start;
mod values;

use clap::Parser;

/// Fits the classical evaluation to games.
#[derive(Parser)]
#[command(name = "tune")]
enum Command {
    /// Fits the values, and writes them as the library's source. With no data, it writes the start values.
    Fit(fit::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Fit(arguments) => fit::run(&arguments),
    }
}
