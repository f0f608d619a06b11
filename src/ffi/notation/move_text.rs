//! Moves as text, in a position.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{Coded, decode, guard, guard_with, put, read_text, required, write_text};
use crate::notation::Notation;

/// "g1f3", "a7a8q", "F@e4".
pub const CHESS_NOTATION_UCI: i32 = 0;
/// Standard algebraic notation: "Nf3", "a8=Q+", "F@e4".
pub const CHESS_NOTATION_SAN: i32 = 1;
/// Portable move notation: "g1-f3", "a7-a8=Q", "F*e4".
pub const CHESS_NOTATION_PMN: i32 = 2;
/// Sanki's JSON array: ["g1","f3",null].
pub const CHESS_NOTATION_SANKI_ARRAY: i32 = 3;

impl Coded for Notation {
    const NOUN: &str = "a notation";
    const CODES: &[(Self, i32)] = &[
        (Self::Uci, CHESS_NOTATION_UCI),
        (Self::San, CHESS_NOTATION_SAN),
        (Self::Pmn, CHESS_NOTATION_PMN),
        (Self::SankiArray, CHESS_NOTATION_SANKI_ARRAY),
    ];
}

/// Reads a legal move in any notation, as people type it: "Nf3", "g1f3", "Ng1-f3!?", "0-0". It never guesses.
/// Any thread may call it. Fails with `CHESS_ERR_MOVE_SYNTAX`, `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_AMBIGUOUS_MOVE`
/// if the text fits two moves, or `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_parse_move(
    position: Option<&ChessPosition>,
    text: *const c_char,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(required(position)?.0.parse_move(unsafe { read_text(text) }?)?.into())))
}

/// Copies a legal move's canonical text in a `CHESS_NOTATION_` to the caller's buffer; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Any thread may call it. Fails as `chess_make_move` does, with `CHESS_ERR_INVALID_ARGUMENT` for an unknown notation,
/// or with `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_format_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    notation: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    guard(|| {
        let text = required(position)?.0.format_move(r#move.decode()?, decode(notation)?)?;
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&text, buffer, capacity, length) }
    })
}
