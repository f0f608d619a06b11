//! Refusing what the reader would make a game of: a file that is no text, and the half game at the end of a cut one.

use anyhow::{Result, bail, ensure};
use chess::pgn::{Reader, Record};

/// How much of a file's start tells what it is.
pub const SAMPLE_BYTES: usize = 1024;

/// How gzip, zstd, parallel zstd, bzip2, xz, zip, 7z and rar files begin.
const COMPRESSED: [&[u8]; 8] =
    [b"\x1F\x8B", b"\x28\xB5\x2F\xFD", b"P*M\x18", b"BZh", b"\xFD7zXZ", b"PK\x03\x04", b"7z\xBC\xAF", b"Rar!\x1A"];

pub fn require_text(start: &[u8]) -> Result<()> {
    let sample = match &start[..start.len().min(SAMPLE_BYTES)] {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => return Ok(()),
        [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            bail!("it seems to be UTF-16 with no byte order mark: save it as UTF-8")
        }
        // A crash may leave NULs after whole games.
        sample => &sample[..sample.iter().rposition(|&byte| byte != 0).map_or(sample.len(), |last| last + 1)],
    };
    ensure!(!COMPRESSED.iter().any(|magic| sample.starts_with(magic)), "it is compressed: unpack it first");
    ensure!(!sample.starts_with(b"SQLite format 3"), "it is an SQLite database, not PGN");
    // One random byte in nine is a control character. A stray one in a text costs only its game.
    let controls = sample.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    ensure!(controls <= 1 + sample.len() / 20, "it is binary data, not PGN");
    Ok(())
}

/// The game that a reader has just given, unless the file seems to have been cut in it.
pub fn require_whole(game: chess::Result<Record>, reader: &Reader) -> Result<Record> {
    let (record, number, line) = (game?, reader.game_number(), reader.line());
    ensure!(!reader.is_cut_off(), "game {number}, line {line}: the game is cut off in the middle of a tag");
    // A game that is still going on may well be saved with no result.
    ensure!(
        !reader.is_unfinished() || record.tag("Result") == Some(b"*"),
        "game {number}, line {line}: the game is cut off, since the file ends before its result. If it is whole, put the \
         result or * after its moves"
    );
    Ok(record)
}
