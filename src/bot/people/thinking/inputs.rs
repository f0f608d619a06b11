//! What the time for a move depends on. The trainer uses the same code.

use crate::board::Move;
use crate::bot::limits::Clock;
use crate::bot::policy::features::{FIRST_SQUARE_INPUT, Observation};
use crate::bot::policy::predict::{chances, logits};
use crate::error::Result;
use crate::game::Game;

/// The increments that a player counts on.
const INCREMENTS: u64 = 20;

const SECONDS: &[u32] = &[4, 8, 14, 22, 32, 45, 64, 90, 128, 170, 220, 290, 400, 550, 800, 1200, 1800, 2600];
const PPMS: &[u32] = &[5_000, 20_000, 60_000, 120_000, 200_000, 300_000, 420_000, 560_000, 700_000, 850_000, 950_000];
/// Each measure turns on an input for every one of its bounds that it reaches, so near values get near times. The
/// measures are in the order of [`inputs`].
const BOUNDS: [&[u32]; 11] = [
    &[0],
    SECONDS,
    SECONDS,
    &[4, 6, 8, 10, 12, 15, 18, 22, 26, 32, 40, 50, 60, 80, 100],
    &[1100, 1350, 1600, 1850, 2100, 2350],
    PPMS,
    PPMS,
    &[2, 3, 5, 7, 10, 14],
    &[20, 60, 150, 300],
    &[1],
    &[1],
];

/// The number of inputs: the facts of the board that the model of people reads, and then the bounds.
pub const INPUTS: usize = {
    let (mut count, mut at) = (FIRST_SQUARE_INPUT, 0);
    while at < BOUNDS.len() {
        (count, at) = (count + BOUNDS[at].len(), at + 1);
    }
    count
};

/// The inputs that are on when a player of this rating is about to make a move, with this clock.
pub fn inputs(game: &Game, observation: &Observation, mv: Move, rating: u32, clock: Clock) -> Result<Vec<u16>> {
    let position = game.position();
    let chances = chances(&logits(position, observation, rating)?)?;
    let index = observation.moves.iter().position(|seen| seen.mv == mv).unwrap_or_default();
    let measures = [
        // This one is always on, as the neurons' bias.
        0,
        clock.seconds_for_the_game(INCREMENTS),
        clock.seconds_for_the_game(0),
        position.plies(),
        rating,
        chances.iter().copied().max().unwrap_or(0),
        chances[index],
        // The moves that are worth a look.
        chances.iter().filter(|&&ppm| ppm >= 20_000).count() as u32,
        observation.best_score().abs_diff(observation.moves[index].score),
        position.captured_role(mv).is_some().into(),
        game.moves().last().is_some_and(|last| last.to() == mv.to()).into(),
    ];
    let (mut inputs, mut first) = (observation.board.clone(), FIRST_SQUARE_INPUT as u16);
    inputs.retain(|&input| input < first);
    for (measure, bounds) in measures.into_iter().zip(BOUNDS) {
        inputs.extend(first..first + bounds.partition_point(|&bound| bound <= measure) as u16);
        first += bounds.len() as u16;
    }
    Ok(inputs)
}
