//! The error that every layer returns.

use std::borrow::Cow;
use std::collections::TryReserveError;
use std::fmt;

/// The cause of a failure. Each has a `CHESS_ERR_` status in C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A pointer that is required was NULL.
    NullArgument,
    /// A number is outside its range.
    InvalidArgument,
    /// The caller's buffer is too short.
    BufferTooSmall,
    /// The `size` of a struct is one that no release has had.
    StructSize,
    /// An allocation failed.
    OutOfMemory,
    /// The input is past a stated limit.
    LimitExceeded,
    /// The library failed, through no fault of the input.
    Internal,
    /// The handle is in use by a call that has not returned.
    Busy,
    /// The text is not UTF-8.
    InvalidUtf8,
    /// The request has no meaning under these rules, or this notation cannot express the answer.
    Unsupported,
    /// The host asked for the call to end.
    Cancelled,
    /// A FEN or FEEN has too few or too many fields.
    FieldCount,
    /// The piece placement is malformed.
    Board,
    /// The side to move is missing or malformed.
    Side,
    /// The castling rights are malformed or contradict the board.
    Castling,
    /// The castling flags are either stale or Chess960 rights.
    AmbiguousCastling,
    /// The en passant square is malformed or contradicts the board.
    EnPassant,
    /// A move counter is malformed or too large.
    Counter,
    /// A side does not have exactly one king or general.
    Kings,
    /// A pawn, fu or soldier stands on a rank where it cannot be.
    PawnRank,
    /// The side that is not to move is in check.
    OpponentInCheck,
    /// A piece is not of its owner's army.
    ForeignPiece,
    /// A hand is malformed or holds what it cannot.
    Hand,
    /// The styles of a FEEN are malformed or unknown.
    Style,
    /// The text is not a move in any notation.
    MoveSyntax,
    /// The move is not legal in the position.
    IllegalMove,
    /// The text fits more than one legal move.
    AmbiguousMove,
    /// The move promotes, and does not say to what.
    PromotionRequired,
    /// The position has no legal move.
    NoLegalMove,
    /// The game has ended.
    GameOver,
    /// No draw can be claimed now.
    InvalidClaim,
    /// The game has no such ply.
    NoSuchPly,
    /// The PGN is malformed, other than in a move or a position.
    PgnSyntax,
    /// The bytes are not in the encoding that their byte order mark names, or are not text.
    Encoding,
    /// The bytes are not a Polyglot book.
    BookFormat,
    /// There is no such tag, node or book move.
    NotFound,
    /// The text is not a time control.
    TimeControl,
    /// The bytes are not a packed position or packed moves of a known version.
    PackedFormat,
    /// The operations of an EPD record are malformed.
    EpdSyntax,
    /// The text is not a list of openings.
    OpeningList,
    /// An endgame table that the answer needs has not been added.
    MissingTable,
    /// The bytes are not a Syzygy table, or are damaged.
    TableFormat,
    /// A catalogue's text is not Fluent, or does not fit the messages.
    Catalogue,
    /// The text is not a saved rater of a known version, or is damaged.
    RaterFormat,
    /// The record has no finished review.
    NotReviewed,
}

/// A cause, and a message that a person can act on.
///
/// ```
/// use chess::{ErrorKind, Position};
///
/// let error = Position::from_fen("4k3/8/8/8/8/8/8/4K3 x").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Side);
/// assert_eq!(error.offset(), 20);
/// println!("{error}");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    offset: usize,
    message: Cow<'static, str>,
}

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, offset: 0, message: message.into() }
    }

    pub(crate) fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The byte of the text at which the fault begins; 0 if no text was read.
    pub fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::new(ErrorKind::OutOfMemory, "out of memory")
    }
}

/// Quotes a user's text in a message: shortened, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// The error for a word that names no square, side or the like.
pub(crate) fn is_not(text: &str, expected: &str) -> Error {
    Error::new(ErrorKind::InvalidArgument, format!("{} is not {expected}", quoted(text)))
}
