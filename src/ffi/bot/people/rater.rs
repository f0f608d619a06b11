//! A rating from a player's moves.

use std::mem::MaybeUninit;

use crate::bot::people::{Estimate, Rater};
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{decode, fill_sized, guard, handle, put, required};

/// Gathers the moves of one player, from one game or several, and estimates a rating from them.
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
}

impl From<Estimate> for ChessEstimate {
    fn from(Estimate { rating, uncertainty, moves }: Estimate) -> Self {
        Self { size: 0, rating, uncertainty, moves }
    }
}

/// A rater that has seen no move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_rater_new(out: Option<&mut MaybeUninit<*mut ChessRater>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessRater(Rater::new())))))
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

/// The rating that the moves so far suggest. With none it is a middling one, with a wide uncertainty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rater_estimate(rater: Option<&ChessRater>, out: *mut ChessEstimate) -> c::Infallible {
    // SAFETY: the header requires a struct of its `size`.
    guard(|| unsafe { fill_sized(out, || Ok(required(rater)?.0.estimate().into())) })
}
