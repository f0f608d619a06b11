//! Makes the model of people, and measures it.

mod duel;
mod examples;
mod measure;
mod model;
mod packing;
mod play;
mod prepare;
mod statistics;
mod thinking;
mod train;
mod vectors;

use clap::Parser;

/// Makes and measures the model of people. `prepare` and `train` go on where they were stopped.
#[derive(Parser)]
enum Command {
    /// Turn people's games into the model's inputs
    Prepare(prepare::Arguments),
    /// Fit the model to prepared inputs
    Train(train::Arguments),
    /// Fit the network of thinking times to games with clocks
    Thinking(thinking::Arguments),
    /// Compare the library's model and opponents with people
    Measure(measure::Arguments),
    /// Play one opponent against another
    Duel(duel::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Prepare(arguments) => prepare::run(arguments),
        Command::Train(arguments) => train::run(arguments),
        Command::Thinking(arguments) => thinking::run(arguments),
        Command::Measure(arguments) => measure::run(arguments),
        Command::Duel(arguments) => duel::run(arguments),
    }
}
