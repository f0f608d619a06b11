//! A time control, and its text in PGN's `TimeControl` tag.

mod stage;
mod words;

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::notation::fields::{check_length, is_blank, is_dash};
use stage::MAX_STAGE_MOVES;
pub(super) use stage::{Stage, Timekeeping};

const MAX_STAGES: usize = 8;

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
/// Spellings that have only one meaning are read too: `20 min + 10 s`, `1 in 3 days`, `3|2`, `G/30;d5` and `5400/40`.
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

impl TimeControl {
    /// Reads the value of a tag, in which `-`, `?` and nothing at all mean that there is no time control.
    pub fn from_tag(text: &str) -> Result<Option<Self>> {
        check_length(text)?;
        let trimmed = text.trim_matches(is_blank);
        if trimmed == "?" || trimmed.chars().all(is_dash) { Ok(None) } else { text.parse().map(Some) }
    }

    /// The time for each move, if this is one move in so many days. Sites write correspondence games so, and there
    /// unused time does not carry over.
    pub(crate) fn days_per_move_ms(&self) -> Option<u64> {
        let Stage { moves, time_ms, .. } = self.stages[0];
        (self.count == 1 && moves == 1 && time_ms >= words::DAY).then_some(time_ms)
    }

    /// The time that a player has for the first 40 moves, by which sites tell bullet, blitz and rapid apart.
    pub(crate) fn ms_for_forty_moves(&self) -> u64 {
        let Stage { time_ms, timekeeping, .. } = self.stages[0];
        time_ms + 40 * (timekeeping.most_added() + timekeeping.simple_delay())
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
        let fault = match Self::read_standard(text) {
            Ok(control) => return Ok(control),
            Err(fault) => fault,
        };
        if let Some(stages) = words::read(text) {
            return Self::of_stages(stages.into_iter().map(|stage| (Ok(stage), 0)));
        }
        // The standard form's error would quote only part of a word, such as the "ays" of "days".
        if text.contains(|character: char| character.is_alphabetic() && !"bBdD".contains(character)) {
            let cause = format!("{} is unclear: write it in seconds, as in 180+2 or 40/5400+30:1800+30", quoted(text));
            return Err(Error::new(ErrorKind::TimeControl, format!("time control: {cause}")));
        }
        Err(fault)
    }
}

impl TimeControl {
    fn read_standard(text: &str) -> Result<Self> {
        // Broadcasts write `5400/40`. It shows only where the first number is too large to count moves.
        let is_time_first = text
            .split(':')
            .filter_map(|part| part.split_once('/'))
            .any(|(first, _)| first.trim_matches(is_blank).parse().is_ok_and(|number: u32| number > MAX_STAGE_MOVES));
        let mut offset = 0;
        Self::of_stages(text.split(':').map(|part| {
            let start = offset;
            offset += part.len() + 1;
            (Stage::read(part, is_time_first), start)
        }))
    }

    /// Each stage comes with the offset of its text.
    #[inline(never)]
    fn of_stages(stages: impl Iterator<Item = (Result<Stage, String>, usize)>) -> Result<Self> {
        let unused = Stage { moves: 0, time_ms: 0, timekeeping: Timekeeping::Sandglass };
        let mut control = Self { stages: [unused; MAX_STAGES], count: 0 };
        for (stage, offset) in stages {
            let fault = |kind, cause: String| Error::new(kind, format!("time control: {cause}")).at(offset);
            if control.count == MAX_STAGES {
                return Err(fault(ErrorKind::LimitExceeded, format!("the limit is {MAX_STAGES} stages")));
            }
            if control.stages[..control.count].last().is_some_and(|stage| stage.moves == 0) {
                let cause =
                    "every stage but the last needs a number of moves, as in 40/5400:1800; times are in seconds";
                return Err(fault(ErrorKind::TimeControl, cause.to_owned()));
            }
            control.stages[control.count] =
                stage.and_then(Stage::checked).map_err(|cause| fault(ErrorKind::TimeControl, cause))?;
            control.count += 1;
        }
        Ok(control)
    }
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
