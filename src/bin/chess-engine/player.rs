//! The flags that say who searches, and for how long.

use chess::bot::people::{MAX_RATING, MIN_RATING};
use chess::{Limits, Strength, Style};

use crate::input::{EVALUATIONS, MAX_HASH_MB, read_evaluation};

pub fn ratings() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(MIN_RATING)..=i64::from(MAX_RATING))
}

#[derive(clap::Args)]
pub struct LimitArguments {
    /// The most plies to search in full
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// The most positions to visit [with no limit at all: 200000, and up to 90000 in a review]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The most milliseconds to take
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    time_ms: Option<u64>,
    /// The most megabytes for the transposition table; 0 turns it off
    #[arg(long, default_value_t = chess::bot::DEFAULT_HASH_KB / 1024, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_HASH_MB)))]
    hash_mb: u32,
}

impl LimitArguments {
    /// Full strength within these limits.
    pub fn read(&self) -> (Strength, Limits) {
        let mut strength = Strength::depth(self.depth.unwrap_or(0));
        strength.hash_kb = self.hash_mb * 1024;
        let mut limits = Limits::nodes(self.nodes.unwrap_or(0));
        limits.max_time_ms = self.time_ms.unwrap_or(0);
        (strength, limits)
    }
}

#[derive(clap::Args)]
pub struct StrengthArguments {
    /// Play as people of this rating do, from 100 to 3000 on Lichess's scale
    #[arg(long, value_parser = ratings(), conflicts_with = "level")]
    rating: Option<u32>,
    /// One of twenty ratings, from 1, the weakest; 0 is full strength
    #[arg(long, default_value_t = 0)]
    level: u32,
    /// Picks among equal moves, and decides what a rated player plays [default: 0, but `choose` draws one for a rated player]
    #[arg(long)]
    pub seed: Option<u64>,
    /// balanced, attacking, solid, materialist or active
    #[arg(long, default_value = "balanced")]
    style: Style,
    /// Centipawns by which a draw is worse than level, added to the style's
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    contempt: i32,
    /// What the evaluation starts from
    #[arg(long, default_value = EVALUATIONS[0], value_parser = EVALUATIONS)]
    evaluation: String,
}

impl StrengthArguments {
    pub fn apply(&self, strength: &mut Strength) -> chess::Result<()> {
        (strength.seed, strength.weights) = (self.seed.unwrap_or(0), self.style.weights());
        strength.rating = self.rating.unwrap_or(Strength::at_level(self.level)?.rating);
        strength.weights.contempt = strength.weights.contempt.saturating_add(self.contempt);
        strength.base = read_evaluation(&self.evaluation).unwrap_or_default();
        Ok(())
    }
}

/// A rated player errs more on a short clock, as people do. But over a protocol it answers at once, and a match at a
/// fast control expects the rating that it set. So there the clock only limits the time.
pub fn keep_calm(strength: &Strength, limits: &mut Limits) {
    if strength.rating != 0
        && let Some(clock) = limits.clock.take()
    {
        let share = (clock.remaining_ms / 20).max(1);
        limits.max_time_ms = if limits.max_time_ms == 0 { share } else { limits.max_time_ms.min(share) };
    }
}
