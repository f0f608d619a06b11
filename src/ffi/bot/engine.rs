//! Engines, which keep their tables between searches.

use std::mem::MaybeUninit;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};

use super::choice::{ChessChoice, give_choice};
use super::choose::{ChessProgressFn, Request};
use super::limits::{ChessLimits, ChessStopFn};
use super::strength::ChessStrength;
use crate::bot::{Control, Engine, MAX_THREADS};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::endgames::tablebase::ChessTablebase;
use crate::ffi::game::ChessGame;
use crate::ffi::records::book::ChessBook;
use crate::ffi::support::{guard, put, required};

/// A player that keeps its transposition table and its histories from one search to the next.
/// Unlike other handles, it may be used through a const pointer at any time, even during a search. Of the other calls
/// one runs at a time, and a second, from another thread or from a callback, fails with `CHESS_ERR_BUSY`.
/// With one thread and no limit on time, the same calls in the same order give the same results.
pub struct ChessEngine {
    engine: Mutex<Engine>,
    pub(super) control: Control,
}

/// The most threads that an engine searches with.
pub const CHESS_MAX_THREADS: c::Number<u32> = 256;
const _: () = assert!(CHESS_MAX_THREADS == MAX_THREADS);

/// Takes a raw pointer, because other threads hold references to the handle meanwhile.
///
/// # Safety
/// `engine` is NULL or a live handle.
pub(super) unsafe fn lock<'a>(engine: *mut ChessEngine) -> Result<MutexGuard<'a, Engine>> {
    // SAFETY: the caller's promise.
    match required(unsafe { engine.as_ref() })?.engine.try_lock() {
        Ok(engine) => Ok(engine),
        // Every search starts by resetting whatever an internal error could have left half done.
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => Err(Error::new(ErrorKind::Busy, "another call is using the engine")),
    }
}

pub(super) fn not_found(what: &str) -> Error {
    Error::new(ErrorKind::NotFound, format!("the engine has no such {what}"))
}

/// An engine with one thread and a table of `hash_kb` kilobytes.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_engine_new(
    hash_kb: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessEngine>>,
) -> c::Fallible {
    let new = |engine: Engine| {
        Arc::into_raw(Arc::new(ChessEngine { control: engine.control(), engine: Mutex::new(engine) })).cast_mut()
    };
    guard(|| put(out, || Engine::new(hash_kb).map(new)))
}

/// Releases an engine. From a callback, it also stops the engine's search and waits for its other threads. The engine
/// reads no lent table after this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_free(engine: *mut ChessEngine) {
    if !engine.is_null() {
        // SAFETY: the handle owns the strong reference to an `Arc` that `chess_engine_new` gave to the caller.
        unsafe { Arc::from_raw(engine) }.control.stop_and_wait_for_helpers();
    }
}

/// Forgets every earlier search, as for a new game.
/// Fails with `CHESS_ERR_BUSY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_clear(engine: *mut ChessEngine) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { lock(engine) }.map(|mut engine| engine.clear()))
}

/// Replaces the table by an empty one of `hash_kb` kilobytes.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_OUT_OF_MEMORY`, and then keeps the old one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_resize(engine: *mut ChessEngine, hash_kb: c::Number<u32>) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { lock(engine) }?.resize(hash_kb))
}

/// Sets how many threads `chess_engine_search` uses, from 1 to `CHESS_MAX_THREADS`, the caller's included. The others
/// live only as long as a search. A level and a search in slices always use one.
/// Fails with `CHESS_ERR_BUSY` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_set_threads(engine: *mut ChessEngine, threads: c::Number<u32>) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { lock(engine) }?.set_threads(threads))
}

/// Shares the tables that `tablebase` has now with the engine's later searches at full strength. `tablebase` is
/// optional, and NULL means none. Another call replaces the tables, and the engine reads the earlier ones no more.
/// Fails with `CHESS_ERR_BUSY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_set_tablebase(
    engine: *mut ChessEngine,
    tablebase: c::Optional<Option<&ChessTablebase>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { lock(engine) }.map(|mut engine| engine.set_tablebase(tablebase.map(|handle| handle.0.clone()))))
}

/// Shares an opening book with the engine's later searches, which play from it at any strength. The strength's seed
/// draws the move, as in `chess_book_pick`. The book is not asked in a repeated position, by an `infinite` search, or in
/// a search for a `mate`. `book` is optional, NULL means none, and it may be freed after the call.
/// Fails with `CHESS_ERR_BUSY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_set_book(
    engine: *mut ChessEngine,
    book: c::Optional<Option<&ChessBook>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { lock(engine) }.map(|mut engine| engine.set_book(book.map(|handle| handle.0.clone()))))
}

/// As `chess_choose`, with the engine's tables. `on_progress` is optional too, and gets the same `user`.
/// Fails as `chess_choose` does, or with `CHESS_ERR_BUSY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_search(
    engine: *mut ChessEngine,
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    should_stop: c::Optional<ChessStopFn>,
    on_progress: c::Optional<ChessProgressFn>,
    user: c::UserData,
    out: *mut ChessChoice,
) -> c::Fallible {
    let request = Request { game, strength, limits, should_stop, on_progress, user };
    // SAFETY: the handle owns a strong reference to an `Arc`. A second one keeps the engine alive if a callback frees it.
    let _alive = (!engine.is_null()).then(|| unsafe {
        Arc::increment_strong_count(engine);
        Arc::from_raw(engine)
    });
    // SAFETY: the header's requirements.
    unsafe {
        give_choice(out, || {
            request.run(|game, strength, limits, hooks| lock(engine)?.search(game, strength, limits, hooks))
        })
    }
}

/// One of the `lines` of the search that was begun last, from rank 0 for the best.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` past the last line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_line(
    engine: *mut ChessEngine,
    rank: c::Number<u32>,
    out: *mut ChessChoice,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || lock(engine)?.line(rank as usize).ok_or_else(|| not_found("line"))) }
}
