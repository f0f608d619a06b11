//! Limits: when a search must end.

use std::sync::Arc;

use crate::bot::{Cancel, Clock, DEFAULT_NODES, Limits};
use crate::error::Result;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{guard, init_sized, read_sized, read_slice};
use crate::memory::reserved;

/// Returns nonzero to stop a search. It runs on the thread that called the search, at least every 1,024 nodes after
/// depth 1, and never after that call returns. It must return: no exception or `longjmp` may cross the library.
/// It may call the library, and even change or free the game or free the engine that is being searched with.
pub type ChessStopFn = Option<unsafe extern "C" fn(user: c::UserData) -> c::Bool>;

/// The budget of a search that has no limit of any kind: no depth, level, nodes, time, clock, mate or stop callback.
pub const CHESS_DEFAULT_NODES: c::Number<u32> = 200000;
const _: () = assert!(CHESS_DEFAULT_NODES as u64 == DEFAULT_NODES);

/// The limits of one search. The first that is reached ends it, but depth 1 is always completed. 0 is no limit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessLimits {
    /// The sizeof of this struct.
    pub size: c::StructSize,
    /// MultiPV: how many of the best moves get a line and an exact score, which `chess_engine_line` reads. 0 means 1.
    pub lines: c::Number<u32>,
    /// The most positions to visit.
    pub max_nodes: c::Number<u64>,
    /// The most time to take.
    pub max_time_ms: c::Milliseconds,
    /// The time on the mover's clock, from which the search decides how long to think. A rated player errs more when
    /// it is short.
    /// There is a clock if this or `increment_ms` is not 0.
    pub remaining_ms: c::Milliseconds,
    /// The time that is added to that clock after each move.
    pub increment_ms: c::Milliseconds,
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    pub moves_to_go: c::Number<u32>,
    /// Looks for a mate in at most this many moves, with no pruning that could hide one.
    pub mate: c::Number<u32>,
    /// Nonzero turns the default budget off, for a search that runs until it is stopped. `chess_choose` ignores it.
    pub infinite: c::Bool,
    /// Nonzero suspends the time and the clock until `chess_engine_ponder_hit`. `chess_choose` ignores it.
    pub ponder: c::Bool,
    /// The legal moves to choose among. They are copied.
    pub root_moves: *const ChessMove,
    /// The number of `root_moves`, or 0 to choose among all moves.
    pub root_move_count: c::Length,
    /// Ends a verdict or the search for a puzzle, which then has no result. Only the calls that list
    /// `CHESS_ERR_CANCELLED` read it. It is optional, is no limit, and changes no result.
    pub should_cancel: c::Optional<ChessStopFn>,
    /// What `should_cancel` is given.
    pub user: c::UserData,
}

impl ChessLimits {
    // SAFETY: every field is an integer, a raw pointer or an optional function.
    const NONE: Self = unsafe { std::mem::zeroed() };

    /// # Safety
    /// `theirs` is NULL or as large as its `size` says, and its root moves are as many as it says.
    pub(in crate::ffi) unsafe fn read(theirs: *const Self) -> Result<Limits> {
        // SAFETY: the caller's promise.
        let ours = unsafe { read_sized(theirs, Self::NONE) }?;
        // SAFETY: the caller's promise.
        let root_moves = unsafe { read_slice(ours.root_moves, ours.root_move_count) }?;
        let mut decoded = reserved(root_moves.len())?;
        for mv in root_moves {
            decoded.push(mv.decode()?);
        }
        let Self { lines, max_nodes, max_time_ms, remaining_ms, increment_ms, moves_to_go, mate, .. } = ours;
        Ok(Limits {
            max_nodes,
            max_time_ms,
            clock: (remaining_ms > 0 || increment_ms > 0).then_some(Clock { remaining_ms, increment_ms, moves_to_go }),
            mate,
            root_moves: decoded,
            lines,
            infinite: ours.infinite != 0,
            ponder: ours.ponder != 0,
            cancel: None,
        })
    }

    /// As [`Self::read`], with the callback.
    ///
    /// # Safety
    /// As for [`Self::read`], and the result is used only on this thread, and dropped before the export returns.
    pub(in crate::ffi) unsafe fn read_cancellable(theirs: *const Self) -> Result<Limits> {
        // SAFETY: the caller's promise.
        let (limits, Self { should_cancel, user, .. }) =
            unsafe { (Self::read(theirs)?, read_sized(theirs, Self::NONE)?) };
        let user = user.expose_provenance();
        let cancel = |call: unsafe extern "C" fn(_) -> i32| {
            // SAFETY: the header lets the callback run with `user` on this thread until the export returns.
            move || unsafe { call(std::ptr::with_exposed_provenance_mut(user)) != 0 }
        };
        Ok(Limits { cancel: should_cancel.map(|call| Cancel(Arc::new(cancel(call)))), ..limits })
    }
}

/// Sets a struct of `size` bytes to no limit at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_limits_init(limits: *mut ChessLimits, size: c::StructSize<usize>) -> c::Infallible {
    // SAFETY: the header requires `size` bytes at `limits`.
    guard(|| unsafe { init_sized(limits, size, &ChessLimits::NONE) })
}
