//! What a reader has been asked to do.

use crate::notation::PieceLetters;
use crate::records::pgn::Encoding;

/// How much of each game a [`Reader`](crate::pgn::Reader) gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadMode {
    /// The whole record.
    #[default]
    All,
    /// A record with the tags alone. Every move is checked, and the reader keeps those of the main line.
    MainLine,
    /// A record with the tags alone. The moves are passed over, so their faults are not seen.
    Tags,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub mode: ReadMode,
    pub keeps_readable: bool,
    /// There are none for English.
    pub letters: Option<PieceLetters>,
    /// What those letters are in, where they are not UTF-8.
    pub code_page: Option<Encoding>,
}
