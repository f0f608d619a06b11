//! Searches that keep nothing between calls.

use super::choice::Choice;
use super::driver::SearchDriver;
use super::engine::Engine;
use super::hooks::Hooks;
use super::limits::Limits;
use super::strength::Strength;
use crate::board::Move;
use crate::error::Result;
use crate::eval::Evaluator;
use crate::game::{Game, Outcome};
use crate::memory::collected;
use crate::rules::Position;
use crate::search::score::MATE_SCORE;

/// Chooses a move. It fails if there is none, but a drawn game that still has moves gets one.
///
/// With no limit on time, the choice is a pure function of the arguments, and the same on every platform.
///
/// ```
/// use chess::{Game, Limits, Position, Strength};
///
/// let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")?);
/// let choice = chess::choose(&game, &Strength::default(), &Limits::nodes(10_000))?;
/// assert_eq!((choice.mv, choice.mate_in), ("a1a8".parse()?, 1));
/// # Ok::<(), chess::Error>(())
/// ```
pub fn choose(game: &Game, strength: &Strength, limits: &Limits) -> Result<Choice> {
    choose_with(game, strength, limits, Hooks::default())
}

/// As [`choose`], with callbacks.
pub fn choose_with(game: &Game, strength: &Strength, limits: &Limits, mut hooks: Hooks<'_>) -> Result<Choice> {
    // No other thread has this engine's `Control`, so none could end an infinite search or a pondering one.
    let root_moves = collected(limits.root_moves.iter().copied())?;
    let limits = Limits { root_moves, infinite: false, ponder: false, cancel: None, ..*limits };
    let driver = SearchDriver::new(game, strength, &limits, hooks.should_stop.is_some())?;
    let mut engine = Engine::sized_for(&driver)?;
    engine.start(driver, game)?;
    engine.run(&mut hooks)?;
    engine.finish()
}

/// As [`choose_with`], but a finished game is not searched. It has no move, and scores 0 or ±[`MATE_SCORE`].
pub fn assess(game: &Game, strength: &Strength, limits: &Limits, hooks: Hooks<'_>) -> Result<Choice> {
    Ok(Choice::of_finished_game(match game.outcome() {
        None => return choose_with(game, strength, limits, hooks),
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(side)) if side == game.position().side_to_move() => MATE_SCORE,
        Some(Outcome::Win(_)) => -MATE_SCORE,
    }))
}

/// The best move at this depth, or within the default budget for a depth of 0.
pub fn best_move(position: &Position, depth: u32) -> Result<Move> {
    Ok(choose(&Game::new(*position), &Strength::depth(depth), &Limits::default())?.mv)
}

/// The static evaluation under a strength's base and weights, in centipawns from the mover's side.
///
/// It searches nothing, so it sees no mate, stalemate or pending capture.
pub fn evaluate(position: &Position, strength: &Strength) -> Result<i32> {
    let mut evaluator = Evaluator::new(1)?;
    evaluator.configure(strength.base, strength.weights);
    Ok(evaluator.evaluate(position, 0))
}
