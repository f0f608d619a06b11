//! Reading an import's files on a thread of its own, which takes about half of the work.

use std::panic::resume_unwind;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use chess::pgn::Encoding;
use indicatif::ProgressBar;

use crate::output::report;
use crate::pgn_file::PgnFile;
use crate::sqlite::new_game::NewGame;

// A batch ends at either limit.
const BATCH_GAMES: usize = 512;
const BATCH_BYTES: u64 = 1 << 19;
/// Enough for the reader to go on while a block is indexed.
const WAITING_BATCHES: usize = 32;

pub struct Reading {
    pub batches: Receiver<Vec<NewGame>>,
    thread: JoinHandle<Result<u64>>,
}

impl Reading {
    /// The thread reports each bad game, and moves the progress bar.
    pub fn begin(files: Vec<PgnFile>, encoding: Option<Encoding>, progress: ProgressBar) -> Result<Self> {
        let (sender, batches) = sync_channel(WAITING_BATCHES);
        let read = move || files.iter().map(|file| read(file, encoding, &progress, &sender)).sum();
        Ok(Self { batches, thread: thread::Builder::new().spawn(read)? })
    }

    /// After the last batch: the number of bad games, or why a file could not be read to its end.
    pub fn end(self) -> Result<u64> {
        self.thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

fn read(
    file: &PgnFile,
    encoding: Option<Encoding>,
    progress: &ProgressBar,
    sender: &SyncSender<Vec<NewGame>>,
) -> Result<u64> {
    let (mut batch, mut batch_start, mut has_games, mut errors) = (Vec::new(), 0, false, 0);
    file.read_ahead(|game, reader| {
        has_games = true;
        match NewGame::read(game, reader, encoding) {
            Ok(game) => batch.push(game),
            Err(error) => {
                errors += 1;
                progress.suspend(|| report(format_args!("error: {file}: {error:#}")));
            }
        }
        let bytes = reader.offset().saturating_sub(batch_start);
        if batch.len() >= BATCH_GAMES || bytes >= BATCH_BYTES {
            // A batch of very long games takes several places in the queue, so that the queue's memory is bounded.
            for _ in 0..(bytes / BATCH_BYTES).max(1) {
                sender.send(std::mem::take(&mut batch))?;
            }
            progress.inc(bytes);
            batch_start += bytes;
        }
        Ok(())
    })?;
    sender.send(batch)?;
    progress.inc(file.length().ok().flatten().map_or(0, |length| length.saturating_sub(batch_start)));
    if !has_games {
        progress.suspend(|| report(format_args!("warning: {file} has no games")));
    }
    Ok(errors)
}
