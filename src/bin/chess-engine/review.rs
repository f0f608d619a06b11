//! `chess-engine review`, and what `puzzles` shares with it.

use std::io::{self, Write};
use std::process::ExitCode;

use chess::endgames::Tablebase;
use chess::pgn::Record;
use chess::{Game, Move, Review};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::report;
use crate::pgn_file::PgnFile;
use crate::player::LimitArguments;
use crate::tables;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: GameArguments,
}

/// The games to look at, and how long each search may take.
#[derive(clap::Args)]
pub struct GameArguments {
    #[command(flatten)]
    file: PgnFile,
    #[command(flatten)]
    pub limits: LimitArguments,
    /// Folders of Syzygy tables, separated as in PATH
    #[arg(long, value_name = "DIR[:DIR...]")]
    tables: Option<String>,
}

impl GameArguments {
    pub fn tablebase(&self) -> anyhow::Result<Option<Tablebase>> {
        let Some(folders) = &self.tables else { return Ok(None) };
        let opened = tables::open(folders)?;
        opened.skipped.iter().for_each(|message| report(format_args!("warning: {message}")));
        Ok(Some(opened.tablebase))
    }

    /// Calls `visit` with the number, the record and the main line of each game, and reports those that cannot be read.
    pub fn for_each(&self, mut visit: impl FnMut(u64, Record, Game) -> anyhow::Result<()>) -> anyhow::Result<ExitCode> {
        let (mut number, mut code) = (0, ExitCode::SUCCESS);
        self.file.for_each_game(|record| {
            number += 1;
            match record {
                Ok(record) => {
                    // A null move ends the part of a record that is a game.
                    let last = record.main_line().take_while(|node| node.played() != Some(Move::NONE)).last();
                    let game = record.to_game(last.unwrap_or(record.root()).id())?;
                    visit(number, record, game)?;
                }
                Err(error) => {
                    code = ExitCode::FAILURE;
                    report(format_args!("error: {error}"));
                }
            }
            Ok(())
        })?;
        Ok(code)
    }
}

pub fn progress_bar(game: u64, moves: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("game {msg} {wide_bar} {pos}/{len} moves")?;
    Ok(ProgressBar::new(moves as u64).with_style(style).with_message(game.to_string()))
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (strength, limits) = arguments.games.limits.read();
    let tablebase = arguments.games.tablebase()?;
    arguments.games.for_each(|number, mut record, game| {
        let mut review = Review::new(&game, &strength, &limits)?;
        review.set_tablebase(tablebase.as_ref());
        let bar = progress_bar(number, review.length())?;
        while !review.step()? {
            bar.inc(1);
        }
        bar.finish_and_clear();
        review.annotate(&mut record)?;
        add_story(&mut record, &review.story())?;
        Ok(io::stdout().write_all(&record.to_text()?)?)
    })
}

/// Tells the story before the first move, after whatever the record says there.
fn add_story(record: &mut Record, story: &str) -> chess::Result<()> {
    let (root, known) = (record.root().id(), record.root().text());
    if known.ends_with(story.as_bytes()) {
        return Ok(());
    }
    record.set_text(root, [&known[..], b" ", story.as_bytes()].concat().trim_ascii())
}
