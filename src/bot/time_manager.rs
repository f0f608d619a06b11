//! Time management. A search on a clock has a hard limit, at which it stops wherever it is, and a soft limit, after
//! which it begins no new iteration. The soft limit grows and shrinks with what the search has found.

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
/// An increment pays for later moves, so it shortens that horizon: by this many moves once it is 1% of the clock.
const INCREMENT_MOVES: u128 = 6;

/// The hard limit, as a moment in time.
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
pub(super) struct TimeManager {
    started: Instant,
    /// When the mover's own time began to run, which is later if it was pondering.
    on_clock_since: Option<Instant>,
    hard_limit: Duration,
    /// The soft limit of an average move. Only a search on a clock has one.
    soft_limit: Option<Duration>,
    last_best: Option<(Move, i32)>,
    /// For how many iterations the best move has stayed the same.
    stable_iterations: u32,
}

impl TimeManager {
    pub fn start(limits: &Limits) -> Result<Option<Self>> {
        if !limits.is_timed() {
            return Ok(None);
        }
        if !HAS_CLOCK {
            return Err(Error::new(ErrorKind::Unsupported, "this platform has no clock; limit the nodes instead"));
        }
        let fixed = if limits.max_time_ms > 0 { Duration::from_millis(limits.max_time_ms) } else { Duration::MAX };
        let (soft_limit, hard_limit) = limits.clock.map(limits_for).unzip();
        let started = Instant::now();
        Ok(Some(Self {
            started,
            on_clock_since: (!limits.ponder).then_some(started),
            hard_limit: hard_limit.map_or(fixed, |limit| limit.min(fixed)),
            soft_limit,
            last_best: None,
            stable_iterations: 0,
        }))
    }

    pub fn end_pondering(&mut self) {
        self.on_clock_since.get_or_insert_with(Instant::now);
    }

    /// There is none while the search ponders.
    pub fn deadline(&self) -> Option<Deadline> {
        self.on_clock_since.map(|since| Deadline { since, allowed: self.hard_limit })
    }

    /// Call it after each iteration. Returns whether the soft limit has passed, or more time could change nothing.
    pub fn stops_after_iteration(&mut self, searcher: &Searcher, is_forced: bool) -> bool {
        let best = &searcher.best_lines()[0];
        let (last_move, last_score) = self.last_best.replace((best.line[0], best.score)).unwrap_or((Move::NONE, 0));
        self.stable_iterations = if best.line[0] == last_move { self.stable_iterations + 1 } else { 0 };
        let (Some(soft_limit), Some(_)) = (self.soft_limit, self.on_clock_since) else { return false };
        let mate = mate_in(best.score).unsigned_abs();
        if is_forced || mate > 0 && searcher.completed_depth() >= 4 * mate + 4 {
            return true;
        }
        // Each factor is in percent. Think longer when the best move changes, other moves take many of the nodes, or
        // the score falls.
        let instability = 122 - 15 * self.stable_iterations.min(8) / 2;
        let node_share = 45 + (100 - searcher.best_move_node_share().min(100) as u32) * 3 / 2;
        let falling_score = (100 + 2 * (last_score - best.score)).clamp(86, 150) as u32;
        // Also when the score is far from the static evaluation, few pieces are left, or a win is in the balance.
        let complexity = 88 + searcher.root_evaluation().map_or(20, |it| it.abs_diff(best.score).min(120)) / 3;
        let few_pieces = 148 - 2 * searcher.root_position().board.occupied().len().min(32);
        let lead = lead_factor(lead_in_percent(searcher.root_position(), best.score));
        let factors = [instability, node_share, falling_score, complexity, few_pieces, lead];
        self.started.elapsed() >= factors.into_iter().fold(soft_limit, |time, percent| time * percent / 100)
    }
}

/// The time factor for a lead, both in percent. It peaks where the lead wins half the games, since an error costs the
/// most there.
fn lead_factor(lead: u32) -> u32 {
    (72 + lead * 6 / 5).min(150).min(270_u32.saturating_sub(lead * 3 / 5).max(75))
}

/// The soft limit of an average move, and the hard limit.
fn limits_for(clock: Clock) -> (Duration, Duration) {
    let milliseconds = |time: u64| Duration::from_millis(time.min(u32::MAX.into()));
    let (remaining, increment) = (milliseconds(clock.remaining_ms), milliseconds(clock.increment_ms));
    let paid_for = (100 * INCREMENT_MOVES * increment.as_millis() / remaining.as_millis().max(1)).min(INCREMENT_MOVES);
    let moves = if clock.moves_to_go == 0 { HORIZON_MOVES - paid_for as u32 } else { clock.moves_to_go.min(40) + 1 };
    let hard = if clock.moves_to_go == 1 { remaining * 4 / 5 } else { remaining * 2 / 5 };
    let soft = (remaining / moves + increment * 7 / 10).min(hard);
    (soft, (soft * 5).min(hard))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_in_the_balance_gets_more_time_than_a_level_or_a_won_game() {
        let (level, brink, won) = (lead_factor(0), lead_factor(100), lead_factor(500));
        assert!(level < 100 && won < 100 && brink > 100, "{level} {brink} {won}");
        assert_eq!((0..32_000).map(lead_factor).max(), Some(brink));
    }

    #[test]
    fn an_increment_frees_more_time_than_it_brings_and_no_move_takes_half_the_clock() {
        let limits = |remaining_ms, increment_ms| limits_for(Clock { remaining_ms, increment_ms, moves_to_go: 0 });
        assert!(limits(60_000, 600).0 > limits(60_000, 0).0 + Duration::from_millis(600));
        for remaining_ms in [0, 1, 40, 4_000, 3_600_000] {
            for increment_ms in [0, 1, 40, 30_000] {
                let (soft, hard) = limits(remaining_ms, increment_ms);
                assert!(soft <= hard && 2 * hard <= Duration::from_millis(remaining_ms), "{soft:?} {hard:?}");
            }
        }
    }
}
