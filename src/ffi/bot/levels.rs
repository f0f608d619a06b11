//! Levels.

use std::mem::MaybeUninit;

use crate::bot::{MAX_LEVEL, level_elo, level_for_elo};
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{guard, put};

/// The strongest level below full strength.
pub const CHESS_MAX_LEVEL: u32 = 20;
const _: () = assert!(CHESS_MAX_LEVEL == MAX_LEVEL);

/// An estimate of a level's strength in chess, on the scale of Stockfish 15.1's `UCI_Elo`. It is no human rating.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` outside 1 to `CHESS_MAX_LEVEL`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_elo(level: u32, out: Option<&mut MaybeUninit<u32>>) -> ChessStatus {
    guard(|| put(out, || level_elo(level)))
}

/// The level whose estimate is nearest.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_for_elo(elo: u32) -> u32 {
    level_for_elo(elo)
}
