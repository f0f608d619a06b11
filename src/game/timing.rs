//! The clocks at every ply of a line, and what a move does to them.

use super::TimeControl;
use super::time_control::Timekeeping;
use crate::board::Side;
use crate::error::Result;
use crate::memory::copied;

/// The clocks when a turn began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub left_ms: [u64; 2],
    /// The time of the side that has just moved was measured, and is not just what it had plus the increment.
    pub is_measured: bool,
}

/// A game's clocks at every ply.
#[derive(Clone, Debug)]
pub(crate) struct Timing {
    pub control: TimeControl,
    /// One for each position of the line.
    pub turns: Vec<Turn>,
    /// The moves before this ply were played without the clock.
    pub first_timed_ply: usize,
}

/// How many moves a side has made after `ply` plies.
pub(super) fn moves_made(ply: usize, is_to_move: bool) -> usize {
    if is_to_move { ply / 2 } else { ply.div_ceil(2) }
}

impl Turn {
    /// The clocks if they are set at this ply: each side has the whole time of the stage that it is in.
    pub fn first(control: &TimeControl, ply: usize, mover: Side) -> Self {
        let starting_ms = |side| control.stage_after(moves_made(ply, side == mover)).0.starting_ms();
        Self { left_ms: Side::ALL.map(starting_ms), is_measured: false }
    }

    /// The clocks after the move of this ply, which took `spent_ms` if it was timed.
    pub fn next(self, control: &TimeControl, ply: usize, mover: Side, spent_ms: Option<u64>) -> Self {
        let made = moves_made(ply, true);
        let (stage, moves_to_go) = control.stage_after(made);
        let bonus = match stage.timekeeping {
            Timekeeping::Increment(increment) => increment,
            Timekeeping::Bronstein(delay) => delay.min(spent_ms.unwrap_or(0)),
            Timekeeping::Delay(_) | Timekeeping::Sandglass => 0,
        };
        let next_stage = if moves_to_go == 1 { control.stage_after(made + 1).0.starting_ms() } else { 0 };
        let mut left_ms = self.running(control, ply, mover, spent_ms.unwrap_or(0));
        left_ms[mover] = control.days_per_move_ms().unwrap_or(left_ms[mover].saturating_add(bonus + next_stage));
        Self { left_ms, is_measured: spent_ms.is_some() }
    }

    /// Both times, once the mover has thought for `spent_ms`.
    pub fn running(self, control: &TimeControl, ply: usize, mover: Side, spent_ms: u64) -> [u64; 2] {
        let timekeeping = control.stage_after(moves_made(ply, true)).0.timekeeping;
        let mut left = self.left_ms;
        let used = spent_ms.saturating_sub(timekeeping.simple_delay()).min(left[mover]);
        left[mover] -= used;
        if timekeeping == Timekeeping::Sandglass {
            left[!mover] = left[!mover].saturating_add(used);
        }
        left
    }
}

impl Timing {
    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self { turns: copied(&self.turns)?, ..*self })
    }

    pub(super) fn reserve_move(&mut self) -> Result<()> {
        Ok(self.turns.try_reserve(1)?)
    }

    pub(super) fn record_move(&mut self, ply: usize, mover: Side, spent_ms: Option<u64>) {
        self.turns.truncate(ply + 1);
        self.turns.push(self.turns[ply].next(&self.control, ply, mover, spent_ms));
        self.first_timed_ply = self.first_timed_ply.min(ply);
    }
}
