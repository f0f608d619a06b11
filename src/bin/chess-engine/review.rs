//! `chess-engine review`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::pgn::Record;
use chess::{Limits, Move, Review, Strength};
use indicatif::{ProgressBar, ProgressStyle};

use crate::pgn_file::PgnFile;
use crate::player::LimitArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: PgnFile,
    #[command(flatten)]
    limits: LimitArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (strength, limits) = arguments.limits.read();
    let (mut number, mut code) = (0, ExitCode::SUCCESS);
    arguments.games.for_each_game(|game| {
        number += 1;
        match game {
            Ok(mut record) => {
                annotate(&mut record, number, &strength, &limits)?;
                io::stdout().write_all(&record.to_text()?)?;
            }
            Err(error) => {
                code = ExitCode::FAILURE;
                eprintln!("error: {error}");
            }
        }
        Ok(())
    })?;
    Ok(code)
}

fn annotate(record: &mut Record, number: u64, strength: &Strength, limits: &Limits) -> anyhow::Result<()> {
    // A null move ends the part of a record that is a game.
    let last = record.main_line().take_while(|node| node.played() != Some(Move::NONE)).last().unwrap_or(record.root());
    let mut review = Review::new(&record.to_game(last.id())?, strength, limits)?;
    let style = ProgressStyle::with_template("game {msg} {wide_bar} {pos}/{len} moves")?;
    let bar = ProgressBar::new(review.length() as u64).with_style(style).with_message(number.to_string());
    while !review.step()? {
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(review.annotate(record)?)
}
