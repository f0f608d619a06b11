//! The two clocks of a game. They are kept for every ply, so undoing a move gives its time back.

use super::history::try_to_vec;
use super::time_control::Timekeeping;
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

#[derive(Clone, Debug)]
pub(super) struct Timing {
    control: TimeControl,
    /// Each side's time when each ply of the line began.
    left_ms: Vec<[u64; 2]>,
    /// The moves before this ply were played without the clock.
    first_timed_ply: usize,
}

/// How many moves a side has made after `ply` plies.
fn moves_made(ply: usize, is_to_move: bool) -> usize {
    if is_to_move { ply / 2 } else { ply.div_ceil(2) }
}

impl Timing {
    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { left_ms: try_to_vec(&self.left_ms)?, ..*self })
    }

    pub fn reserve_move(&mut self) -> Result<()> {
        Ok(self.left_ms.try_reserve(1)?)
    }

    pub fn record_move(&mut self, ply: usize, mover: Side, spent_ms: u64) {
        let made = moves_made(ply, true);
        let (stage, moves_to_go) = self.control.stage_after(made);
        let bonus = match stage.timekeeping {
            Timekeeping::Increment(increment) => increment,
            Timekeeping::Bronstein(delay) => delay.min(spent_ms),
            Timekeeping::Delay(_) | Timekeeping::Sandglass => 0,
        };
        let next_stage = if moves_to_go == 1 { self.control.stage_after(made + 1).0.starting_ms() } else { 0 };
        let mut left = self.running(ply, mover, spent_ms);
        left[mover] = left[mover].saturating_add(bonus + next_stage);
        self.left_ms.truncate(ply + 1);
        self.left_ms.push(left);
        self.first_timed_ply = self.first_timed_ply.min(ply);
    }

    /// Both times, once the mover has thought for `spent_ms`.
    fn running(&self, ply: usize, mover: Side, spent_ms: u64) -> [u64; 2] {
        let timekeeping = self.control.stage_after(moves_made(ply, true)).0.timekeeping;
        let mut left = self.left_ms[ply];
        let used = spent_ms.saturating_sub(timekeeping.simple_delay()).min(left[mover]);
        left[mover] -= used;
        if timekeeping == Timekeeping::Sandglass {
            left[!mover] = left[!mover].saturating_add(used);
        }
        left
    }
}

impl Game {
    /// Puts the game on the clock, or takes it off. Any earlier times are forgotten.
    ///
    /// Stages count moves from the game's start. Each side gets the whole time of the stage that it is in, which
    /// [`Self::set_time_left`] can correct for a game that is resumed.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) -> Result<()> {
        self.timing = control.map(|control| self.new_timing(control)).transpose()?;
        self.call_referee();
        Ok(())
    }

    fn new_timing(&self, control: TimeControl) -> Result<Timing> {
        let plies = self.ply() + self.undone_moves().len();
        let mut left_ms = reserved(plies + 1)?;
        for ply in 0..=plies {
            let mover = self.position_at(ply)?.side_to_move();
            left_ms.push(Side::ALL.map(|side| control.stage_after(moves_made(ply, side == mover)).0.starting_ms()));
        }
        Ok(Timing { control, left_ms, first_timed_ply: plies })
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
            remaining_ms: timing.running(self.ply(), mover, spent_ms)[side],
            delay_ms: stage.timekeeping.simple_delay().saturating_sub(if side == mover { spent_ms } else { 0 }),
            increment_ms: stage.timekeeping.most_added(),
            moves_to_go,
        })
    }

    /// Sets the time that `side` had when the current turn began: for odds, a penalty, or a game that is resumed.
    ///
    /// It fails if the game is not on the clock.
    pub fn set_time_left(&mut self, side: Side, time_ms: u64) -> Result<()> {
        let ply = self.ply();
        self.timing.as_mut().ok_or_else(Self::no_clock)?.left_ms[ply][side] = time_ms;
        Ok(())
    }

    pub(super) fn empty_clock(&mut self, side: Side) {
        let ply = self.ply();
        if let Some(timing) = &mut self.timing {
            timing.left_ms[ply][side] = 0;
        }
    }

    /// The mover's time after the move with this index in [`Self::moves`], if it was played on the clock.
    pub(crate) fn time_after_move_ms(&self, index: usize) -> Option<u64> {
        let timing = self.timing.as_ref().filter(|timing| (timing.first_timed_ply..self.ply()).contains(&index))?;
        Some(timing.left_ms[index + 1][self.positions()[index].side_to_move()])
    }

    pub(crate) fn no_clock() -> Error {
        Error::new(ErrorKind::NotFound, "the game has no time control")
    }
}
