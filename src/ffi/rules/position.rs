//! Making and comparing positions.
//!
//! `chess_position_from_fen` reads one from text.

use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::support::{Coded, get, guard, handle, put, required};
use crate::rules::{Position, Rules};

/// A legal position. It never changes.
// cbindgen does not read `cfg_attr`, and so keeps the type opaque.
#[cfg_attr(true, repr(transparent))]
pub struct ChessPosition(pub(crate) Position);

pub(crate) fn position_handle(position: Position) -> *mut ChessPosition {
    handle(ChessPosition(position))
}

/// The start of a standard game.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start(out: Option<&mut MaybeUninit<*mut ChessPosition>>) -> c::Infallible {
    guard(|| put(out, || Ok(position_handle(Position::start()))))
}

/// The Chess960 start position with this number, from 0 to 959; 518 is the standard array.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start_chess960(
    number: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    guard(|| put(out, || Position::start_chess960(number).map(position_handle)))
}

/// A copy of a position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_clone(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position_handle(position.0)))
}

/// The same game with the colours swapped: the ranks are reversed, and each side gets the other's pieces, army, hand,
/// rights and turn.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_flipped(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position_handle(position.0.flipped())))
}

/// The position with its files reversed. Castling is not the same on both wings, so its rights are lost.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_mirrored(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position_handle(position.0.mirrored())))
}

/// Releases a position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_free(position: Option<Box<ChessPosition>>) {
    drop(position);
}

/// Whether two positions are the same in everything, their rules and counters included.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_equals(
    position: Option<&ChessPosition>,
    other: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok((position.0 == required(other)?.0).into()))
}

/// A hash that is equal for positions that count as a repetition of each other. It may change between releases, so do
/// not store it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_key(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bits>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.key()))
}

/// Standard chess.
pub const CHESS_RULES_FIDE: c::Rules = 0;
/// Standard chess with Chess960 castling, which is written as king takes rook.
pub const CHESS_RULES_CHESS960: c::Rules = 1;
/// Any two armies, with Sanki's automatic endings.
pub const CHESS_RULES_SANKI: c::Rules = 2;

impl Coded for Rules {
    const NOUN: &str = "a set of rules";
    const CODES: &[(Self, i32)] =
        &[(Self::Fide, CHESS_RULES_FIDE), (Self::Chess960, CHESS_RULES_CHESS960), (Self::Sanki, CHESS_RULES_SANKI)];
}

/// The `CHESS_RULES_` constant that a position is played under.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_rules(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Rules>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.rules().code()))
}

/// The largest half-move clock or move number. Counters stop there.
pub const CHESS_MAX_COUNTER: c::Number<u32> = 1000000;
const _: () = assert!(CHESS_MAX_COUNTER == crate::rules::MAX_COUNTER);

/// A copy of a position with another half-move clock, and another count of the plies played before it. A FEEN holds
/// neither, so this is how a Sanki game starts from given counters. Outside Sanki, `plies / 2 + 1` becomes the move
/// number.
/// Fails with `CHESS_ERR_COUNTER` if the clock or the move number is above `CHESS_MAX_COUNTER`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_with_counters(
    position: Option<&ChessPosition>,
    halfmove_clock: c::Number<u32>,
    plies: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    get(position, out, |position| position.0.with_counters(halfmove_clock, plies).map(position_handle))
}
