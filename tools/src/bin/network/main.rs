//! Makes the network: labels positions, and trains on them.

mod label;
mod train;

use clap::Parser;

/// Makes the network that the library embeds. Both commands go on where they were stopped.
#[derive(Parser)]
enum Command {
    /// Play quick games with a UCI engine, and store the positions that it scores
    Label(label::Arguments),
    /// Fit the network to stored positions
    Train(train::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Label(arguments) => label::run(arguments),
        Command::Train(arguments) => train::run(arguments),
    }
}
