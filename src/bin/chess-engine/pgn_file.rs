//! The games of a PGN file, one at a time.

use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chess::notation::PieceLetters;
use chess::pgn::{Encoding, LOOK_AHEAD, ReadMode, Reader, Record};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::sqlite::text::{SAMPLE_BYTES, require_text};

const CHUNK: usize = 1 << 16;

/// A file that is open to be rewritten.
pub struct Input {
    start: Vec<u8>,
    rest: Box<dyn Read>,
    /// The encoding that it seems to be in.
    pub encoding: Encoding,
    /// Whether it is to be written in UTF-8, and not in that.
    pub converts: bool,
}

impl Input {
    /// Whether its first line ends as on Windows.
    pub fn has_crlf(&self) -> bool {
        self.start.split_inclusive(|&byte| byte == b'\n').next().is_some_and(|line| line.ends_with(b"\r\n"))
    }
}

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
        Self::new(file, PieceLetters::ENGLISH)
    }
}

impl fmt::Display for PgnFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.display().fmt(f)
    }
}

impl PgnFile {
    pub fn new(file: PathBuf, letters: PieceLetters) -> Self {
        Self { file, letters }
    }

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
        let (mut input, mut reader, mut chunk) = (self.open()?, self.reader(), vec![0; CHUNK]);
        reader.set_mode(mode);
        loop {
            let length = self.feed(&mut input, &mut chunk, &mut reader)?;
            while let Some(game) = reader.next_game() {
                visit(game, &reader)?;
            }
            if length == 0 {
                return Ok(());
            }
        }
    }

    /// As [`Self::read`] for whole games, which may be far behind what has been read. So their encoding is told from
    /// many of the games after them too.
    pub fn read_ahead(&self, mut visit: impl FnMut(chess::Result<Record>, &Reader) -> Result<()>) -> Result<()> {
        let (mut input, mut reader, mut chunk) = (self.open()?, self.reader(), Vec::new());
        loop {
            let is_first = chunk.is_empty();
            chunk.clear();
            input.by_ref().take(LOOK_AHEAD as u64).read_to_end(&mut chunk).with_context(|| self.cannot_read())?;
            if is_first {
                require_text(&chunk).with_context(|| self.cannot_read())?;
            }
            reader.feed(&chunk)?;
            let is_last = chunk.len() < LOOK_AHEAD;
            if is_last {
                reader.finish()?;
            }
            while let Some(game) = reader.next_game() {
                visit(game, &reader)?;
            }
            if is_last {
                return Ok(());
            }
        }
    }

    /// The length of the file, unless it is a stream. It fails if the file cannot be read.
    pub fn length(&self) -> Result<Option<u64>> {
        if self.file == Path::new("-") {
            return Ok(None);
        }
        let metadata = self.file.metadata().with_context(|| self.cannot_read())?;
        ensure!(!metadata.is_dir(), "{}: it is a folder", self.cannot_read());
        // A pipe may be opened only once.
        metadata.is_file().then(|| self.open().map(|_| metadata.len())).transpose()
    }

    /// Fails now if [`Self::read_ahead`] would find that it is no text. A named pipe cannot be looked into, and passes.
    pub fn require_text(&self) -> Result<()> {
        let mut start = Vec::new();
        let peeked = match self.length()? {
            Some(_) => self.open()?.take(SAMPLE_BYTES as u64).read_to_end(&mut start).map(drop),
            None if self.file == Path::new("-") => io::stdin().lock().fill_buf().map(|bytes| start.extend(bytes)),
            None => Ok(()),
        };
        peeked.map_err(Into::into).and_then(|()| require_text(&start)).with_context(|| self.cannot_read())
    }

    pub fn open_to_rewrite(&self) -> Result<Input> {
        // The library writes UTF-16 as UTF-8, and the copies must match.
        let mut rest = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.open()?);
        let mut start = Vec::new();
        rest.by_ref().take(LOOK_AHEAD as u64).read_to_end(&mut start).with_context(|| self.cannot_read())?;
        let encoding = self.reader_of(&start)?.encoding();
        Ok(Input { start, rest: Box::new(rest), encoding, converts: false })
    }

    /// The games that can be read in the part of a file that its encoding is told from.
    pub fn first_games(&self, input: &Input) -> Result<impl Iterator<Item = Record>> {
        let mut reader = self.reader_of(&input.start)?;
        reader.finish()?;
        Ok(std::iter::from_fn(move || reader.next_game()).flatten())
    }

    /// Copies the file to `output`, with the text that `rewrite` gives in place of each game. A game that it gives none
    /// for is copied as it stands, and so is any text between games.
    pub fn rewrite(
        &self,
        Input { start, rest: mut input, encoding, converts }: Input,
        output: &mut impl Write,
        mut rewrite: impl FnMut(chess::Result<Record>) -> Result<Option<Vec<u8>>>,
    ) -> Result<()> {
        let (mut reader, mut chunk) = (self.reader_of(&start)?, vec![0; CHUNK]);
        let copy = |text: &[u8], output: &mut dyn Write| match text.trim_ascii() {
            [] => Ok(()),
            text if converts && str::from_utf8(text).is_err() => write!(output, "{}\n\n", encoding.decode(text)),
            text => output.write_all(&[text, b"\n\n"].concat()),
        };
        // The text from `offset` on, which is yet to be written. Only the next game shows where it ends.
        let (mut text, mut offset) = (VecDeque::from(start), 0);
        let mut take_until = |text: &mut VecDeque<u8>, end: u64| {
            let length = usize::try_from(end - std::mem::replace(&mut offset, end))?;
            anyhow::Ok(text.drain(..length).collect::<Vec<u8>>())
        };
        loop {
            let length = self.feed(&mut input, &mut chunk, &mut reader)?;
            text.extend(&chunk[..length]);
            while let Some(game) = reader.next_game() {
                copy(&take_until(&mut text, reader.offset())?, output)?;
                let game =
                    game.and_then(|mut record| converts.then(|| record.convert_to_utf8()).transpose().map(|_| record));
                if let Some(rewritten) = rewrite(game)? {
                    take_until(&mut text, reader.end_offset())?;
                    output.write_all(&rewritten)?;
                }
            }
            if length == 0 {
                return Ok(copy(text.make_contiguous(), output)?);
            }
        }
    }

    fn open(&self) -> Result<Box<dyn Read>> {
        Ok(match self.file.to_str() {
            Some("-") => Box::new(io::stdin().lock()),
            _ => Box::new(File::open(&self.file).with_context(|| self.cannot_read())?),
        })
    }

    fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        reader.set_letters(&self.letters);
        reader
    }

    fn reader_of(&self, start: &[u8]) -> Result<Reader> {
        let mut reader = self.reader();
        reader.feed(start)?;
        Ok(reader)
    }

    /// Gives the reader the next chunk, and returns its length, which is 0 at the end.
    fn feed(&self, input: &mut impl Read, chunk: &mut [u8], reader: &mut Reader) -> Result<usize> {
        let length = input.read(chunk).with_context(|| self.cannot_read())?;
        if length == 0 { reader.finish() } else { reader.feed(&chunk[..length]) }?;
        Ok(length)
    }

    fn cannot_read(&self) -> String {
        format!("cannot read {self}")
    }
}
