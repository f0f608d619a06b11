//! `chess-engine book`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use chess::records::{BookBuilder, BookOptions, Weighting};
use chess::{Book, Notation, Position, Side};
use clap::{ArgGroup, ValueEnum};

use crate::output::{FileKind, is_broken_pipe, is_stdout, replace_file, report};
use crate::pgn_file::PgnFile;

/// The bytes of an entry in a Polyglot book.
const ENTRY_LENGTH: usize = 16;
const BOOK: FileKind = FileKind { name: "a Polyglot book", recognises: Book::resembles };

#[derive(clap::Args)]
#[command(group = ArgGroup::new("goal").args(["output", "explore"]).required(true).multiple(true))]
pub struct Arguments {
    /// PGN files, or `-` for stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the book to this file, in the place of any book that is there
    #[arg(short, long, value_name = "BOOK")]
    output: Option<PathBuf>,
    /// Print the moves that were played in this FEN, FEEN or `startpos`, with their results for the mover
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, value_parser = Position::from_text)]
    explore: Option<Position>,
    /// Count only this many plies of each game; 0 means all
    #[arg(long, value_name = "N", default_value_t = BookOptions::default().max_plies)]
    max_plies: u32,
    /// Leave a move out of the book if fewer games had it
    #[arg(long, value_name = "N", default_value_t = BookOptions::default().min_games)]
    min_games: u32,
    /// Count only this side's moves
    #[arg(long, ignore_case = true)]
    side: Option<Mover>,
    /// Count the variations of finished games too; those of a record with no result always count
    #[arg(long)]
    variations: bool,
    /// What a move's weight stands for
    #[arg(long, default_value = "score", ignore_case = true)]
    weighting: Weight,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mover {
    White,
    Black,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Weight {
    /// 2 for each win, and 1 for each draw or game with no result
    Score,
    /// 1 for each game
    Games,
}

impl Arguments {
    fn options(&self) -> BookOptions {
        let mut options = BookOptions::default();
        (options.max_plies, options.min_games, options.variations) = (self.max_plies, self.min_games, self.variations);
        options.side = self.side.map(|mover| if mover == Mover::White { Side::White } else { Side::Black });
        options.weighting = if self.weighting == Weight::Games { Weighting::Games } else { Weighting::Score };
        options
    }
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    if let Some(output) = arguments.output.as_ref().and_then(|output| output.canonicalize().ok()) {
        let is_input = arguments.files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == output));
        ensure!(!is_input, "{} is one of the PGN files: give the book another name", output.display());
    }
    let (mut builder, mut counted, mut skipped) = (BookBuilder::new(arguments.options()), 0u64, 0u64);
    for file in &arguments.files {
        PgnFile::from(file.clone()).for_each_game(|game| {
            match game {
                Ok(record) => {
                    builder.add_record(&record)?;
                    counted += 1;
                }
                Err(error) => {
                    report(format_args!("warning: {}: {error}", file.display()));
                    skipped += 1;
                }
            }
            Ok(())
        })?;
    }
    ensure!(counted > 0, "no game could be read");
    let mut summary = format!("games: {counted}\nskipped: {skipped}\n");
    let is_piped = arguments.output.as_deref().is_some_and(is_stdout);
    if let Some(output) = &arguments.output {
        let bytes = builder.to_bytes()?;
        ensure!(!bytes.is_empty(), "the book would be empty: no move of chess passes --min-games and --side");
        replace_file(output, &bytes, &BOOK).with_context(|| format!("cannot write {}", output.display()))?;
        summary += &format!("entries: {}\n", bytes.len() / ENTRY_LENGTH);
    }
    // Text must not get into the book.
    let mut out: Box<dyn Write> = if is_piped { Box::new(io::stderr()) } else { Box::new(io::stdout().lock()) };
    match out.write_all(summary.as_bytes()).map_err(anyhow::Error::from) {
        // The book is what was asked for, and it is written.
        Err(error) if is_broken_pipe(&error) && arguments.explore.is_none() => return Ok(ExitCode::SUCCESS),
        written => written?,
    }
    if let Some(position) = &arguments.explore {
        print_counts(&builder, position, &mut out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print_counts(builder: &BookBuilder, position: &Position, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{:<8}{:>9}{:>9}{:>9}{:>9}", "move", "games", "wins", "draws", "losses")?;
    for counts in builder.counts(position) {
        let san = position.format_move(counts.mv, Notation::San)?;
        writeln!(out, "{san:<8}{:>9}{:>9}{:>9}{:>9}", counts.games, counts.wins, counts.draws, counts.losses)?;
    }
    Ok(())
}
