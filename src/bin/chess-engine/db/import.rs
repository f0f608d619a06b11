//! `chess-engine db import`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use chess::notation::PieceLetters;
use chess::pgn::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use rusqlite::Connection;

use super::file;
use super::reading::Reading;
use crate::pgn_file::PgnFile;
use crate::sqlite::import::{Counts, Importer};

/// An import that is interrupted loses this much work. A commit rewrites much of the digests' index, so it is not cheap.
const COMMIT_INTERVAL: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Arguments {
    /// The SQLite file
    #[arg(value_name = "DB")]
    database: PathBuf,
    /// PGN files, or `-` for stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The encoding of every game, such as windows-1250 [default: detected]
    #[arg(long)]
    encoding: Option<Encoding>,
    /// The files' letters for king, queen, rook, bishop and knight, such as KDTLS for German
    #[arg(long, default_value_t)]
    letters: PieceLetters,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let files = Vec::from_iter(arguments.files.into_iter().map(|path| PgnFile::new(path, arguments.letters)));
    // A wrong name stops the import before the database is created.
    files.iter().try_for_each(PgnFile::require_text)?;
    let lengths = files.iter().map(PgnFile::length).collect::<Result<Vec<_>>>()?;
    let db = file::open_to_write(&arguments.database)?;
    let (progress, mut importer) = (progress_bar(lengths.into_iter().sum())?, Importer::new(&db)?);
    let (reading, mut committed) = (Reading::begin(files, arguments.encoding, progress.clone())?, 0);
    let stored = store(&db, &mut importer, reading, &mut committed);
    progress.finish_and_clear();
    let errors = stored.with_context(|| {
        format!("the import stopped after adding {committed} games, and adds the rest if it is run again")
    })?;

    let Counts { added, duplicates } = importer.counts;
    writeln!(io::stdout(), "added: {added}\nduplicates: {duplicates}\nerrors: {errors}")?;
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn progress_bar(bytes: Option<u64>) -> Result<ProgressBar> {
    let (bar, template) = match bytes {
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes}"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}

/// It gives the number of bad games.
fn store(db: &Connection, importer: &mut Importer, reading: Reading, committed: &mut u64) -> Result<u64> {
    db.execute_batch("BEGIN IMMEDIATE")?;
    let mut last_commit = Instant::now();
    for batch in &reading.batches {
        batch.iter().try_for_each(|game| importer.add(game))?;
        importer.update_index(false)?;
        if last_commit.elapsed() >= COMMIT_INTERVAL {
            db.execute_batch("COMMIT")?;
            (*committed, last_commit) = (importer.counts.added, Instant::now());
            db.execute_batch("BEGIN IMMEDIATE")?;
        }
    }
    importer.update_index(true)?;
    db.execute_batch("COMMIT")?;
    *committed = importer.counts.added;
    reading.end()
}
