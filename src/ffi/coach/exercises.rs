//! Retrying a game's mistakes.

use std::mem::MaybeUninit;

use super::review::{ChessReview, write_plies};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{get, guard, handle, required};

/// The plies of the mistakes and blunders that have a clear answer: the coach can say what was wrong, and a good move
/// would not have left the game lost. They are the learner's, if a side is named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_exercises(
    review: Option<&ChessReview>,
    plies: *mut c::Number<u32>,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let review = &required(review)?.0;
        // SAFETY: the header's requirements.
        unsafe { write_plies(|| review.exercises(), plies, capacity, count) }
    })
}

/// A copy of the position in which the move at `ply` is played, to set up its exercise. The ply after the last gives the
/// final position.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past that.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_position(
    review: Option<&ChessReview>,
    ply: c::Number<usize>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    get(review, out, |review| Ok(handle(ChessPosition(*review.0.position(ply)?))))
}

/// Prepares to judge a move in place of the reviewed one at `ply`, as a new review of that one move with this one's
/// settings. Step it, and read its ply 0. The move is right if its class is `CHESS_CLASS_BEST` or `CHESS_CLASS_GOOD`.
/// The messages on a wrong one say why, and do not give the answer away.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if that move has not been reviewed, or as `chess_game_play` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_retry(
    review: Option<&ChessReview>,
    ply: c::Number<usize>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessReview>>,
) -> c::Fallible {
    get(review, out, |review| Ok(handle(ChessReview(review.0.retry(ply, r#move.decode()?)?))))
}
