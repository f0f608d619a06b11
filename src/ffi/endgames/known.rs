//! Endings that are known without tables.

use std::mem::MaybeUninit;

use crate::endgames::known_wdl;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::get;

/// The other side can force mate.
pub const CHESS_WDL_LOSS: c::Wdl = -2;
/// The other side could force mate, but the fifty-move rule makes it a draw.
pub const CHESS_WDL_BLESSED_LOSS: c::Wdl = -1;
/// Neither side can force mate.
pub const CHESS_WDL_DRAW: c::Wdl = 0;
/// The side to move could force mate, but the fifty-move rule makes it a draw.
pub const CHESS_WDL_CURSED_WIN: c::Wdl = 1;
/// The side to move can force mate.
pub const CHESS_WDL_WIN: c::Wdl = 2;

/// The result of perfect play as a `CHESS_WDL_` constant, for every position of three men and the common known draws.
/// It is never wrong, but does not count the half-move clock.
/// Fails with `CHESS_ERR_NOT_FOUND` for any other position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_known_wdl(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Wdl>>,
) -> c::Lookup {
    get(position, out, |position| {
        let unknown = || Error::new(ErrorKind::NotFound, "the result of the position is not known without tables");
        known_wdl(&position.0).map(|wdl| wdl as i32).ok_or_else(unknown)
    })
}
