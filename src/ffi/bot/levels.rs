//! Levels.

use std::mem::MaybeUninit;

use crate::bot::{MAX_LEVEL, level_elo, level_for_elo};
use crate::ffi::c;
use crate::ffi::support::{guard, put};

/// The strongest level below full strength.
pub const CHESS_MAX_LEVEL: c::Number<u32> = 20;
const _: () = assert!(CHESS_MAX_LEVEL == MAX_LEVEL);

/// The rating that a level plays at, on Lichess's scale.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` outside 1 to `CHESS_MAX_LEVEL`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_elo(level: c::Number<u32>, out: Option<&mut MaybeUninit<c::Number<u32>>>) -> c::Fallible {
    guard(|| put(out, || level_elo(level)))
}

/// The level whose rating is nearest.
#[unsafe(no_mangle)]
pub extern "C" fn chess_level_for_elo(elo: c::Number<u32>) -> c::Number<u32> {
    level_for_elo(elo)
}
