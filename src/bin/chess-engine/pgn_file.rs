//! The games of a PGN file, one at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result};
use chess::notation::PieceLetters;
use chess::pgn::{ReadMode, Reader, Record};

#[derive(clap::Args)]
pub struct PgnFile {
    /// A PGN file, or `-` for stdin
    file: PathBuf,
    /// The file's letters for king, queen, rook, bishop and knight, such as KDTLS for German
    #[arg(long, default_value_t)]
    letters: PieceLetters,
}

impl From<PathBuf> for PgnFile {
    fn from(file: PathBuf) -> Self {
        Self { file, letters: PieceLetters::ENGLISH }
    }
}

impl PgnFile {
    /// Calls `visit` with each game, or with the reason why it cannot be read.
    pub fn for_each_game(&self, mut visit: impl FnMut(chess::Result<Record>) -> Result<()>) -> Result<()> {
        self.read(ReadMode::All, |game, _| visit(game))
    }

    /// As [`Self::for_each_game`], in any mode. `visit` also gets the reader, which has the game's main line.
    pub fn read(
        &self,
        mode: ReadMode,
        mut visit: impl FnMut(chess::Result<Record>, &Reader) -> Result<()>,
    ) -> Result<()> {
        let cannot_read = || format!("cannot read {}", self.file.display());
        let mut input: Box<dyn Read> = match self.file.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(File::open(&self.file).with_context(cannot_read)?),
        };
        let (mut reader, mut chunk) = (Reader::new(), vec![0; 1 << 16]);
        reader.set_mode(mode);
        reader.set_letters(&self.letters);
        loop {
            let length = input.read(&mut chunk).with_context(cannot_read)?;
            if length == 0 { reader.finish() } else { reader.feed(&chunk[..length]) }?;
            while let Some(game) = reader.next_game() {
                visit(game, &reader)?;
            }
            if length == 0 {
                return Ok(());
            }
        }
    }
}
