//! `chess-engine review`, and what `puzzles` and `report` share with it.

use std::io;
use std::process::ExitCode;

use anyhow::Context;
use chess::coach::{Catalogue, Learner};
use chess::endgames::Tablebase;
use chess::pgn::{Encoding, Record};
use chess::records::Openings;
use chess::{Move, Review, Side};
use indicatif::{ProgressBar, ProgressStyle};

use crate::messages::LanguageArguments;
use crate::output::report;
use crate::pgn_file::{Input, PgnFile};
use crate::player::LimitArguments;
use crate::tables;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: GameArguments,
    #[command(flatten)]
    language: LanguageArguments,
    /// The side to call "you": white or black
    #[arg(long, value_name = "SIDE")]
    learner: Option<Side>,
    /// The learner's rating, which decides what is worth saying
    #[arg(long, value_name = "RATING", default_value_t = Learner::default().rating)]
    learner_rating: u32,
}

/// The games to look at, and how long each search may take.
#[derive(clap::Args)]
pub struct GameArguments {
    #[command(flatten)]
    pub file: PgnFile,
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
}

pub fn progress_bar(game: u64, moves: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("game {msg} {wide_bar} {pos}/{len} moves")?;
    Ok(ProgressBar::new(moves as u64).with_style(style).with_message(game.to_string()))
}

/// Whether the file's encoding can hold the coach's words and the names of the games' openings. This is settled before
/// the first game is written, so that the whole file has one encoding.
fn has_every_letter(file: &PgnFile, input: &Input, catalogue: &Catalogue) -> anyhow::Result<bool> {
    let fits = |text: &str| input.encoding.encode(text).is_ok_and(|bytes| bytes.is_some());
    let opening_fits = |record: Record| {
        let before_null_move = record.main_line().take_while(|node| node.played() != Some(Move::NONE)).last();
        let game = before_null_move.and_then(|node| record.to_game(node.id()).ok());
        game.and_then(|game| Openings::built_in().of_game(&game)).is_none_or(|opening| fits(opening.name))
    };
    Ok(input.encoding == Encoding::UTF_8 || catalogue.lines().all(fits) && file.first_games(input)?.all(opening_fits))
}

/// Opens a file to be rewritten with notes in a catalogue's words.
pub fn open_for_notes(file: &PgnFile, catalogue: &Catalogue) -> anyhow::Result<Input> {
    let mut input = file.open_to_rewrite()?;
    if !has_every_letter(file, &input, catalogue)? {
        report(format_args!("note: {} lacks letters that the review needs, so the output is UTF-8", input.encoding));
        input.converts = true;
    }
    Ok(input)
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let (strength, limits) = arguments.games.limits.read();
    let tablebase = arguments.games.tablebase()?;
    let catalogue = arguments.language.catalogue()?;
    let input = open_for_notes(&arguments.games.file, &catalogue)?;
    let annotated = |number, mut record: Record| {
        record.remove_review()?;
        let mut review = Review::from_record(&record, &strength, &limits)?;
        review.set_tablebase(tablebase.as_ref());
        review.set_catalogue(&catalogue);
        review.set_learner(Learner { side: arguments.learner, rating: arguments.learner_rating });
        let bar = progress_bar(number, review.length())?;
        while !review.step()? {
            bar.inc(1);
        }
        bar.finish_and_clear();
        review.annotate(&mut record)?;
        anyhow::Ok(record.to_text()?)
    };
    let (mut number, mut code) = (0, ExitCode::SUCCESS);
    arguments.games.file.rewrite(input, &mut io::stdout(), |record| {
        number += 1;
        let text =
            record.map_err(anyhow::Error::new).and_then(|it| annotated(number, it).context(format!("game {number}")));
        if let Err(error) = &text {
            code = ExitCode::FAILURE;
            report(format_args!("error: {error:#}. It is copied with no review"));
        }
        Ok(text.ok())
    })?;
    Ok(code)
}
