//! A rating from a player's moves and results.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::bot::people::{Estimate, Rater};
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::status::ChessError;
use crate::ffi::support::{decode, fill_sized, guard, guard_with, handle, put, read_text, required, write_text};
use crate::game::Outcome;

/// A buffer of this size holds the text of any rater, with its NUL.
pub const CHESS_RATER_TEXT_SIZE: c::Capacity = 512;

/// Gathers the moves and results of one player, and estimates a rating from them. Old games fade as new ones are added,
/// so it follows a player who improves.
pub struct ChessRater(Rater);

/// A rating on Lichess's scale, and how sure it is.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessEstimate {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// The mean of the ratings that the player may have.
    pub rating: c::Number<u32>,
    /// Their standard deviation: the true rating is this near about two times in three.
    pub uncertainty: c::Number<u32>,
    /// The moves that it rests on.
    pub moves: c::Number<u32>,
    /// The results that it rests on.
    pub results: c::Number<u32>,
}

impl From<Estimate> for ChessEstimate {
    fn from(Estimate { rating, uncertainty, moves, results }: Estimate) -> Self {
        Self { size: 0, rating, uncertainty, moves, results }
    }
}

/// A rater that has seen nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_new(out: Option<&mut MaybeUninit<*mut ChessRater>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessRater(Rater::new())))))
}

/// A rater from the text that `chess_rater_to_text` gave, in this release or an earlier one.
/// Fails with `CHESS_ERR_RATER_FORMAT`, `CHESS_ERR_INVALID_UTF8` or `CHESS_ERR_LIMIT_EXCEEDED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rater_from_text(
    text: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessRater>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || put(out, || Ok(handle(ChessRater(unsafe { read_text(text) }?.parse()?)))))
}

/// All that the rater knows, as one line of ASCII to store. `CHESS_RATER_TEXT_SIZE` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rater_to_text(
    rater: Option<&ChessRater>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(rater)?.0.to_string(), buffer, capacity, length) })
}

/// Releases a rater.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_free(rater: Option<Box<ChessRater>>) {
    drop(rater);
}

/// Adds a move that the player makes in the game's current position, in under a millisecond. A repeat counts again.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_add_move(
    rater: Option<&mut ChessRater>,
    game: Option<&ChessGame>,
    r#move: ChessMove,
) -> c::Fallible {
    guard(|| required(rater)?.0.add_move(&required(game)?.0, r#move.decode()?))
}

/// Adds every move that `side`, which is `CHESS_WHITE` or `CHESS_BLACK`, made on the way to the game's current
/// position. A repeat counts again.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_add_game(
    rater: Option<&mut ChessRater>,
    game: Option<&ChessGame>,
    side: c::Side,
) -> c::Fallible {
    guard(|| required(rater)?.0.add_game(&required(game)?.0, decode(side)?))
}

/// Adds the result of a game in which the player had `side`, as a `CHESS_RESULT_` constant. A repeat counts again.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for `CHESS_RESULT_NONE`, or for a rating outside `CHESS_MIN_RATING` to
/// `CHESS_MAX_RATING`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_add_result(
    rater: Option<&mut ChessRater>,
    side: c::Side,
    result: c::Outcome,
    opponent_rating: c::Number<u32>,
) -> c::Fallible {
    guard(|| {
        let unfinished = || Error::new(ErrorKind::InvalidArgument, "the game has no result");
        let outcome = decode::<Option<Outcome>>(result)?.ok_or_else(unfinished)?;
        required(rater)?.0.add_result(decode(side)?, outcome, opponent_rating)
    })
}

/// Lets days pass. All that the rater has seen counts for half after 180, so it is less sure, and quicker to change.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_fade(rater: Option<&mut ChessRater>, days: c::Number<u32>) -> c::Infallible {
    guard(|| required(rater).map(|rater| rater.0.fade(days)))
}

/// The rating that the moves and results so far suggest. With none it is a middling one, with a wide uncertainty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rater_estimate(rater: Option<&ChessRater>, out: *mut ChessEstimate) -> c::Infallible {
    // SAFETY: the header requires a struct of its `size`.
    guard(|| unsafe { fill_sized(out, || Ok(required(rater)?.0.estimate().into())) })
}
