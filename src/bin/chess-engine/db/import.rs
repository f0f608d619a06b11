//! `chess-engine db import`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use chess::notation::PieceLetters;
use chess::pgn::Encoding;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rusqlite::Connection;

use super::file;
use crate::output::report;
use crate::pgn_file::PgnFile;
use crate::sqlite::import::{Counts, Importer, NewGame};

/// An import that is interrupted loses this much work. A commit rewrites much of the digests' index, so it is not cheap.
const COMMIT_INTERVAL: Duration = Duration::from_secs(1);
/// The games between two looks at the clock, and two steps of the progress bar.
const STRIDE: u64 = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// The SQLite file
    #[arg(value_name = "DB")]
    database: PathBuf,
    /// PGN files, or `-` for stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The encoding of any text that is not UTF-8, such as windows-1250 [default: detected]
    #[arg(long)]
    encoding: Option<Encoding>,
    /// The files' letters for king, queen, rook, bishop and knight, such as KDTLS for German
    #[arg(long, default_value_t)]
    letters: PieceLetters,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let files = Vec::from_iter(arguments.files.iter().map(|path| PgnFile::new(path.clone(), arguments.letters)));
    // A misspelt name stops the import before the database is created.
    let lengths = files.iter().map(PgnFile::length).collect::<Result<Vec<_>>>()?;
    let db = file::open_to_write(&arguments.database)?;
    let mut import = Import::begin(&db, arguments.encoding, lengths.into_iter().sum())?;
    let imported = arguments.files.iter().zip(&files).try_for_each(|(path, file)| import.add_file(path, file));
    imported.and_then(|()| import.commit(true)).with_context(|| {
        format!("the import stopped after adding {} games, and adds the rest if it is run again", import.committed)
    })?;

    import.progress.finish_and_clear();
    let (Counts { added, duplicates }, errors) = (import.importer.counts, import.errors);
    writeln!(io::stdout(), "added: {added}\nduplicates: {duplicates}\nerrors: {errors}")?;
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

struct Import<'db> {
    db: &'db Connection,
    importer: Importer<'db>,
    encoding: Option<Encoding>,
    errors: u64,
    committed: u64,
    last_commit: Instant,
    progress: ProgressBar,
}

impl<'db> Import<'db> {
    fn begin(db: &'db Connection, encoding: Option<Encoding>, bytes: Option<u64>) -> Result<Self> {
        let (progress, template) = match bytes {
            Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {bytes}/{total_bytes}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {bytes}"),
        };
        let progress =
            progress.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear);
        let importer = Importer::new(db)?;
        db.execute_batch("BEGIN IMMEDIATE")?;
        Ok(Self { db, importer, encoding, errors: 0, committed: 0, last_commit: Instant::now(), progress })
    }

    fn add_file(&mut self, path: &Path, file: &PgnFile) -> Result<()> {
        let (bytes_before, mut games) = (self.progress.position(), 0);
        file.read_ahead(|game, reader| {
            match NewGame::read(game, reader, self.encoding) {
                Ok(game) => self.importer.add(&game)?,
                Err(error) => {
                    self.errors += 1;
                    self.progress.suspend(|| report(format_args!("error: {}: {error:#}", path.display())));
                }
            }
            if games % STRIDE == 0 {
                self.progress.set_position(bytes_before + reader.offset());
                if self.last_commit.elapsed() >= COMMIT_INTERVAL {
                    self.commit(false)?;
                }
            }
            games += 1;
            Ok(())
        })?;
        if games == 0 {
            self.progress.suspend(|| report(format_args!("warning: {} has no games", path.display())));
        }
        Ok(())
    }

    fn commit(&mut self, is_last: bool) -> Result<()> {
        self.importer.update_index(is_last)?;
        self.db.execute_batch("COMMIT")?;
        self.committed = self.importer.counts.added;
        if !is_last {
            self.db.execute_batch("BEGIN IMMEDIATE")?;
        }
        self.last_commit = Instant::now();
        Ok(())
    }
}
