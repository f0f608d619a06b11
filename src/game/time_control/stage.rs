//! One stage of a time control, and its standard text.

use crate::error::quoted;
use crate::notation::fields::is_blank;

pub(super) const MAX_STAGE_MOVES: u32 = 1_000;
/// A year.
const MAX_SECONDS: u64 = 365 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Stage {
    /// 0 for the rest of the game.
    pub(super) moves: u32,
    pub(super) time_ms: u64,
    pub timekeeping: Timekeeping,
}

/// What happens on each move, beside the time running down. Amounts are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum Timekeeping {
    Increment(u64),
    Delay(u64),
    Bronstein(u64),
    Sandglass,
}

impl Timekeeping {
    pub fn simple_delay(self) -> u64 {
        if let Self::Delay(delay) = self { delay } else { 0 }
    }

    pub fn most_added(self) -> u64 {
        if let Self::Increment(added) | Self::Bronstein(added) = self { added } else { 0 }
    }
}

impl Stage {
    /// A clock that started at 0 would have run out, so a stage such as `0+1` starts with its increment.
    pub fn starting_ms(self) -> u64 {
        if self.time_ms == 0 { self.timekeeping.most_added() } else { self.time_ms }
    }

    pub(super) fn read(text: &str, is_time_first: bool) -> Result<Self, String> {
        if let Some(time) = text.trim_start_matches(is_blank).strip_prefix('*') {
            return Ok(Self { moves: 0, time_ms: read_seconds(time)?, timekeeping: Timekeeping::Sandglass });
        }
        let (period, timekeeping) = if let Some((period, increment)) = text.split_once('+') {
            (period, Timekeeping::Increment(read_seconds(increment)?))
        } else if let Some((period, delay)) = text.split_once(['d', 'D']) {
            (period, Timekeeping::Delay(read_seconds(delay)?))
        } else if let Some((period, delay)) = text.split_once(['b', 'B']) {
            (period, Timekeeping::Bronstein(read_seconds(delay)?))
        } else {
            (text, Timekeeping::Increment(0))
        };
        let (moves, time) = match period.split_once('/') {
            Some((time, moves)) if is_time_first => (read_moves(moves)?, time),
            Some((moves, time)) => (read_moves(moves)?, time),
            None => (0, period),
        };
        Ok(Self { moves, time_ms: read_seconds(time)?, timekeeping })
    }

    pub(super) fn checked(self) -> Result<Self, String> {
        let bonus_ms = self.timekeeping.most_added() + self.timekeeping.simple_delay();
        match self.time_ms.max(bonus_ms) {
            0 => Err("a stage gives no time for a move".to_owned()),
            ms if ms > MAX_SECONDS * 1000 => Err(format!("a time is over the limit of {MAX_SECONDS} seconds")),
            _ => Ok(self),
        }
    }
}

fn read_moves(text: &str) -> Result<u32, String> {
    let moves = text.trim_matches(is_blank).parse().ok().filter(|moves| (1..=MAX_STAGE_MOVES).contains(moves));
    moves.ok_or_else(|| format!("{} is not a number of moves from 1 to {MAX_STAGE_MOVES}", quoted(text)))
}

/// In milliseconds.
fn read_seconds(text: &str) -> Result<u64, String> {
    thousandths(text.trim_matches(is_blank)).ok_or_else(|| {
        format!("{} is not a number of seconds from 0 to {MAX_SECONDS}, with at most 3 decimals", quoted(text))
    })
}

/// A thousand times a number that has at most three decimals, and is at most `MAX_SECONDS`.
pub(super) fn thousandths(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if matches!(text, "" | ".") || fraction.len() > 3 {
        return None;
    }
    let mut digits = whole.chars().chain(fraction.chars().chain(std::iter::repeat('0')).take(3));
    digits.try_fold(0, |number, digit| {
        Some(10 * number + u64::from(digit.to_digit(10)?)).filter(|&number| number <= MAX_SECONDS * 1000)
    })
}
