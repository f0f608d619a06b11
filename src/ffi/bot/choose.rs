//! Choosing a move.
//!
//! These calls keep nothing from one to the next.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use super::choice::{ChessChoice, give_choice};
use super::limits::{ChessLimits, ChessStopFn};
use super::strength::ChessStrength;
use crate::bot::{Choice, Hooks, Limits, Strength, assess, best_move, choose_with};
use crate::error::Result;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{get, required};
use crate::game::Game;

/// Receives each line whenever a depth is completed. `line` lasts for the call. It runs as `ChessStopFn` does.
pub type ChessProgressFn = Option<unsafe extern "C" fn(user: c::UserData, line: *const ChessChoice)>;

/// The arguments that the searching exports share.
pub(in crate::ffi) struct Request {
    pub game: *const ChessGame,
    pub strength: *const ChessStrength,
    pub limits: *const ChessLimits,
    pub should_stop: ChessStopFn,
    pub on_progress: ChessProgressFn,
    pub user: *mut c_void,
}

impl Request {
    /// A request with no callback.
    pub fn new(game: *const ChessGame, strength: *const ChessStrength, limits: *const ChessLimits) -> Self {
        Self { game, strength, limits, should_stop: None, on_progress: None, user: std::ptr::null_mut() }
    }

    /// # Safety
    /// The pointers are as the header requires, and the callbacks may be called with `user`.
    pub unsafe fn run<T>(self, search: impl FnOnce(&Game, &Strength, &Limits, Hooks<'_>) -> Result<T>) -> Result<T> {
        // SAFETY: the caller's promise.
        unsafe {
            let (strength, limits) = (ChessStrength::read(self.strength)?, ChessLimits::read(self.limits)?);
            let mut should_stop = self.should_stop.map(|call| move || call(self.user) != 0);
            let mut on_progress =
                self.on_progress.map(|call| move |line: &Choice| call(self.user, &ChessChoice::from(line)));
            let hooks = Hooks {
                should_stop: should_stop.as_mut().map(|hook| hook as _),
                on_progress: on_progress.as_mut().map(|hook| hook as _),
            };
            let game = &required(self.game.as_ref())?.0;
            if self.should_stop.is_none() && self.on_progress.is_none() {
                return search(game, &strength, &limits, hooks);
            }
            // A callback may change or free the host's game.
            search(&game.try_clone()?, &strength, &limits, hooks)
        }
    }

    /// For an export whose limits are `c::Cancellable`.
    ///
    /// # Safety
    /// As for [`Self::run`], and `analyse` keeps no copy of the limits.
    pub unsafe fn run_cancellable<T>(self, analyse: impl FnOnce(&Game, &Strength, &Limits) -> Result<T>) -> Result<T> {
        // SAFETY: the caller's promise.
        let (strength, limits, game) = unsafe {
            (
                ChessStrength::read(self.strength)?,
                ChessLimits::read_cancellable(self.limits)?,
                required(self.game.as_ref())?,
            )
        };
        match limits.cancel {
            None => analyse(&game.0, &strength, &limits),
            // The callback may change or free the host's game.
            Some(_) => analyse(&game.0.try_clone()?, &strength, &limits),
        }
    }
}

/// Chooses a move in the game's current position. `strength`, `limits`, `should_stop` and `user` are optional. Depth 1
/// is exempt from every limit, so a move always comes back; a drawn game that still has moves gets one. With no limit
/// of any kind the budget is `CHESS_DEFAULT_NODES`. Without `should_stop`, `max_time_ms` and a clock, the choice is a
/// pure function of the arguments on every platform.
/// Fails with `CHESS_ERR_NO_LEGAL_MOVE` if and only if there is none, `CHESS_ERR_ILLEGAL_MOVE` or
/// `CHESS_ERR_PROMOTION_REQUIRED` for a root move, `CHESS_ERR_UNSUPPORTED` for a limit on time where there is no clock,
/// or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_choose(
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    should_stop: c::Optional<ChessStopFn>,
    user: c::UserData,
    out: *mut ChessChoice,
) -> c::Fallible {
    let request = Request { should_stop, user, ..Request::new(game, strength, limits) };
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || request.run(choose_with)) }
}

/// As `chess_choose`, for a host that decides whether to resign or to offer a draw. A finished game is not searched: it
/// has no move, and scores 0, `CHESS_MATE_SCORE` or its negative.
/// Fails as `chess_choose` does, but never with `CHESS_ERR_NO_LEGAL_MOVE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_assess(
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    should_stop: c::Optional<ChessStopFn>,
    user: c::UserData,
    out: *mut ChessChoice,
) -> c::Fallible {
    let request = Request { should_stop, user, ..Request::new(game, strength, limits) };
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || request.run(assess)) }
}

/// The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with it.
/// Fails with `CHESS_ERR_NO_LEGAL_MOVE` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_best_move(
    position: Option<&ChessPosition>,
    depth: c::Number<u32>,
    out: Option<&mut MaybeUninit<ChessMove>>,
) -> c::Fallible {
    get(position, out, |position| Ok(best_move(&position.0, depth)?.into()))
}
