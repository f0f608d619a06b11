//! `chess-engine puzzles`.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::coach::Puzzle;
use chess::{Game, Move};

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
    let print_puzzles = |number, first_ply, mut game: Game| {
        let (moves, mut unsolved) = (game.moves().to_vec(), 0);
        let bar = progress_bar(number, moves.len() + 1)?;
        for ply in bar.wrap_iter(0..=moves.len()) {
            game.go_to(ply)?;
            if ply >= unsolved
                && let Some(puzzle) = Puzzle::find(&game, &strength, &limits, tablebase.as_ref())?
            {
                // What is left of a solution, as the game follows it, is no new puzzle.
                let followed = moves[ply..].iter().zip(puzzle.solution()).take_while(|(a, b)| a == b).count();
                unsolved = if followed > 0 { ply + followed + 2 } else { 0 };
                let row = row(&game, &puzzle, followed > 0)?;
                bar.suspend(|| writeln!(io::stdout(), "{row},{number},{}", first_ply + ply))?;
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
        // A null move ends one game, and the next begins after it.
        for (ply, node) in [record.root()].into_iter().chain(record.main_line()).enumerate() {
            if node.next().is_none_or(|next| next.played() == Some(Move::NONE)) {
                let game = record.to_analysis_game(node.id())?;
                print_puzzles(number, ply - game.ply(), game)?;
            }
        }
        Ok(())
    })?;
    Ok(code)
}

fn row(game: &Game, puzzle: &Puzzle, was_found: bool) -> anyhow::Result<String> {
    let solution = puzzle.solution().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let Puzzle { rating, motifs, mate_in, .. } = puzzle;
    let [position, solution, motifs] = [game.position().to_string(), solution, motifs.to_string()].map(text_cell);
    Ok(format!("{position},{solution},{rating},{motifs},{mate_in},{was_found}"))
}

/// A spreadsheet takes a cell that begins with one of these signs for a formula, unless an apostrophe comes first.
fn text_cell(text: String) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
