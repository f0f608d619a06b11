//! `chess-engine puzzles`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::coach::Puzzle;
use chess::pgn::Record;
use chess::{Move, Position, Review};

use crate::output::report;
use crate::review::{GameArguments, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: GameArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (strength, limits) = arguments.games.limits.read();
    let tablebase = arguments.games.tablebase()?;
    writeln!(io::stdout(), "position,solution,rating,motifs,mate_in,found,game,ply")?;
    let print_puzzles = |number, record: &Record| {
        let mut review = Review::from_record(record, &strength, &limits)?;
        review.set_tablebase(tablebase.as_ref());
        let bar = progress_bar(number, review.length() + 1)?;
        for (ply, node) in bar.wrap_iter([record.root()].into_iter().chain(record.main_line()).enumerate()) {
            review.step_puzzles()?;
            if let Some(puzzle) = &review.puzzles()[ply] {
                let was_found = node.next().and_then(|next| next.played()) == Some(puzzle.solution()[0]);
                bar.suspend(|| writeln!(io::stdout(), "{},{number},{ply}", row(node.position(), puzzle, was_found)))?;
            }
        }
        bar.finish_and_clear();
        anyhow::Ok(())
    };
    let (mut number, mut code) = (0, ExitCode::SUCCESS);
    arguments.games.file.for_each_game(|record| {
        number += 1;
        let Ok(record) = record.inspect_err(|error| report(format_args!("error: {error}"))) else {
            code = ExitCode::FAILURE;
            return Ok(());
        };
        print_puzzles(number, &record)
    })?;
    Ok(code)
}

fn row(position: &Position, puzzle: &Puzzle, was_found: bool) -> String {
    let solution = puzzle.solution().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let Puzzle { rating, motifs, mate_in, .. } = puzzle;
    let [position, solution, motifs] = [position.to_string(), solution, motifs.to_string()].map(text_cell);
    format!("{position},{solution},{rating},{motifs},{mate_in},{was_found}")
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, unless an apostrophe comes first.
fn text_cell(text: String) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
