//! An opponent's manners.

use crate::bot::people::advise;
use crate::ffi::bot::limits::ChessLimits;
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::support::{decode, fill_sized, guard, required};

/// Advice to the host on how its opponent should behave now. The host may ignore any of it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessManners {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// Whether to resign in place of moving.
    pub resigns: c::Bool,
    /// Whether to offer a draw with the move.
    pub offers_draw: c::Bool,
    /// Whether to accept a draw, if one is on offer.
    pub accepts_draw: c::Bool,
    /// How long to wait before showing the move. It is 0 if the other side is to move.
    pub think_ms: c::Milliseconds,
}

/// How a person would behave as `side`, which is `CHESS_WHITE` or `CHESS_BLACK`. The two ratings, the seed and the
/// contempt of the optional `strength` decide it, and full strength behaves as the highest rating does. Of the optional
/// `limits` only that side's clock is read. A finished game gives all zeros. It takes about a millisecond.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_advise(
    game: Option<&ChessGame>,
    side: c::Side,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    out: *mut ChessManners,
) -> c::Fallible {
    let make = || {
        // SAFETY: the header requires NULL or a struct of its `size`.
        let (strength, limits) = unsafe { (ChessStrength::read(strength)?, ChessLimits::read(limits)?) };
        let manners = advise(&required(game)?.0, decode(side)?, &strength, limits.clock)?;
        Ok(ChessManners {
            size: 0,
            resigns: manners.resigns.into(),
            offers_draw: manners.offers_draw.into(),
            accepts_draw: manners.accepts_draw.into(),
            think_ms: manners.think_ms,
        })
    };
    // SAFETY: the header requires a struct of its `size`.
    guard(|| unsafe { fill_sized(out, make) })
}
