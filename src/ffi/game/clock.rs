//! Clocks.
//!
//! The library never looks at the time. The host notes when each turn begins, and says how much has been spent since.
//! The clocks are kept for every ply, so undoing a move gives its time back, and `chess_pgn_from_game` writes them.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::ChessGame;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::status::ChessError;
use crate::ffi::support::{decode, fill_sized, guard, guard_with, put, read_text, required, write_text};
use crate::game::{Game, TimeControl};

/// What one side's clock shows.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessClock {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    pub moves_to_go: c::Number<u32>,
    /// The time left. The flag has fallen when this and `delay_ms` are both 0.
    pub remaining_ms: c::Milliseconds,
    /// What is left of this move's simple delay, during which the time does not run.
    pub delay_ms: c::Milliseconds,
    /// The increment after this move, or the most that a Bronstein delay gives back.
    pub increment_ms: c::Milliseconds,
}

/// A buffer of this size holds any time control.
pub const CHESS_TIME_CONTROL_SIZE: c::Capacity = 256;

/// Puts the game on the clock. `text` is as in PGN's TimeControl tag, in seconds: "300", "180+2" with an increment,
/// "300d5" with a simple delay, "300b5" with a Bronstein delay, "40/5400+30:1800+30" in stages, or "*60" for a
/// sandglass. "-", "?" and "" take the game off the clock. Stages count moves from the game's start, and each side gets
/// the whole time of the stage that it is in. A repeat forgets the times so far. Other spellings are read where they
/// have only one meaning, such as "20 min + 10 s", "1 in 3 days" or "3|2".
/// Fails with `CHESS_ERR_TIME_CONTROL`, `CHESS_ERR_LIMIT_EXCEEDED` for more than 8 stages, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_time_control(
    game: Option<&mut ChessGame>,
    text: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || required(game)?.0.set_time_control(TimeControl::from_tag(unsafe { read_text(text) }?)?))
}

/// Copies the time control as the value of PGN's tag, which is "-" if there is none; `CHESS_TIME_CONTROL_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_time_control(
    game: Option<&ChessGame>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let text = required(game)?.0.time_control().map_or_else(|| "-".to_owned(), TimeControl::to_string);
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&text, buffer, capacity, length) }
    })
}

/// Plays a move that took `spent_ms` since the turn began, and says whether it was in time. A late move is not played:
/// the game ends as by `chess_game_time_out`. With no time control, every move is in time.
/// Fails as `chess_game_play` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play_timed(
    game: Option<&mut ChessGame>,
    r#move: ChessMove,
    spent_ms: c::Milliseconds,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Fallible {
    guard(|| put(out, || Ok(required(game)?.0.play_timed(r#move.decode()?, spent_ms)?.into())))
}

/// What the clock of `side` shows when the side to move has thought for `spent_ms`. If the flag has fallen, call
/// `chess_game_time_out`.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game is not on the clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_clock(
    game: Option<&ChessGame>,
    side: c::Side,
    spent_ms: c::Milliseconds,
    out: *mut ChessClock,
) -> c::Lookup {
    let read = || {
        let reading = required(game)?.0.clock(decode(side)?, spent_ms).ok_or_else(Game::no_clock)?;
        Ok(ChessClock {
            size: size_of::<ChessClock>() as u32,
            moves_to_go: reading.moves_to_go,
            remaining_ms: reading.remaining_ms,
            delay_ms: reading.delay_ms,
            increment_ms: reading.increment_ms,
        })
    };
    // SAFETY: the header requires `size` bytes at `out`.
    guard(|| unsafe { fill_sized(out, read) })
}

/// Sets the time that `side` had when the current turn began: for odds, a penalty, or a game that is resumed.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game is not on the clock.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_time_left(
    game: Option<&mut ChessGame>,
    side: c::Side,
    time_ms: c::Milliseconds,
) -> c::Fallible {
    guard(|| required(game)?.0.set_time_left(decode(side)?, time_ms))
}
