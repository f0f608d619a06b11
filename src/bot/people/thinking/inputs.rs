//! What the time for a move depends on. The trainer uses the same code.

use super::glance::Glance;
use crate::board::Move;
use crate::bot::limits::Clock;
use crate::bot::policy::features::FIRST_SQUARE_INPUT;
use crate::game::Game;

/// The increments that a player counts on.
const INCREMENTS: u64 = 20;

const SECONDS: &[u32] = &[4, 8, 14, 22, 32, 45, 64, 90, 128, 170, 220, 290, 400, 550, 800, 1200, 1800, 2600];
const PPMS: &[u32] = &[5_000, 20_000, 60_000, 120_000, 200_000, 300_000, 420_000, 560_000, 700_000, 850_000, 950_000];
const CENTIPAWNS: &[u32] = &[20, 60, 150, 300];
/// Each measure turns on an input for every one of its bounds that it reaches, so near values get near times. The
/// measures are in the order of [`inputs`].
const BOUNDS: [&[u32]; 24] = [
    &[0],
    SECONDS,
    SECONDS,
    &[1, 2, 3, 5, 10],
    &[3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 26, 32, 40, 50, 60, 80, 100],
    &[900, 1100, 1350, 1600, 1850, 2100, 2350, 2600],
    PPMS,
    PPMS,
    PPMS,
    PPMS,
    &[2, 3, 4, 5, 7, 10, 14],
    &[150, 250, 350, 450, 550, 650, 750, 850, 950],
    &[50_000, 200_000, 500_000, 800_000, 950_000],
    &[50_000, 200_000, 500_000, 800_000, 950_000],
    &[50_000, 200_000, 500_000, 800_000],
    CENTIPAWNS,
    CENTIPAWNS,
    CENTIPAWNS,
    CENTIPAWNS,
    &[1],
    &[1],
    &[1],
    &[1],
    &[1],
];
/// The first measures are those that do not depend on the position.
const BLIND_MEASURES: usize = 6;

/// The first input of a measure. The facts of the board that the model of people reads come before them all.
const fn first_input(measure: usize) -> usize {
    if measure == 0 { FIRST_SQUARE_INPUT } else { first_input(measure - 1) + BOUNDS[measure - 1].len() }
}

/// The input that is on when the position is hidden.
const BLIND: usize = first_input(BOUNDS.len());
/// The number of inputs.
pub const INPUTS: usize = BLIND + 1;

/// The inputs that are on when a player of this rating is about to make a move, with this clock. `before` is a glance
/// at the position before the last move.
pub fn inputs(game: &Game, now: &Glance, before: Option<&Glance>, mv: Move, rating: u32, clock: Clock) -> Vec<u16> {
    let (position, last) = (game.position(), game.moves().last().copied());
    let takes = |mv| position.captured_role(mv).is_some();
    let retakes = |mv: Move| last.is_some_and(|last| last.to() == mv.to());
    let checks = |mv| position.after(mv).is_check();
    let of_last =
        |measure: fn(&Glance, Move) -> u32| before.zip(last).map_or(0, |(before, last)| measure(before, last));
    let measures = [
        // This one is always on, as the neurons' bias.
        0,
        clock.seconds_for_the_game(INCREMENTS),
        clock.seconds_for_the_game(0),
        (clock.increment_ms / 1000).min(60) as u32,
        position.plies(),
        rating,
        now.top_chance(),
        now.chance_of(|it| it == mv),
        // A player who foresaw the last move has the answer ready.
        of_last(|before, last| before.chance_of(|it| it == last)),
        of_last(|before, _| before.top_chance()),
        // The moves that are worth a look.
        now.chances.iter().filter(|&&ppm| ppm >= 20_000).count() as u32,
        // How often in a thousand two players would choose alike.
        now.chances.iter().map(|ppm| (ppm / 1000).pow(2)).sum::<u32>() / 1000,
        now.chance_of(takes),
        now.chance_of(retakes),
        now.chance_of(checks),
        now.loss(mv),
        now.expected_loss(),
        of_last(Glance::loss),
        of_last(|before, _| before.expected_loss()),
        takes(mv).into(),
        retakes(mv).into(),
        checks(mv).into(),
        position.board.foot.contains(mv.from()).into(),
        (position.royals[position.side] == mv.from()).into(),
    ];
    let (mut inputs, mut first) = (now.observation.board.clone(), FIRST_SQUARE_INPUT as u16);
    inputs.retain(|&input| input < first);
    for (measure, bounds) in measures.into_iter().zip(BOUNDS) {
        inputs.extend(first..first + bounds.partition_point(|&bound| bound <= measure) as u16);
        first += bounds.len() as u16;
    }
    inputs
}

/// The inputs for the same clock, ply and rating, with the position hidden.
pub fn blind(inputs: &[u16]) -> Vec<u16> {
    let kept = first_input(0) as u16..first_input(BLIND_MEASURES) as u16;
    inputs.iter().copied().filter(|input| kept.contains(input)).chain([BLIND as u16]).collect()
}
