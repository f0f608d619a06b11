//! The error that every layer returns.

use std::borrow::Cow;
use std::collections::TryReserveError;
use std::fmt;
use std::ptr::NonNull;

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
pub struct Error {
    // Two words, so that a `Result` travels in registers. With a `Cow` here, every `?` would copy five.
    /// The start of a `&'static str`, or of a `Box<str>` if [`OWNED`] is set.
    message: NonNull<u8>,
    /// From the lowest bits: the kind, [`OWNED`], the message's length, and the offset.
    fields: u64,
}

const OWNED: u64 = 1 << 7;
const LENGTH_SHIFT: u32 = 8;
const OFFSET_SHIFT: u32 = 20;
/// A longer message is cut.
const MAX_LENGTH: usize = (1 << (OFFSET_SHIFT - LENGTH_SHIFT)) - 1;

// SAFETY: the message is owned or static, and never changes.
unsafe impl Send for Error {}
// SAFETY: as above.
unsafe impl Sync for Error {}

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    #[inline(always)]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Cow<'static, str>>) -> Self {
        match message.into() {
            Cow::Borrowed(text) if text.len() <= MAX_LENGTH => Self::of_parts(kind, text.into(), 0),
            message => Self::owning(kind, message),
        }
    }

    #[cold]
    #[inline(never)]
    fn owning(kind: ErrorKind, message: Cow<'_, str>) -> Self {
        let text = Box::<str>::from(&message[..message.floor_char_boundary(MAX_LENGTH)]);
        Self::of_parts(kind, Box::leak(text).into(), OWNED)
    }

    #[inline(always)]
    fn of_parts(kind: ErrorKind, text: NonNull<str>, owned: u64) -> Self {
        let length = (text.as_ptr() as *const [u8]).len() as u64;
        Self { message: text.cast(), fields: kind as u64 | owned | length << LENGTH_SHIFT }
    }

    pub(crate) fn at(mut self, offset: usize) -> Self {
        let offset = (offset as u64).min(u64::MAX >> OFFSET_SHIFT);
        self.fields = (self.fields % (1 << OFFSET_SHIFT)) | (offset << OFFSET_SHIFT);
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        // SAFETY: these bits were an `ErrorKind`.
        unsafe { std::mem::transmute((self.fields % OWNED) as u8) }
    }

    /// The byte of the text at which the fault begins; 0 if no text was read.
    pub fn offset(&self) -> usize {
        (self.fields >> OFFSET_SHIFT) as usize
    }

    fn text(&self) -> *mut str {
        let length = (self.fields >> LENGTH_SHIFT) as usize & MAX_LENGTH;
        std::ptr::slice_from_raw_parts_mut(self.message.as_ptr(), length) as *mut str
    }

    fn message(&self) -> &str {
        // SAFETY: the text lives at least as long as the error.
        unsafe { &*self.text() }
    }
}

impl Drop for Error {
    fn drop(&mut self) {
        if self.fields & OWNED != 0 {
            // SAFETY: `owning` leaked this box.
            drop(unsafe { Box::from_raw(self.text()) });
        }
    }
}

impl Clone for Error {
    fn clone(&self) -> Self {
        match self.fields & OWNED {
            0 => Self { ..*self },
            _ => Self::owning(self.kind(), self.message().into()).at(self.offset()),
        }
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), self.offset(), self.message()) == (other.kind(), other.offset(), other.message())
    }
}

impl Eq for Error {}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Error");
        fields.field("kind", &self.kind()).field("offset", &self.offset()).field("message", &self.message()).finish()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_and_its_clone_keep_the_kind_the_offset_and_the_message() {
        let offset = usize::try_from(5_u64 << 32).unwrap_or(usize::MAX);
        for message in [Cow::Borrowed("static"), Cow::Borrowed(""), "owned: ō".to_owned().into(), String::new().into()]
        {
            let error = Error::new(ErrorKind::Catalogue, message.clone()).at(7).at(offset);
            let clone = error.clone();
            assert_eq!(clone, error);
            drop(error);
            assert_eq!(
                (clone.kind(), clone.offset(), clone.to_string()),
                (ErrorKind::Catalogue, offset, message.into())
            );
        }
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = Error::new(ErrorKind::Board, "ō".repeat(MAX_LENGTH));
        assert_eq!((error.to_string(), error.offset()), ("ō".repeat(MAX_LENGTH / 2), 0));
    }
}
