//! Moves as text: SAN, UCI and others.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{Coded, decode, guard, guard_with, put, read_slice, read_text, required, write_text};
use crate::memory::reserved;
use crate::notation::Notation;
use crate::rules::Position;

/// "g1f3", "a7a8q", "F@e4".
pub const CHESS_NOTATION_UCI: c::Notation = 0;
/// Standard algebraic notation: "Nf3", "a8=Q+", "F@e4".
pub const CHESS_NOTATION_SAN: c::Notation = 1;
/// Portable move notation: "g1-f3", "a7-a8=Q", "F*e4".
pub const CHESS_NOTATION_PMN: c::Notation = 2;
/// Sanki's JSON array: ["g1","f3",null].
pub const CHESS_NOTATION_SANKI_ARRAY: c::Notation = 3;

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
pub const CHESS_MOVE_TEXT_SIZE: c::Capacity = 32;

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
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(parse_or_explain(&required(position)?.0, unsafe { read_text(text) }?)?.into())))
}

/// Reads a move. If it is illegal, the error says why.
fn parse_or_explain(position: &Position, text: &str) -> Result<Move> {
    position.parse_move(text).map_err(|error| {
        let why = match position.meant_move(text) {
            _ if error.kind() != ErrorKind::IllegalMove => None,
            Some(mv) => position.diagnose_move(mv).map(|why| why.to_string()),
            None => position.why_none_is_meant(text),
        };
        let Some(why) = why else { return error };
        Error::new(error.kind(), format!("{error}: {why}")).at(error.offset())
    })
}

/// Copies a legal move's canonical text in a `CHESS_NOTATION_`; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_format_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    notation: c::Notation,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let text = required(position)?.0.format_move(r#move.decode()?, decode(notation)?)?;
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&text, buffer, capacity, length) }
    })
}

/// As `chess_parse_move`, in another language. `letters` are those of the king, queen, rook, bishop and knight, and of
/// the pawn if moves may name it: "KDTLS" for German, "RDTFC" for French, "" for English. If one has two characters,
/// put spaces between them. The five white figurines, U+2654 to U+2658, serve as letters too. Sanki keeps its own
/// letters, unless none of these is ASCII.
/// Fails as `chess_parse_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for letters that are not five or six different
/// capitals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_parse_move_with_letters(
    position: Option<&ChessPosition>,
    text: *const c_char,
    letters: *const c_char,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated texts.
    let read =
        || unsafe { required(position)?.0.parse_move_with_letters(read_text(text)?, &read_text(letters)?.parse()?) };
    guard_with(error, || put(out, || Ok(read()?.into())))
}

/// Copies a legal move's SAN, with `letters` as for `chess_parse_move_with_letters`; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Fails as `chess_format_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_format_move_with_letters(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    letters: *const c_char,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated letters, and `capacity` bytes at `buffer`.
    guard_with(error, || unsafe {
        let text = required(position)?.0.format_move_with_letters(r#move.decode()?, &read_text(letters)?.parse()?)?;
        write_text(&text, buffer, capacity, length)
    })
}

/// Copies the numbered SAN of a line of legal moves, such as "12... Nf6 13. e5", with `letters` as for
/// `chess_parse_move_with_letters`. A move that is all zeros is a null move.
/// Fails as `chess_format_move_with_letters` does, or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_format_line(
    position: Option<&ChessPosition>,
    moves: *const ChessMove,
    count: c::Length,
    letters: *const c_char,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires `count` items at `moves`, terminated letters, and `capacity` bytes at `buffer`.
    guard_with(error, || unsafe {
        let given = read_slice(moves, count)?;
        let mut line = reserved(given.len())?;
        for mv in given {
            line.push(mv.decode()?);
        }
        write_text(&required(position)?.0.format_line(&line, &read_text(letters)?.parse()?)?, buffer, capacity, length)
    })
}

/// Reads UCI text such as "e2e4", "a7a8q" or "F@e4", with no position and so no check of legality. "0000" is no move.
/// Fails with `CHESS_ERR_MOVE_SYNTAX`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_from_uci(
    text: *const c_char,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(unsafe { read_text(text) }?.parse::<Move>()?.into())))
}

/// Copies a move's UCI text; `CHESS_MOVE_TEXT_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_to_uci(
    r#move: ChessMove,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&r#move.decode()?.to_string(), buffer, capacity, length) })
}
