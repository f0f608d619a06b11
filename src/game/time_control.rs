//! A time control, and its text in PGN's `TimeControl` tag.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{check_length, is_blank, is_dash};

const MAX_STAGES: usize = 8;
const MAX_STAGE_MOVES: u32 = 1_000;
/// A year.
const MAX_SECONDS: u64 = 365 * 24 * 3600;

/// How much time the players get. It is read from, and prints as, the value of PGN's `TimeControl` tag.
///
/// | Text | Meaning, with times in seconds |
/// | --- | --- |
/// | `300` | For the whole game |
/// | `180+2`, `10+0.1` | With an increment after each move |
/// | `300d5` | With a simple delay: the clock waits before it runs |
/// | `300b5` | With a Bronstein delay: the clock runs, and gives up to that much back |
/// | `40/7200` | For 40 moves. As the last stage, it repeats |
/// | `40/5400+30:1800+30` | Stages, up to 8. Time that is left carries over |
/// | `*60` | A sandglass: what one side spends, the other gains |
///
/// A time is at most a year, to the millisecond, and a stage has at most 1,000 moves.
///
/// ```
/// use chess::game::TimeControl;
///
/// let classical: TimeControl = "40/5400+30 : 1800+30".parse()?;
/// assert_eq!(classical.to_string(), "40/5400+30:1800+30");
/// assert_eq!(TimeControl::from_tag("-")?, None);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// Only the first `count` are used, and only the last of those may be for the rest of the game.
    stages: [Stage; MAX_STAGES],
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    /// 0 for the rest of the game.
    moves: u32,
    time_ms: u64,
    pub timekeeping: Timekeeping,
}

/// What happens on each move, beside the time running down. Amounts are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Timekeeping {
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

impl TimeControl {
    /// Reads the value of a tag, in which `-`, `?` and nothing at all mean that there is no time control.
    pub fn from_tag(text: &str) -> Result<Option<Self>> {
        check_length(text)?;
        let trimmed = text.trim_matches(is_blank);
        if trimmed == "?" || trimmed.chars().all(is_dash) { Ok(None) } else { text.parse().map(Some) }
    }

    /// The stage that a side is in after this many moves, and how many moves are left of it, or 0 if it has no end.
    pub(super) fn stage_after(&self, mut moves_made: usize) -> (Stage, u32) {
        for &stage in &self.stages[..self.count - 1] {
            match moves_made.checked_sub(stage.moves as usize) {
                Some(beyond) => moves_made = beyond,
                None => return (stage, stage.moves - moves_made as u32),
            }
        }
        let last = self.stages[self.count - 1];
        (last, (moves_made as u32).checked_rem(last.moves).map_or(0, |made| last.moves - made))
    }
}

impl FromStr for TimeControl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        check_length(text)?;
        let unused = Stage { moves: 0, time_ms: 0, timekeeping: Timekeeping::Sandglass };
        let (mut control, mut offset) = (Self { stages: [unused; MAX_STAGES], count: 0 }, 0);
        for part in text.split(':') {
            let fault = |kind, cause: String| Error::new(kind, format!("time control: {cause}")).at(offset);
            if control.count == MAX_STAGES {
                return Err(fault(ErrorKind::LimitExceeded, format!("the limit is {MAX_STAGES} stages")));
            }
            if control.stages[..control.count].last().is_some_and(|stage| stage.moves == 0) {
                let cause =
                    "every stage but the last needs a number of moves, as in 40/5400:1800; times are in seconds";
                return Err(fault(ErrorKind::TimeControl, cause.to_owned()));
            }
            control.stages[control.count] = Stage::read(part).map_err(|cause| fault(ErrorKind::TimeControl, cause))?;
            control.count += 1;
            offset += part.len() + 1;
        }
        Ok(control)
    }
}

impl Stage {
    /// A clock that started at 0 would have run out, so a stage such as `0+1` starts with its increment.
    pub fn starting_ms(self) -> u64 {
        if self.time_ms == 0 { self.timekeeping.most_added() } else { self.time_ms }
    }

    fn read(text: &str) -> Result<Self, String> {
        let text = text.trim_matches(is_blank);
        let (moves, times) = match text.split_once('/') {
            Some((moves, times)) => (read_moves(moves)?, times),
            None => (0, text),
        };
        let (time, timekeeping) = if let Some(time) = text.strip_prefix('*') {
            (time, Timekeeping::Sandglass)
        } else if let Some((time, increment)) = times.split_once('+') {
            (time, Timekeeping::Increment(read_seconds(increment)?))
        } else if let Some((time, delay)) = times.split_once(['d', 'D']) {
            (time, Timekeeping::Delay(read_seconds(delay)?))
        } else if let Some((time, delay)) = times.split_once(['b', 'B']) {
            (time, Timekeeping::Bronstein(read_seconds(delay)?))
        } else {
            (times, Timekeeping::Increment(0))
        };
        let stage = Self { moves, time_ms: read_seconds(time)?, timekeeping };
        if stage.starting_ms() + timekeeping.simple_delay() == 0 {
            return Err(format!("{} gives no time for a move", quoted(text)));
        }
        Ok(stage)
    }
}

fn read_moves(text: &str) -> Result<u32, String> {
    let moves = text.trim_matches(is_blank).parse().ok().filter(|moves| (1..=MAX_STAGE_MOVES).contains(moves));
    moves.ok_or_else(|| format!("{} is not a number of moves from 1 to {MAX_STAGE_MOVES}", quoted(text)))
}

/// In milliseconds.
fn read_seconds(text: &str) -> Result<u64, String> {
    let trimmed = text.trim_matches(is_blank);
    let (whole, fraction) = trimmed.split_once('.').unwrap_or((trimmed, ""));
    let digits = format!("{whole}{fraction:0<3}");
    let is_plain = !matches!(trimmed, "" | ".") && fraction.len() <= 3 && digits.bytes().all(|b| b.is_ascii_digit());
    digits.parse().ok().filter(|&ms| is_plain && ms <= MAX_SECONDS * 1000).ok_or_else(|| {
        format!("{} is not a number of seconds from 0 to {MAX_SECONDS}, with at most 3 decimals", quoted(text))
    })
}

fn seconds(ms: u64) -> String {
    let exact = format!("{}.{:03}", ms / 1000, ms % 1000);
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, stage) in self.stages[..self.count].iter().enumerate() {
            if index > 0 {
                f.write_str(":")?;
            }
            if stage.moves > 0 {
                write!(f, "{}/", stage.moves)?;
            }
            let time = seconds(stage.time_ms);
            match stage.timekeeping {
                Timekeeping::Increment(0) => write!(f, "{time}"),
                Timekeeping::Increment(increment) => write!(f, "{time}+{}", seconds(increment)),
                Timekeeping::Delay(delay) => write!(f, "{time}d{}", seconds(delay)),
                Timekeeping::Bronstein(delay) => write!(f, "{time}b{}", seconds(delay)),
                Timekeeping::Sandglass => write!(f, "*{time}"),
            }?;
        }
        Ok(())
    }
}
