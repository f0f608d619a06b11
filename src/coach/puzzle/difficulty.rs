//! How hard a puzzle is, from how rarely people find its moves.

use crate::board::Move;
use crate::bot::people::predict_moves;
use crate::coach::variation::Variation;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;

/// The rating at which the model of people is asked.
const SOLVER_RATING: u32 = 900;
const REMEMBERED_PLIES: usize = 24;
// A linear model, fitted to Lichess's puzzle ratings by `tools/measure/puzzle_ratings.py --fit`. A move's surprise is
// -log2 of the chance that a person plays it. Solvers expect a surprising first move, and a sacrifice, so those count
// for less. They try checks and captures first, so a solution of checks is easier, and many on offer make it harder.
const BASE: i64 = 168;
const PER_DOUBLING_OF_SURPRISE: i64 = 833;
const PER_DOUBLING_OF_FIRST_SURPRISE: i64 = -238;
const PER_DOUBLING_OF_CHECKS: i64 = 176;
const PER_DOUBLING_OF_CAPTURES: i64 = 81;
const FOR_FIRST_CHECK: i64 = -454;
const PER_MOVE_WITHOUT_CHECK: i64 = 74;
const PER_MOVE_TAKEN: i64 = -147;
const RATINGS: (i64, i64) = (400, 3000);
/// Logarithms are in units of `1 / ONE`.
const ONE: i64 = 256;

/// The difficulty of a solution from the game's current position, on the scale of Lichess's puzzles: from 400 to 3000.
/// The side to move is the solver.
pub fn puzzle_rating(game: &Game, solution: &[Move]) -> Result<u32> {
    if solution.is_empty() {
        return Err(Error::new(ErrorKind::InvalidArgument, "a solution needs a move"));
    }
    let line = Variation::new(game.position(), solution)?;
    let (mut game, mut surprise, mut first) = (recent(game)?, 0, 0);
    for step in line.steps() {
        if step.ply % 2 == 0 {
            let is_right = |mv: Move| mv == step.mv || step.before.with_move(mv).is_checkmate();
            let predictions = predict_moves(&game, SOLVER_RATING)?;
            let ppm: u32 = predictions.iter().filter(|it| is_right(it.mv)).map(|it| it.ppm).sum();
            let bits = (log2(1_000_000) - log2(ppm.into())).max(0);
            surprise += bits;
            if step.ply == 0 {
                first = bits;
            }
        }
        game.play(step.mv)?;
    }
    let doublings = |bits: i64| log2(ONE + bits) - log2(ONE);
    let start = line.position(0);
    let moves = start.legal_moves();
    let checks = moves.iter().filter(|&&mv| start.with_move(mv).is_check()).count() as i64;
    let captures = moves.iter().filter(|&&mv| start.captured_role(mv).is_some()).count() as i64;
    let solvers_moves = || line.steps().step_by(2);
    let rating = BASE
        + PER_DOUBLING_OF_SURPRISE * doublings(surprise) / ONE
        + PER_DOUBLING_OF_FIRST_SURPRISE * doublings(first) / ONE
        + PER_DOUBLING_OF_CHECKS * log2(1 + checks) / ONE
        + PER_DOUBLING_OF_CAPTURES * log2(1 + captures) / ONE
        + FOR_FIRST_CHECK * i64::from(line.position(1).is_check())
        + PER_MOVE_WITHOUT_CHECK * solvers_moves().filter(|step| !step.gives_check()).count() as i64
        + PER_MOVE_TAKEN * solvers_moves().filter(|step| step.is_taken()).count() as i64;
    Ok(rating.clamp(RATINGS.0, RATINGS.1) as u32)
}

/// The end of the game, as far back as the model of people looks, without any declared ending.
fn recent(game: &Game) -> Result<Game> {
    let first = game.ply().saturating_sub(REMEMBERED_PLIES);
    let mut recent = Game::new(game.positions()[first]);
    game.moves()[first..].iter().try_for_each(|&mv| recent.play(mv))?;
    Ok(recent)
}

/// The binary logarithm, interpolated linearly between whole powers.
fn log2(value: i64) -> i64 {
    let whole = value.max(1).ilog2();
    i64::from(whole) * ONE + ((value.max(1) * ONE) >> whole) - ONE
}
