//! Watching and stopping a search from another thread.
//!
//! Any thread may make these calls at any time, even during a search.

use std::mem::MaybeUninit;

use super::choice::{ChessChoice, give_choice};
use super::engine::{ChessEngine, not_found};
use crate::bot::Control;
use crate::ffi::c;
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{get, required};

/// The best line so far of the search that is running, or else of the last one.
/// Fails with `CHESS_ERR_NOT_FOUND` before the first search and after a clear.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_engine_progress(engine: Option<&ChessEngine>, out: *mut ChessChoice) -> c::Lookup {
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || required(engine)?.control.progress().ok_or_else(|| not_found("search"))) }
}

fn signal(engine: Option<&ChessEngine>, send: fn(&Control)) -> ChessStatus {
    get(engine, Some(&mut MaybeUninit::uninit()), |engine| {
        send(&engine.control);
        Ok(())
    })
}

/// Stops the search that is running. If none is, it stops the next one, so that a stop is not lost when the searching
/// thread starts late. Two stops count as one.
#[unsafe(no_mangle)]
pub extern "C" fn chess_engine_stop(engine: Option<&ChessEngine>) -> c::Infallible {
    signal(engine, Control::stop)
}

/// Starts the clock of a search that is pondering or, if none is running, of the next one. Two hits count as one.
#[unsafe(no_mangle)]
pub extern "C" fn chess_engine_ponder_hit(engine: Option<&ChessEngine>) -> c::Infallible {
    signal(engine, Control::ponder_hit)
}

/// Withdraws a stop or a ponder hit that came after its search had ended, and would otherwise apply to the next one.
/// Call it before you hand a search to another thread.
#[unsafe(no_mangle)]
pub extern "C" fn chess_engine_withdraw_stop(engine: Option<&ChessEngine>) -> c::Infallible {
    signal(engine, Control::withdraw_stop)
}
