//! `chess-engine predict`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::Notation;
use chess::bot::people::predict_moves;

use crate::input::GameArguments;
use crate::player::ratings;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// The mover's rating, from 100 to 3000 on Lichess's scale
    #[arg(long, default_value_t = 1500, value_parser = ratings())]
    rating: u32,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (game, mut out) = (arguments.game.game()?, io::stdout().lock());
    let predictions = predict_moves(&game, arguments.rating)?;
    anyhow::ensure!(!predictions.is_empty(), "the position has no legal move");
    for prediction in predictions {
        let san = game.position().format_move(prediction.mv, Notation::San)?;
        writeln!(out, "{san:<8}{:>6.2}%", f64::from(prediction.ppm) / 1e4)?;
    }
    Ok(ExitCode::SUCCESS)
}
