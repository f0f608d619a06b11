//! `chess-engine show`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::notation::DiagramStyle;
use chess::{Game, Rules, Side};

use crate::input::GameArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// Draw the pieces as figurines
    #[arg(long)]
    unicode: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    draw(&arguments.game.game()?, if arguments.unicode { DiagramStyle::Unicode } else { DiagramStyle::Ascii })?;
    Ok(ExitCode::SUCCESS)
}

pub fn draw(game: &Game, style: DiagramStyle) -> anyhow::Result<()> {
    let position = game.position();
    let (notation, text) =
        if position.rules() == Rules::Sanki { ("feen", position.to_feen()?) } else { ("fen", position.to_fen()?) };
    // Only chess against chess has a Polyglot key.
    let key = position.polyglot_key().unwrap_or_else(|_| position.key());
    let mut out = io::stdout().lock();
    write!(out, "{}", position.to_diagram(style, Side::White))?;
    writeln!(out, "{notation}: {text}")?;
    writeln!(out, "status: {}", game.status().name())?;
    writeln!(out, "key: {key:016x}")?;
    Ok(())
}
