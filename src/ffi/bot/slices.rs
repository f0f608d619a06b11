//! Searching in slices, with no thread.

use std::mem::MaybeUninit;

use super::choice::{ChessChoice, give_choice};
use super::choose::Request;
use super::engine::{ChessEngine, lock};
use super::limits::ChessLimits;
use super::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::support::{guard, put};

/// Begins a search that `chess_engine_step` carries on, with no thread and no callback. It completes depth 1, and
/// replaces any earlier search. `strength` and `limits` are optional, and the game may change or be freed afterwards.
/// Fails as `chess_engine_search` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_begin(
    engine: *mut ChessEngine,
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
) -> c::Fallible {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    guard(|| unsafe { request.run(|game, strength, limits, _| lock(engine)?.begin(game, strength, limits)) })
}

/// Searches at least one more node and at most 400 more than `nodes`, and gives whether a limit has been reached. After
/// that it searches no more. A search visits the same nodes however it is sliced.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` if no search was begun.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_step(
    engine: *mut ChessEngine,
    nodes: c::Number<u64>,
    is_over: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| put(is_over, || Ok(unsafe { lock(engine) }?.step(nodes)?.into())))
}

/// Ends a search in slices, over or not, and gives its choice. A repeat gives the same choice.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` if no search was begun.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_finish(engine: *mut ChessEngine, out: *mut ChessChoice) -> c::Fallible {
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || lock(engine)?.finish()) }
}
