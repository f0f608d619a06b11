//! How long a person thinks. A small network gives the spread of people's times for a move, and the seed picks a place
//! in that spread.

mod glance;
mod inputs;

pub use glance::Glance;
pub use inputs::{INPUTS, blind, inputs};

use crate::bot::chances::{ONE, halved};
use crate::bot::choose::choose;
use crate::bot::limits::{Clock, Limits};
use crate::bot::policy::rng::{Purpose, Rng};
use crate::bot::policy::sampling::hurried_rating;
use crate::bot::strength::Strength;
use crate::error::Result;
use crate::eval::embedded::{Embedded, HEADER_BYTES, embed, header};
use crate::game::Game;

/// The number of hidden neurons.
pub const NEURONS: usize = 32;
/// The outputs are quantiles of `log2(1 + seconds)`: those that a normal distribution has at -2, -1, 0, 1 and 2.
pub const QUANTILES: usize = 5;
const MEDIAN: usize = QUANTILES / 2;
/// A weight of 1.
pub const UNIT: i32 = 128;
/// The first bytes of the model's file.
pub const HEADER: [u8; HEADER_BYTES] = header("thinking", &[INPUTS, NEURONS, QUANTILES]);

/// With no clock, a person thinks as with this one.
const CASUAL_CLOCK: Clock = Clock { remaining_ms: 300_000, increment_ms: 0, moves_to_go: 0 };
/// Up to a rating of about 2200, these find the very move that it plays.
const CHOOSING_NODES: u64 = 1_000;
const QUICKEST_MS: u64 = 400;
/// No time is drawn that is over 2 to this power in seconds.
const MAX_DOUBLINGS: i32 = 10;
/// People stay slow or quick for about this many plies.
const RUN_PLIES: usize = 12;
/// The standard deviations of the seed's pace, of a run and of one move, in percent of people's. They add up to less
/// than people's, since the contrast supplies the rest.
const SPREADS: [i32; 3] = [25, 20, 58];
/// Chance decides less of the time than it does for people, and the position more: its effect is raised by this percent.
const CONTRAST: i32 = 80;
/// People's times follow the likeliest move's chance only loosely, so the contrast must not raise that part. This takes
/// it out again, in hundredths of a doubling from no chance to a certain move.
const OBVIOUSNESS: i32 = 110;
const USUAL_TOP_PERMILLE: i32 = 480;

#[repr(C)]
struct Parameters {
    inputs: [[i8; NEURONS]; INPUTS],
    outputs: [[i8; NEURONS]; QUANTILES],
    /// The size of a model is a multiple of its header's.
    padding: [i8; PADDING],
}

const WEIGHTS: usize = (INPUTS + QUANTILES) * NEURONS;
const PADDING: usize = WEIGHTS.next_multiple_of(HEADER_BYTES) - WEIGHTS;

// SAFETY: the struct is bytes.
static MODEL: Embedded<Parameters> = unsafe { embed!("thinking.bin", HEADER) };

/// How long the side to move thinks, in a game that is not over. It is never more than a fifth of its time.
pub(super) fn think_ms(game: &Game, rating: u32, strength: &Strength, clock: Option<Clock>) -> Result<u64> {
    // People take longer over an unlikely move, so the time goes with the move that this player will make. The search
    // is given no clock, since it would then read the system's.
    let player = Strength { rating: hurried_rating(rating, clock), ..*strength };
    let mv = choose(game, &player, &Limits::nodes(CHOOSING_NODES))?.mv;
    let clock = clock.unwrap_or(CASUAL_CLOCK);
    let now = Glance::of(game, rating)?;
    let inputs = inputs(game, &now, glance_back(game, rating)?.as_ref(), mv, rating, clock);
    let (quantiles, usual) = (quantiles(&inputs), quantiles(&blind(&inputs))[MEDIAN]);
    let place = slowness(game, strength.seed) + 100 * MEDIAN as i32;
    let below = (place / 100).clamp(0, QUANTILES as i32 - 2);
    let (low, high) = (quantiles[below as usize], quantiles[below as usize + 1]);
    let drawn = low + (high - low).max(0) * (place - 100 * below) / 100;
    let obviousness = ((now.top_chance() / 1000) as i32 - USUAL_TOP_PERMILLE) * UNIT * UNIT / 1000;
    let contrast = (quantiles[MEDIAN] - usual) * CONTRAST / 100 + obviousness * OBVIOUSNESS / 100;
    let doublings = (drawn + contrast).clamp(0, MAX_DOUBLINGS * UNIT * UNIT);
    let share = halved((MAX_DOUBLINGS * UNIT * UNIT - doublings) as u32, (UNIT * UNIT) as u32);
    let ms = ((1000 << MAX_DOUBLINGS) * share / ONE).saturating_sub(1000);
    Ok(ms.max(QUICKEST_MS).min(clock.remaining_ms / 5))
}

/// A glance at the position before the last move, if there was one.
fn glance_back(game: &Game, rating: u32) -> Result<Option<Glance>> {
    let Some(ply) = game.ply().checked_sub(1) else { return Ok(None) };
    let mut earlier = game.try_clone()?;
    earlier.go_to(ply)?;
    Glance::of(&earlier, rating).map(Some)
}

/// In units of `UNIT` squared.
fn quantiles(inputs: &[u16]) -> [i32; QUANTILES] {
    let mut neurons = [0; NEURONS];
    for &input in inputs {
        let weights = &MODEL.parameters.inputs[usize::from(input)];
        neurons.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += i32::from(weight));
    }
    let output =
        |weights: &[i8; NEURONS]| neurons.iter().zip(weights).map(|(&sum, &it)| sum.max(0) * i32::from(it)).sum();
    MODEL.parameters.outputs.each_ref().map(output)
}

/// How much slower than usual this move is, in hundredths of a standard deviation. One part lasts for the whole game,
/// one for a run of moves, and one for this move.
fn slowness(game: &Game, seed: u64) -> i32 {
    let (position, first) = (game.position(), game.ply() / RUN_PLIES * RUN_PLIES);
    // A stretch of a game is hard or easy for both players. But all games share their first, so there the seed decides.
    let run = if first == 0 { seed } else { game.positions()[first].key() };
    let sources = [
        Rng::lasting(seed, Purpose::Pace, 0),
        Rng::lasting(run, Purpose::Pace, 1),
        Rng::new(seed, position, Purpose::Thinking),
    ];
    // Three even draws from -100 to 100 add up to nearly a normal one, with a deviation of 100.
    let normal = |mut rng: Rng| (0..3).map(|_| rng.below(201) as i32 - 100).sum::<i32>();
    sources.into_iter().zip(SPREADS).map(|(rng, spread)| normal(rng) * spread).sum::<i32>() / 100
}
