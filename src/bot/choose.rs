//! Searches that keep nothing between calls.

use super::budget::Budget;
use super::choice::Choice;
use super::limits::Limits;
use super::session::{Hooks, Means, Session};
use super::strength::Strength;
use crate::board::Move;
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::eval::Evaluator;
use crate::game::{Game, Outcome};
use crate::rules::Position;
use crate::search::score::MATE_SCORE;
use crate::search::{Searcher, TranspositionTable};

/// More than any processor searches in a millisecond.
const NODES_PER_MS: u64 = 10_000;
/// A table with two entries for each node is as good as a larger one.
const NODES_PER_KB: u64 = 64;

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
pub fn choose_with(game: &Game, strength: &Strength, limits: &Limits, hooks: Hooks<'_>) -> Result<Choice> {
    choose_with_tablebase(game, strength, limits, hooks, None)
}

/// As [`choose_with`]. Only full strength uses the tablebase.
pub(crate) fn choose_with_tablebase(
    game: &Game,
    strength: &Strength,
    limits: &Limits,
    mut hooks: Hooks<'_>,
    tablebase: Option<&Tablebase>,
) -> Result<Choice> {
    // Only an engine can be stopped from outside, so here `infinite` is not heeded.
    let mut session = Session::new(game, strength, limits, hooks.should_stop.is_some())?;
    // Each ply of depth takes up to four times the nodes of the last.
    let by_depth = 64 * 4_u64.pow(session.plan.max_depth.min(20));
    let by_time = if limits.max_time_ms > 0 { limits.max_time_ms.saturating_mul(NODES_PER_MS) } else { u64::MAX };
    let expected_nodes = session.plan.max_nodes.min(by_depth).min(by_time);
    let most_kb = if session.uses_table { strength.hash_kb } else { 0 };
    let table = TranspositionTable::new(expected_nodes.div_ceil(NODES_PER_KB).min(most_kb.into()) as u32)?;
    let mut searcher = Searcher::new(expected_nodes)?;
    searcher.begin(&table, game, &session.moves, session.plan, tablebase.filter(|_| strength.is_full()))?;
    let budget = Budget::new(session.plan.max_nodes, searcher.nodes());
    let mut means = Means { searcher: &mut searcher, table: &table, control: None, budget: &budget };
    session.run(&mut means, &mut hooks, u64::MAX);
    Ok(means.choice(0))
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
/// It searches nothing, so it knows of no ending and no capture that is about to happen.
pub fn evaluate(position: &Position, strength: &Strength) -> Result<i32> {
    let mut evaluator = Evaluator::new(1)?;
    evaluator.configure(strength.base, strength.weights);
    Ok(evaluator.evaluate(position, 0))
}
