//! `chess-engine report`.

use std::collections::hash_map::{Entry, HashMap};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use chess::coach::messages::Argument;
use chess::coach::{Catalogue, Learner, Report};
use chess::pgn::{self, Record};
use chess::{ErrorKind, Move, Review, Side};
use indicatif::{ProgressBar, ProgressStyle};

use crate::messages::LanguageArguments;
use crate::output::{self, FileKind};
use crate::own_games::{self, OwnGame};
use crate::pgn_file::PgnFile;
use crate::player::ratings;
use crate::review::{GameArguments, open_for_notes};

const PGN: FileKind = FileKind {
    name: "a PGN file",
    recognises: |start| pgn::read(start).flatten().any(|record| record.tag("White").is_some()),
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    games: GameArguments,
    /// The player's name in the White and Black tags, in any case and order, or a surname that no other player has
    #[arg(long, value_name = "NAME")]
    player: String,
    /// The player's rating on Lichess's scale [default: from the tags of Lichess games, or else from the moves]
    #[arg(long, value_parser = ratings())]
    rating: Option<u32>,
    #[command(flatten)]
    language: LanguageArguments,
    /// Write all of FILE here with the new reviews, so that the next report need not make them. It may be FILE itself
    #[arg(long, short, value_name = "PGN")]
    output: Option<PathBuf>,
}

/// The new reviews, by the player's side and the game's moves.
type Reviews = HashMap<(Side, Vec<Move>), Review>;

fn key(record: &Record, side: Side) -> (Side, Vec<Move>) {
    (side, record.main_line().filter_map(|node| node.played()).collect())
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let (file, catalogue) = (&arguments.games.file, arguments.language.catalogue()?);
    if let Some(path) = &arguments.output {
        ensure!(path != Path::new("-"), "--output needs a file, since the report goes to stdout");
        ensure!(file.length()?.is_some(), "--output needs a FILE that can be read twice, and not a pipe");
        check_output(path).with_context(|| cannot_write(path))?;
    }
    let (player, mut games) = own_games::read(file, &arguments.player)?;
    let rating = arguments.rating.map_or_else(|| own_games::rating(&games), Ok)?;
    let (mut report, mut unreviewed) = (Report::new(rating)?, Vec::new());
    for game in &mut games {
        match report.add_record(&game.record, game.side, game.number) {
            Err(error) if error.kind() == ErrorKind::NotReviewed => unreviewed.push(game),
            added => added?,
        }
    }
    if arguments.output.is_none() && !unreviewed.is_empty() {
        output::report(format_args!("note: games to review: {}. To keep the reviews, give --output", unreviewed.len()));
    }
    let reviews = review_all(&arguments.games, &unreviewed, rating, &catalogue)?;
    let mut failed = 0;
    for OwnGame { number, side, record } in unreviewed {
        let added =
            reviews[&key(record, *side)].annotate(record).and_then(|()| report.add_record(record, *side, *number));
        if let Err(error) = added {
            failed += 1;
            output::report(format_args!("warning: game {number}: {error}. It is left out"));
        }
    }
    own_games::note_left_out("repeated games", games.len() - failed - counted_games(&report));
    // Neither failure may cost the user the other's result.
    let saved = arguments.output.as_ref().map_or(Ok(()), |path| save(file, &player, &reviews, &catalogue, path));
    saved.and(print(&report, &games, &catalogue)).map(|()| ExitCode::SUCCESS)
}

fn counted_games(report: &Report) -> usize {
    match report.messages().first().and_then(|scope| scope.argument("games")) {
        Some(&Argument::Number(games)) => games as usize,
        _ => 0,
    }
}

/// A review that was broken off goes on where it was.
fn review_all(settings: &GameArguments, games: &[&mut OwnGame], rating: u32, catalogue: &Catalogue) -> Result<Reviews> {
    let ((strength, limits), tablebase) = (settings.limits.read(), settings.tablebase()?);
    let style = ProgressStyle::with_template("reviewing {wide_bar} {pos}/{len} games, {eta} left")?;
    let (bar, mut reviews) = (ProgressBar::new(games.len() as u64).with_style(style), Reviews::new());
    bar.tick();
    for game in bar.wrap_iter(games.iter()) {
        let Entry::Vacant(place) = reviews.entry(key(&game.record, game.side)) else { continue };
        let review = place.insert(Review::from_record(&game.record, &strength, &limits)?);
        review.set_tablebase(tablebase.as_ref());
        review.set_catalogue(catalogue);
        review.set_learner(Learner { side: Some(game.side), rating });
        while !review.step().with_context(|| format!("game {}", game.number))? {}
    }
    bar.finish_and_clear();
    Ok(reviews)
}

/// The file is read anew, so what the user added to it while the reviews ran is kept.
fn save(file: &PgnFile, player: &str, reviews: &Reviews, catalogue: &Catalogue, path: &Path) -> Result<()> {
    let annotated = |mut record: Record| {
        let side = own_games::side_of(&record, player)?;
        reviews.get(&key(&record, side))?.annotate(&mut record).and_then(|()| record.to_text()).ok()
    };
    let (input, mut text) = (open_for_notes(file, catalogue)?, Vec::new());
    let has_crlf = input.has_crlf();
    file.rewrite(input, &mut text, |record| Ok(record.ok().and_then(annotated)))?;
    if has_crlf {
        let lines = text.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
        text = Vec::from_iter(lines).join(&b"\r\n"[..]);
    }
    output::replace_file(path, &text, &PGN).with_context(|| cannot_write(path))
}

/// The reviews may take minutes, so a fault is better found before them.
fn check_output(path: &Path) -> Result<()> {
    output::check_replaceable(path, &PGN)?;
    ensure!(std::path::absolute(path)?.parent().is_some_and(Path::is_dir), "its folder does not exist");
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn print(report: &Report, games: &[OwnGame], catalogue: &Catalogue) -> Result<()> {
    let (mut output, mut exercises) = (io::stdout().lock(), report.exercises().into_iter());
    for message in report.messages() {
        let (id, text) = (message.id(), catalogue.text(&[message], None));
        match id {
            "report-scope" => writeln!(output, "{text}")?,
            "report-heading" => writeln!(output, "\n{text}")?,
            "report-position" => {
                let exercise = exercises.next().context("a position has no exercise")?;
                let game = games.iter().find(|game| game.number == exercise.game).context("an exercise has no game")?;
                let before = game.record.main_line().nth(exercise.ply).and_then(|node| node.parent());
                writeln!(output, "    {text}\n      {}", before.context("an exercise has no position")?.position())?;
            }
            _ => writeln!(output, "  {text}")?,
        }
    }
    Ok(())
}
