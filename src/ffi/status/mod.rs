//! Statuses and errors.

mod error;

use std::ffi::{CStr, c_char};

pub(crate) use error::ChessError;

use crate::error::ErrorKind;

/// `CHESS_OK`, or the `CHESS_ERR_` constant of one cause. Later releases may add causes.
pub type ChessStatus = i32;

/// Success.
pub const CHESS_OK: ChessStatus = 0;
/// A pointer that is required was NULL.
pub const CHESS_ERR_NULL_ARGUMENT: ChessStatus = 1;
/// A number is outside its range.
pub const CHESS_ERR_INVALID_ARGUMENT: ChessStatus = 2;
/// The caller's buffer is too short.
pub const CHESS_ERR_BUFFER_TOO_SMALL: ChessStatus = 3;
/// The `size` of a struct is one that no release has had.
pub const CHESS_ERR_STRUCT_SIZE: ChessStatus = 4;
/// An allocation failed.
pub const CHESS_ERR_OUT_OF_MEMORY: ChessStatus = 5;
/// The input is past a stated limit.
pub const CHESS_ERR_LIMIT_EXCEEDED: ChessStatus = 6;
/// The library failed, through no fault of the input.
pub const CHESS_ERR_INTERNAL: ChessStatus = 7;
/// The handle is in use by a call that has not returned.
pub const CHESS_ERR_BUSY: ChessStatus = 8;
/// The text is not UTF-8.
pub const CHESS_ERR_INVALID_UTF8: ChessStatus = 9;
/// The request has no meaning under these rules, or this notation cannot express the answer.
pub const CHESS_ERR_UNSUPPORTED: ChessStatus = 10;
/// The `should_cancel` of the limits ended the call.
pub const CHESS_ERR_CANCELLED: ChessStatus = 11;
/// A FEN or FEEN has too few or too many fields.
pub const CHESS_ERR_FIELD_COUNT: ChessStatus = 20;
/// The piece placement is malformed.
pub const CHESS_ERR_BOARD: ChessStatus = 21;
/// The side to move is missing or malformed.
pub const CHESS_ERR_SIDE: ChessStatus = 22;
/// The castling rights are malformed or contradict the board.
pub const CHESS_ERR_CASTLING: ChessStatus = 23;
/// The castling flags are either stale or Chess960 rights.
pub const CHESS_ERR_AMBIGUOUS_CASTLING: ChessStatus = 24;
/// The en passant square is malformed or contradicts the board.
pub const CHESS_ERR_EN_PASSANT: ChessStatus = 25;
/// A move counter is malformed or too large.
pub const CHESS_ERR_COUNTER: ChessStatus = 26;
/// A side does not have exactly one king or general.
pub const CHESS_ERR_KINGS: ChessStatus = 27;
/// A pawn, fu or soldier stands on a rank where it cannot be.
pub const CHESS_ERR_PAWN_RANK: ChessStatus = 28;
/// The side that is not to move is in check.
pub const CHESS_ERR_OPPONENT_IN_CHECK: ChessStatus = 29;
/// A piece is not of its owner's army.
pub const CHESS_ERR_FOREIGN_PIECE: ChessStatus = 30;
/// A hand is malformed or holds what it cannot.
pub const CHESS_ERR_HAND: ChessStatus = 31;
/// The styles of a FEEN are malformed or unknown.
pub const CHESS_ERR_STYLE: ChessStatus = 32;
/// The text is not a move in any notation.
pub const CHESS_ERR_MOVE_SYNTAX: ChessStatus = 40;
/// The move is not legal in the position.
pub const CHESS_ERR_ILLEGAL_MOVE: ChessStatus = 41;
/// The text fits more than one legal move.
pub const CHESS_ERR_AMBIGUOUS_MOVE: ChessStatus = 42;
/// The move promotes, and does not say to what.
pub const CHESS_ERR_PROMOTION_REQUIRED: ChessStatus = 43;
/// The position has no legal move.
pub const CHESS_ERR_NO_LEGAL_MOVE: ChessStatus = 44;
/// The game has ended.
pub const CHESS_ERR_GAME_OVER: ChessStatus = 50;
/// No draw can be claimed now.
pub const CHESS_ERR_INVALID_CLAIM: ChessStatus = 51;
/// The game has no such ply.
pub const CHESS_ERR_NO_SUCH_PLY: ChessStatus = 52;
/// The text is not a time control.
pub const CHESS_ERR_TIME_CONTROL: ChessStatus = 53;
/// The PGN is malformed, other than in a move or a position.
pub const CHESS_ERR_PGN_SYNTAX: ChessStatus = 60;
/// The bytes are not in the encoding that their byte order mark names, or are not text.
pub const CHESS_ERR_ENCODING: ChessStatus = 61;
/// The bytes are not a Polyglot book.
pub const CHESS_ERR_BOOK_FORMAT: ChessStatus = 62;
/// There is no such tag, node or book move.
pub const CHESS_ERR_NOT_FOUND: ChessStatus = 63;
/// The bytes are not a packed position or packed moves of a known version.
pub const CHESS_ERR_PACKED_FORMAT: ChessStatus = 64;
/// The operations of an EPD record are malformed.
pub const CHESS_ERR_EPD_SYNTAX: ChessStatus = 65;
/// The text is not a list of openings.
pub const CHESS_ERR_OPENING_LIST: ChessStatus = 66;
/// An endgame table that the answer needs has not been added.
pub const CHESS_ERR_MISSING_TABLE: ChessStatus = 70;
/// The bytes are not a Syzygy table, or are damaged.
pub const CHESS_ERR_TABLE_FORMAT: ChessStatus = 71;
/// A catalogue's text is not Fluent, or does not fit the messages.
pub const CHESS_ERR_CATALOGUE: ChessStatus = 80;
/// The text is not a saved rater of a known version, or is damaged.
pub const CHESS_ERR_RATER_FORMAT: ChessStatus = 90;
/// The record has no finished review.
pub const CHESS_ERR_NOT_REVIEWED: ChessStatus = 91;

macro_rules! statuses {
    ($($kind:ident => $status:ident,)*) => {
        pub(super) fn status_of(kind: ErrorKind) -> ChessStatus {
            match kind {
                $(ErrorKind::$kind => $status,)*
            }
        }

        fn name_of(status: ChessStatus) -> &'static CStr {
            match status {
                CHESS_OK => c"CHESS_OK",
                $($status => const { terminated(concat!(stringify!($status), "\0")) },)*
                _ => c"unknown",
            }
        }
    };
}

statuses! {
    NullArgument => CHESS_ERR_NULL_ARGUMENT,
    InvalidArgument => CHESS_ERR_INVALID_ARGUMENT,
    BufferTooSmall => CHESS_ERR_BUFFER_TOO_SMALL,
    StructSize => CHESS_ERR_STRUCT_SIZE,
    OutOfMemory => CHESS_ERR_OUT_OF_MEMORY,
    LimitExceeded => CHESS_ERR_LIMIT_EXCEEDED,
    Internal => CHESS_ERR_INTERNAL,
    Busy => CHESS_ERR_BUSY,
    InvalidUtf8 => CHESS_ERR_INVALID_UTF8,
    Unsupported => CHESS_ERR_UNSUPPORTED,
    Cancelled => CHESS_ERR_CANCELLED,
    FieldCount => CHESS_ERR_FIELD_COUNT,
    Board => CHESS_ERR_BOARD,
    Side => CHESS_ERR_SIDE,
    Castling => CHESS_ERR_CASTLING,
    AmbiguousCastling => CHESS_ERR_AMBIGUOUS_CASTLING,
    EnPassant => CHESS_ERR_EN_PASSANT,
    Counter => CHESS_ERR_COUNTER,
    Kings => CHESS_ERR_KINGS,
    PawnRank => CHESS_ERR_PAWN_RANK,
    OpponentInCheck => CHESS_ERR_OPPONENT_IN_CHECK,
    ForeignPiece => CHESS_ERR_FOREIGN_PIECE,
    Hand => CHESS_ERR_HAND,
    Style => CHESS_ERR_STYLE,
    MoveSyntax => CHESS_ERR_MOVE_SYNTAX,
    IllegalMove => CHESS_ERR_ILLEGAL_MOVE,
    AmbiguousMove => CHESS_ERR_AMBIGUOUS_MOVE,
    PromotionRequired => CHESS_ERR_PROMOTION_REQUIRED,
    NoLegalMove => CHESS_ERR_NO_LEGAL_MOVE,
    GameOver => CHESS_ERR_GAME_OVER,
    InvalidClaim => CHESS_ERR_INVALID_CLAIM,
    NoSuchPly => CHESS_ERR_NO_SUCH_PLY,
    PgnSyntax => CHESS_ERR_PGN_SYNTAX,
    Encoding => CHESS_ERR_ENCODING,
    BookFormat => CHESS_ERR_BOOK_FORMAT,
    NotFound => CHESS_ERR_NOT_FOUND,
    TimeControl => CHESS_ERR_TIME_CONTROL,
    PackedFormat => CHESS_ERR_PACKED_FORMAT,
    EpdSyntax => CHESS_ERR_EPD_SYNTAX,
    OpeningList => CHESS_ERR_OPENING_LIST,
    MissingTable => CHESS_ERR_MISSING_TABLE,
    TableFormat => CHESS_ERR_TABLE_FORMAT,
    Catalogue => CHESS_ERR_CATALOGUE,
    RaterFormat => CHESS_ERR_RATER_FORMAT,
    NotReviewed => CHESS_ERR_NOT_REVIEWED,
}

const fn terminated(name: &str) -> &CStr {
    match CStr::from_bytes_with_nul(name.as_bytes()) {
        Ok(name) => name,
        Err(_) => panic!("a name ends in its only NUL"),
    }
}

/// The name of a status's constant, such as "CHESS_ERR_ILLEGAL_MOVE", or "unknown". No release changes a name.
#[unsafe(no_mangle)]
pub extern "C" fn chess_status_name(status: ChessStatus) -> *const c_char {
    name_of(status).as_ptr()
}
