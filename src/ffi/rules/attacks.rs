//! Checks, attacks and pins.

use std::mem::MaybeUninit;

use crate::ffi::board::squares::square_code;
use crate::ffi::c;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{self, decode, get};

/// Whether the side to move is in check.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_check(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.is_check().into()))
}

/// Whether the side to move is checkmated.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_checkmate(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.is_checkmate().into()))
}

/// Whether the side to move is stalemated.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_stalemate(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.is_stalemate().into()))
}

/// The square of the king or general of `side`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_king_square(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Square>>,
) -> c::Infallible {
    get(position, out, |position| Ok(square_code(Some(position.0.king_square(decode(side)?)))))
}

/// The set of the pieces that give check to the side to move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_checkers(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.checkers().0))
}

/// The set of the pieces of `side` that alone shield its king or general from an enemy slider.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_pinned(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.pinned(decode(side)?).0))
}

/// The set of the pieces of `side` that attack or defend `square`, pinned or not.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_attackers(
    position: Option<&ChessPosition>,
    square: c::Square,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.attackers(support::square(square)?, decode(side)?).0))
}
