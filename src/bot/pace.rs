//! How long to think.

use std::time::Duration;

use super::chances::lead_in_percent;
use super::instant::{HAS_CLOCK, Instant};
use super::limits::{Clock, Limits};
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::search::Searcher;
use crate::search::score::mate_in;

/// With no `moves_to_go` and no increment, the clock is spent as if this many moves were always left.
const HORIZON_MOVES: u32 = 19;
/// An increment provides for the later moves. One of 1% of the clock or more takes this many off the horizon.
const PROVIDED_MOVES: u128 = 6;

/// The moment at which a search must end.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    since: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn has_passed(&self) -> bool {
        self.since.elapsed() >= self.allowed
    }
}

/// The time limits of one search. Only a search that has some reads the system's clock.
pub(super) struct Pace {
    started: Instant,
    /// When the mover's own time began to run, which is later if it was pondering.
    on_clock_since: Option<Instant>,
    allowed: Duration,
    /// What an average move should take. No iteration is begun after about this long.
    target: Option<Duration>,
    last_best: Option<(Move, i32)>,
    stable_iterations: u32,
}

impl Pace {
    pub fn start(limits: &Limits) -> Result<Option<Self>> {
        if !limits.is_timed() {
            return Ok(None);
        }
        if !HAS_CLOCK {
            return Err(Error::new(ErrorKind::Unsupported, "this platform has no clock; limit the nodes instead"));
        }
        let fixed = if limits.max_time_ms > 0 { Duration::from_millis(limits.max_time_ms) } else { Duration::MAX };
        let (target, most) = limits.clock.map(allot).unzip();
        let started = Instant::now();
        Ok(Some(Self {
            started,
            on_clock_since: (!limits.ponder).then_some(started),
            allowed: most.map_or(fixed, |most| most.min(fixed)),
            target,
            last_best: None,
            stable_iterations: 0,
        }))
    }

    pub fn end_pondering(&mut self) {
        self.on_clock_since.get_or_insert_with(Instant::now);
    }

    /// There is none while the search ponders.
    pub fn deadline(&self) -> Option<Deadline> {
        self.on_clock_since.map(|since| Deadline { since, allowed: self.allowed })
    }

    /// Takes note of a completed iteration, and says whether another is not worth its time.
    pub fn is_satisfied(&mut self, searcher: &Searcher, is_forced: bool) -> bool {
        let best = &searcher.best_lines()[0];
        let (last_move, last_score) = self.last_best.replace((best.line[0], best.score)).unwrap_or((Move::NONE, 0));
        self.stable_iterations = if best.line[0] == last_move { self.stable_iterations + 1 } else { 0 };
        let (Some(target), Some(_)) = (self.target, self.on_clock_since) else { return false };
        let mate = mate_in(best.score).unsigned_abs();
        if is_forced || mate > 0 && searcher.completed_depth() >= 4 * mate + 4 {
            return true;
        }
        // Each factor is in percent: think longer when the best move changes, has rivals, or is losing value.
        let doubt = 122 - 15 * self.stable_iterations.min(8) / 2;
        let rivalry = 45 + (100 - searcher.best_move_node_share().min(100) as u32) * 3 / 2;
        let worry = (100 + 2 * (last_score - best.score)).clamp(86, 150) as u32;
        // And when the search has found what the evaluation does not see, or the board has emptied.
        let sharpness = 88 + searcher.root_evaluation().map_or(20, |it| it.abs_diff(best.score).min(120)) / 3;
        let lateness = 148 - 2 * searcher.root_position().board.occupied().len().min(32);
        let stake = stake(lead_in_percent(searcher.root_position(), best.score));
        let factors = [doubt, rivalry, worry, sharpness, lateness, stake];
        self.started.elapsed() >= factors.into_iter().fold(target, |time, percent| time * percent / 100)
    }
}

/// In percent, how much time a lead deserves. An error costs the most on the brink between a draw and a win.
fn stake(lead: u32) -> u32 {
    (72 + lead * 6 / 5).min(150).min(270_u32.saturating_sub(lead * 3 / 5).max(75))
}

/// The time for an average move, and the most for any.
fn allot(clock: Clock) -> (Duration, Duration) {
    let milliseconds = |time: u64| Duration::from_millis(time.min(u32::MAX.into()));
    let (remaining, increment) = (milliseconds(clock.remaining_ms), milliseconds(clock.increment_ms));
    let provided = (100 * PROVIDED_MOVES * increment.as_millis() / remaining.as_millis().max(1)).min(PROVIDED_MOVES);
    let moves = if clock.moves_to_go == 0 { HORIZON_MOVES - provided as u32 } else { clock.moves_to_go.min(40) + 1 };
    let most = if clock.moves_to_go == 1 { remaining * 4 / 5 } else { remaining * 2 / 5 };
    let target = (remaining / moves + increment * 7 / 10).min(most);
    (target, (target * 5).min(most))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_in_the_balance_gets_more_time_than_a_level_or_a_won_game() {
        let (level, brink, won) = (stake(0), stake(100), stake(500));
        assert!(level < 100 && won < 100 && brink > 100, "{level} {brink} {won}");
        assert_eq!((0..32_000).map(stake).max(), Some(brink));
    }

    #[test]
    fn an_increment_frees_more_time_than_it_brings_and_no_move_takes_half_the_clock() {
        let allotted = |remaining_ms, increment_ms| allot(Clock { remaining_ms, increment_ms, moves_to_go: 0 });
        assert!(allotted(60_000, 600).0 > allotted(60_000, 0).0 + Duration::from_millis(600));
        for remaining_ms in [0, 1, 40, 4_000, 3_600_000] {
            for increment_ms in [0, 1, 40, 30_000] {
                let (target, most) = allotted(remaining_ms, increment_ms);
                assert!(target <= most && 2 * most <= Duration::from_millis(remaining_ms), "{target:?} {most:?}");
            }
        }
    }
}
