//! The moves that people play.
//!
//! Ratings are on Lichess's scale. For an opponent of some rating, set `ChessStrength.rating`.

use std::mem::MaybeUninit;

use crate::bot::people::{MAX_RATING, MIN_RATING, Prediction, predict_moves};
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{guard, required, write_list};

/// The rating of an opponent that a child beats.
pub const CHESS_MIN_RATING: c::Number<u32> = 100;
/// The highest rating below full strength.
pub const CHESS_MAX_RATING: c::Number<u32> = 3000;
const _: () = assert!(CHESS_MIN_RATING == MIN_RATING && CHESS_MAX_RATING == MAX_RATING);

/// A move, and how often people play it. The struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPrediction {
    /// The move.
    pub r#move: ChessMove,
    /// Its chance in millionths, which is at least 1.
    pub ppm: c::Number<u32>,
}

/// Every legal move, the likeliest first, with the chance that a person rated `elo` plays it. The chances add up to a
/// million. A rating outside `CHESS_MIN_RATING` to `CHESS_MAX_RATING` means the nearer of those. `CHESS_MAX_MOVES`
/// always suffices.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_predict_moves(
    game: Option<&ChessGame>,
    elo: c::Number<u32>,
    moves: *mut ChessPrediction,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let predictions = predict_moves(&required(game)?.0, elo)?;
        let items = predictions.iter().map(|&Prediction { mv, ppm }| ChessPrediction { r#move: mv.into(), ppm });
        // SAFETY: the header requires `capacity` items at `moves`.
        unsafe { write_list(items, moves, capacity, count) }
    })
}
