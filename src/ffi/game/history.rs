//! Undo, redo and the history.

use std::fmt;
use std::mem::MaybeUninit;

use super::ChessGame;
use crate::board::{Move, Piece, Side};
use crate::error::Result;
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::support::{decode, get, guard, required, write_formatted, write_list};

/// Takes back the last move. It can be redone until a move is played or an ending is declared in its place.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` at the start.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_undo(game: Option<&mut ChessGame>) -> c::Fallible {
    guard(|| required(game)?.0.undo().map(drop))
}

/// Plays the move that was undone last.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_redo(game: Option<&mut ChessGame>) -> c::Fallible {
    guard(|| required(game)?.0.redo().map(drop))
}

/// Undoes or redoes moves until `ply` of them are played; 0 is the start. Going to the current ply does nothing.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past the last undone move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_go_to(game: Option<&mut ChessGame>, ply: c::Number<usize>) -> c::Fallible {
    guard(|| required(game)?.0.go_to(ply))
}

/// How many moves lead from the game's start to its current position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_ply(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Infallible {
    get(game, out, |game| Ok(game.0.ply()))
}

/// A copy of the position after `ply` moves, undone ones included; 0 is the start. The game stays where it is.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past the last undone move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_position_at(
    game: Option<&ChessGame>,
    ply: c::Number<usize>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    get(game, out, |game| Ok(position_handle(*game.0.position_at(ply)?)))
}

/// # Safety
/// `buffer` is NULL or has room for `capacity` moves.
pub(super) unsafe fn write_moves(
    moves: &[Move],
    buffer: *mut ChessMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { write_list(moves.iter().map(|&mv| mv.into()), buffer, capacity, count) }
}

/// Copies the moves from the start to the current position; `chess_game_ply` is their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_moves(
    game: Option<&ChessGame>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_moves(required(game)?.0.moves(), moves, capacity, count) })
}

/// Copies the moves from the start to the current position as text in a `CHESS_NOTATION_`, such as "e4", "e5" and "Nf3".
/// In the buffer there is a space between any two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_history(
    game: Option<&ChessGame>,
    notation: c::Notation,
    buffer: *mut c::Words,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let (game, notation) = (&required(game)?.0, decode(notation)?);
        let words = fmt::from_fn(|f| {
            game.moves().iter().enumerate().try_for_each(|(ply, &mv)| {
                let text = game.position_at(ply).and_then(|position| position.format_move(mv, notation));
                write!(f, "{}{}", if ply == 0 { "" } else { " " }, text.map_err(|_| fmt::Error)?)
            })
        });
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_formatted(&words, buffer, capacity, length) }
    })
}

/// Copies the moves that can be redone, the next one first; `CHESS_MAX_GAME_PLIES` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_undone_moves(
    game: Option<&ChessGame>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_moves(required(game)?.0.undone_moves(), moves, capacity, count) })
}

/// Copies the pieces that `side` has captured between the start and the current position, in order and as they stood.
/// 64 suffices unless both armies are ogi, and `chess_game_ply` always does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_captured_by(
    game: Option<&ChessGame>,
    side: c::Side,
    pieces: *mut ChessPiece,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let (game, side) = (&required(game)?.0, decode::<Side>(side)?);
        // Counting first spares a list that could be as long as the game.
        let mut kinds = game.captured_by(side);
        let captured =
            (0..game.captured_by(side).count()).map(|_| kinds.next().map(|kind| Piece { side: !side, kind }).into());
        // SAFETY: the header requires `capacity` pieces at `pieces`.
        unsafe { write_list(captured, pieces, capacity, count) }
    })
}

/// Records that `position` occurred `count` more times before the game's start, for repetitions and for the search.
/// This is for a host that keeps its own history, and starts a game at the current position. A repeat adds to the
/// count.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` after `CHESS_MAX_GAME_PLIES` calls, or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_add_earlier_position(
    game: Option<&mut ChessGame>,
    position: Option<&ChessPosition>,
    count: c::Number<u32>,
) -> c::Fallible {
    guard(|| required(game)?.0.add_earlier_position(&required(position)?.0, count))
}

/// How many times the current position has occurred, this time and the earlier positions included.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_repetitions(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(game, out, |game| Ok(game.0.repetitions()))
}
