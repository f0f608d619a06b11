//! The times in a comment: `[%clk]` and `[%emt]`.

use std::time::Duration;

use super::commands::{short_value, value_of};
use super::{Node, NodeId, Record};
use crate::error::Result;

impl Node<'_> {
    /// The mover's remaining time, from `[%clk 0:04:59.5]` in the comment.
    pub fn clock(self) -> Option<Duration> {
        read_time(value_of(self.comment(), "clk")?)
    }

    /// The time that the move took, from `[%emt 0:00:12]` in the comment.
    pub fn elapsed(self) -> Option<Duration> {
        read_time(value_of(self.comment(), "emt")?)
    }
}

impl Record {
    /// Writes the mover's remaining time into the comment, to the millisecond. The rest of the comment stays.
    pub fn set_clock(&mut self, id: NodeId, time: Duration) -> Result<()> {
        self.set_time(id, "clk", time)
    }

    /// As [`Self::set_clock`], for the time that the move took.
    pub fn set_elapsed(&mut self, id: NodeId, time: Duration) -> Result<()> {
        self.set_time(id, "emt", time)
    }

    fn set_time(&mut self, id: NodeId, name: &str, time: Duration) -> Result<()> {
        let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        let command = format!("[%{name} {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.replace_command(id, name, &command)
    }
}

/// Reads `h:mm:ss`, `m:ss` or seconds, with or without a fraction.
fn read_time(value: &[u8]) -> Option<Duration> {
    let text = short_value(value)?;
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut parts = whole.splitn(3, ':').map(str::parse::<u64>);
    let seconds = parts.try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.ok()?))?;
    Some(Duration::new(seconds, thousandths(fraction)? * 1_000_000))
}

/// The value of the digits after a decimal point.
pub(super) fn thousandths(fraction: &str) -> Option<u32> {
    fraction.chars().chain(['0'; 3]).take(3).try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))
}
