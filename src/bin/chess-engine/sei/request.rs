//! What a `search` asks for.

use std::ops::RangeInclusive;
use std::time::Instant;

use chess::bot::people::{MAX_RATING, MIN_RATING};
use chess::{Clock, Game, Limits, Strength};

use super::events::Refusal;
use super::field::{Field, NOT_NEGATIVE, POSITIVE};
use super::history::History;
use super::options::Options;

pub const MAX_LINES: u64 = 256;
/// It starts below the lowest rating, because 70 is promised to be accepted.
pub const ELO: RangeInclusive<u64> = 70..=MAX_RATING as u64;
/// Kept back from a deadline, for the answer to be written and for a thread that wakes late.
const MARGIN_MS: u64 = 15;
const SIDE_FIELDS: [&str; 6] = ["remaining", "inc", "togo", "time", "carry", "next"];

pub struct Search {
    pub game: Game,
    pub strength: Strength,
    pub limits: Limits,
    pub is_fresh: bool,
    pub received: Instant,
}

impl Search {
    pub fn read(request: &Field<'_>, options: &Options, received: Instant) -> Result<Self, Refusal> {
        let fields =
            ["rules", "position", "moves", "counters", "clock", "limits", "fresh", "roots", "strength", "lines"];
        request.allow_only(&fields)?;
        let (mut strength, mut limits) = (options.strength, Limits::default());
        let (clock, caps) = (request.get("clock"), request.get("limits"));
        limits.infinite = clock.is_none() && caps.is_none();
        caps.map(|caps| read_caps(&caps, &mut strength, &mut limits)).transpose()?;
        clock.map(|clock| read_clock(&clock, &mut limits)).transpose()?;
        limits.lines = request.get_integer("lines", 1..=MAX_LINES)?.unwrap_or(1) as u32;
        if let Some(wanted) = request.get("strength") {
            wanted.allow_only(&["elo"])?;
            strength.rating = (wanted.require("elo")?.integer(ELO)? as u32).max(MIN_RATING);
        }
        crate::player::keep_calm(&strength, &mut limits);
        let is_fresh = request.get("fresh").map_or(Ok(false), |fresh| fresh.boolean())?;
        let History { game, roots } = History::read(request)?;
        limits.root_moves = roots;
        Ok(Self { game, strength, limits, is_fresh, received })
    }
}

fn read_caps(caps: &Field<'_>, strength: &mut Strength, limits: &mut Limits) -> Result<(), Refusal> {
    let names = ["depth", "nodes", "movetime", "mate"];
    caps.allow_only(&names)?;
    if names.iter().all(|name| caps.get(name).is_none()) {
        return Err(caps.invalid("at least one limit is expected"));
    }
    strength.max_depth = caps.get_integer("depth", POSITIVE)?.unwrap_or(u64::MAX).min(strength.max_depth.into()) as u32;
    limits.max_nodes = caps.get_integer("nodes", POSITIVE)?.unwrap_or(0);
    limits.max_time_ms = caps.get_integer("movetime", NOT_NEGATIVE)?.map_or(0, |time| time.max(1));
    // In plies, as the protocol's mate scores are.
    limits.mate = caps.get_integer("mate", POSITIVE)?.map_or(0, |plies| plies.div_ceil(2).min(u32::MAX.into()) as u32);
    Ok(())
}

fn read_clock(clock: &Field<'_>, limits: &mut Limits) -> Result<(), Refusal> {
    clock.allow_only(&["own", "opp", "overhead"])?;
    let own = clock.require("own")?;
    own.allow_only(&[&SIDE_FIELDS[..], &["deadline"]].concat())?;
    let deadline = own.require("deadline")?.integer(NOT_NEGATIVE)?;
    let mut budget = read_side(&own)?;
    if let Some(opponent) = clock.get("opp") {
        opponent.allow_only(&SIDE_FIELDS)?;
        read_side(&opponent)?;
    }
    let overhead = clock.get_integer("overhead", NOT_NEGATIVE)?.unwrap_or(0);
    let bound = deadline.saturating_sub(overhead);
    let bound = bound.saturating_sub(MARGIN_MS).max(bound / 2).max(1);
    // A period may grant its time move by move, and then has none of its own.
    budget.remaining_ms = if budget.remaining_ms == 0 { deadline } else { budget.remaining_ms + budget.increment_ms };
    budget.remaining_ms = budget.remaining_ms.saturating_sub(overhead);
    limits.clock = Some(budget);
    limits.max_time_ms = if limits.max_time_ms == 0 { bound } else { limits.max_time_ms.min(bound) };
    Ok(())
}

fn read_side(side: &Field<'_>) -> Result<Clock, Refusal> {
    let remaining_ms = side.require("remaining")?.integer(NOT_NEGATIVE)?;
    let (increment_ms, moves_to_go) = read_period(side, "togo")?;
    if moves_to_go > 0 {
        side.require("time")?;
    }
    for period in side.get("next").map_or(Ok(Vec::new()), |next| next.items())? {
        period.allow_only(&["time", "inc", "moves", "carry"])?;
        period.require("time")?;
        read_period(&period, "moves")?;
    }
    Ok(Clock { remaining_ms, increment_ms, moves_to_go })
}

/// The increment and the quota of moves, or 0 for each that there is not.
fn read_period(period: &Field<'_>, quota_name: &str) -> Result<(u64, u32), Refusal> {
    period.get_integer("time", NOT_NEGATIVE)?;
    let quota = period.get_integer(quota_name, POSITIVE)?;
    if let Some(carry) = period.get("carry") {
        carry.boolean()?;
        quota.ok_or_else(|| carry.invalid(format_args!("`carry` requires `{quota_name}`")))?;
    }
    Ok((period.get_integer("inc", NOT_NEGATIVE)?.unwrap_or(0), quota.unwrap_or(0).min(u32::MAX.into()) as u32))
}
