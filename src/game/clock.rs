//! The two clocks of a game. They are kept for every ply, so undoing a move gives its time back.

use super::timing::{Timing, Turn, moves_made};
use super::{Game, TimeControl};
use crate::board::Side;
use crate::error::{Error, ErrorKind, Result};
use crate::memory::reserved;

/// What one side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ClockReading {
    /// The time left.
    pub remaining_ms: u64,
    /// What is left of this move's simple delay, during which the time does not run.
    pub delay_ms: u64,
    /// The increment after this move, or the most that a Bronstein delay gives back.
    pub increment_ms: u64,
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    pub moves_to_go: u32,
}

impl ClockReading {
    /// Whether the flag has fallen: both the delay and the time are used up.
    pub fn has_run_out(&self) -> bool {
        self.remaining_ms == 0 && self.delay_ms == 0
    }
}

impl Game {
    /// Puts the game on the clock, or takes it off. Any earlier times are forgotten.
    ///
    /// Stages count moves from the game's start. Each side gets the whole time of the stage that it is in, which
    /// [`Self::set_time_left`] can correct for a game that is resumed.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) -> Result<()> {
        self.timing = control.map(|control| self.new_timing(control)).transpose()?;
        Ok(())
    }

    fn new_timing(&self, control: TimeControl) -> Result<Timing> {
        let plies = self.ply() + self.undone_moves().len();
        let mut turns = reserved(plies + 1)?;
        for ply in 0..=plies {
            turns.push(Turn::first(&control, ply, self.position_at(ply)?.side_to_move()));
        }
        Ok(Timing { control, turns, first_timed_ply: plies })
    }

    /// The time control, if the game is on the clock.
    pub fn time_control(&self) -> Option<&TimeControl> {
        self.timing.as_ref().map(|timing| &timing.control)
    }

    /// What the clock of `side` shows when the side to move has thought for `spent_ms`, if the game is on the clock.
    pub fn clock(&self, side: Side, spent_ms: u64) -> Option<ClockReading> {
        let (timing, mover) = (self.timing.as_ref()?, self.position().side_to_move());
        let (stage, moves_to_go) = timing.control.stage_after(moves_made(self.ply(), side == mover));
        Some(ClockReading {
            remaining_ms: timing.turns[self.ply()].running(&timing.control, self.ply(), mover, spent_ms)[side],
            delay_ms: stage.timekeeping.simple_delay().saturating_sub(if side == mover { spent_ms } else { 0 }),
            increment_ms: stage.timekeeping.most_added(),
            moves_to_go,
        })
    }

    /// Sets the time that `side` had when the current turn began: for odds, a penalty, or a game that is resumed.
    ///
    /// It fails if the game is not on the clock.
    pub fn set_time_left(&mut self, side: Side, time_ms: u64) -> Result<()> {
        let (ply, mover) = (self.ply(), self.position().side_to_move());
        let turn = &mut self.timing.as_mut().ok_or_else(Self::no_clock)?.turns[ply];
        turn.left_ms[side] = time_ms;
        turn.is_measured |= side != mover && ply > 0;
        Ok(())
    }

    pub(super) fn empty_clock(&mut self, side: Side) {
        let ply = self.ply();
        if let Some(timing) = &mut self.timing {
            timing.turns[ply].left_ms[side] = 0;
        }
    }

    pub(crate) fn no_clock() -> Error {
        Error::new(ErrorKind::NotFound, "the game has no time control")
    }
}
