//! Moves as text: SAN, UCI and others.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::board::Move;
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

/// A buffer of this size holds any move in any notation.
pub const CHESS_MOVE_TEXT_SIZE: usize = 32;

/// Reads a legal move in any notation, as people type it: "Nf3", "g1f3", "Ng1-f3!?", "0-0". It never guesses.
/// Fails with `CHESS_ERR_MOVE_SYNTAX`, `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_AMBIGUOUS_MOVE` if the text fits two moves,
/// `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing, or `CHESS_ERR_LIMIT_EXCEEDED` for a Sanki array
/// that is too long.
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

/// Copies a legal move's canonical text in a `CHESS_NOTATION_`; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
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

/// Reads UCI text such as "e2e4", "a7a8q" or "F@e4", with no position and so no check of legality. "0000" is no move.
/// Fails with `CHESS_ERR_MOVE_SYNTAX`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_from_uci(
    text: *const c_char,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(unsafe { read_text(text) }?.parse::<Move>()?.into())))
}

/// Copies a move's UCI text; `CHESS_MOVE_TEXT_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_to_uci(
    r#move: ChessMove,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&r#move.decode()?.to_string(), buffer, capacity, length) })
}
