//! Makes the networks: labels positions, and trains on them.

mod label;
mod sanki;
mod train;

use clap::Parser;

/// Makes the networks that the library embeds. `label` and `train` go on where they were stopped.
#[derive(Parser)]
enum Command {
    /// Play quick games with a UCI engine, and store the positions that it scores
    Label(label::Arguments),
    /// Fit the chess network to stored positions
    Train(train::Arguments),
    /// Fit Sanki's network to games of self-play
    Sanki(sanki::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Label(arguments) => label::run(arguments),
        Command::Train(arguments) => train::run(arguments),
        Command::Sanki(arguments) => sanki::run(&arguments),
    }
}
