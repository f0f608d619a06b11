//! The games of a PGN file, one at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use chess::pgn::{Reader, Record};

#[derive(clap::Args)]
pub struct PgnFile {
    /// A PGN file, or `-` for stdin
    file: PathBuf,
}

impl PgnFile {
    /// Calls `visit` with each game, or with the reason why it cannot be read.
    pub fn for_each_game(&self, mut visit: impl FnMut(chess::Result<Record>) -> Result<()>) -> Result<()> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let mut input: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(File::open(&self.file).with_context(cannot_read)?),
        };
        let (mut reader, mut chunk) = (Reader::new(), vec![0; 1 << 16]);
        loop {
            let length = input.read(&mut chunk).with_context(cannot_read)?;
            if length == 0 { reader.finish() } else { reader.feed(&chunk[..length]) }?;
            std::iter::from_fn(|| reader.next_game()).try_for_each(&mut visit)?;
            if length == 0 {
                return Ok(());
            }
        }
    }
}
