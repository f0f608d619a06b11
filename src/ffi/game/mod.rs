//! Games.

mod endings;
mod history;
mod draws;
mod clock;
mod widget;
mod effects;
mod illegal;

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::moves::{ChessMove, write_legal_moves};
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::support::{get, guard, handle, required, write_text};
use crate::game::Game;

/// A position and the history that the rules need: a line of moves, and the current ply on it.
pub struct ChessGame(pub(crate) Game);

/// The most plies that a game holds, and the most earlier positions.
pub const CHESS_MAX_GAME_PLIES: c::Number<usize> = 100000;

const _: () = assert!(CHESS_MAX_GAME_PLIES == crate::game::MAX_GAME_PLIES);

/// A game that begins at a copy of `start`, under its rules and with its counters.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_new(
    start: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> c::Infallible {
    get(start, out, |start| Ok(handle(ChessGame(Game::new(start.0)))))
}

/// A copy of a game, with its undone moves, its clocks and any declared ending.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_clone(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<*mut ChessGame>>,
) -> c::Fallible {
    get(game, out, |game| Ok(handle(ChessGame(game.0.try_clone()?))))
}

/// Releases a game.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_free(game: Option<Box<ChessGame>>) {
    drop(game);
}

/// Plays a move at the current ply, and discards the undone moves. Unless the game is strict, a draw by rule does not
/// stop play: the host reads `chess_game_status` and decides. On a clock the move takes no time.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_GAME_OVER` after a declared ending
/// or any ending of a strict game, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_MAX_GAME_PLIES`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play(game: Option<&mut ChessGame>, r#move: ChessMove) -> c::Fallible {
    guard(|| required(game)?.0.play(r#move.decode()?))
}

/// As `chess_legal_moves`, for the current position, whether or not the game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_legal_moves(
    game: Option<&ChessGame>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_legal_moves(required(game)?.0.position(), moves, capacity, count) })
}

/// A copy of the current position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_position(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    get(game, out, |game| Ok(position_handle(*game.0.position())))
}

/// Copies the FEN of the current position, as `chess_position_to_fen` gives it; `CHESS_FEN_SIZE` suffices.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_to_fen(
    game: Option<&ChessGame>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(game)?.0.position().to_fen()?, buffer, capacity, length) })
}

/// Lends the current position, with no allocation. The game owns `*out`: do not free it, and do not use it after the
/// next call that takes the game without const.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_peek_position(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Lent<*const ChessPosition>>>,
) -> c::Infallible {
    // A `ChessPosition` is a transparent wrapper.
    get(game, out, |game| Ok(std::ptr::from_ref(game.0.position()).cast()))
}
