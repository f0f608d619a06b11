//! The proof that a game tries after every move. It allocates nothing, and leaves an ordinary position at once.
//!
//! What it proves of a position, it also proves of every later one, so a dead game never comes back to life.

use super::freedom::{is_cramped, may_be_locked};
use super::ranges::{Ranges, Scope};
use crate::board::{Role, Side};
use crate::rules::Position;

/// How far forced lines are followed. Each ply keeps a list of moves on the stack.
const FORCED_PLIES: u32 = 4;

pub(super) fn cannot_mate(position: &Position, winner: Side) -> bool {
    cannot_mate_within(position, winner, FORCED_PLIES)
}

fn cannot_mate_within(position: &Position, winner: Side, plies: u32) -> bool {
    if !position.has_mating_material(winner) {
        // A board that was set up can show a mate that no move could give, such as a double check by like bishops.
        return position.side == winner || !position.is_checkmate();
    }
    let is_cramped = is_cramped(position);
    if is_cramped && !position.has_legal_move() {
        return position.side == winner || !position.is_check();
    }
    is_locked_out(position, winner) || is_cramped && plies > 0 && every_move_fails(position, winner, plies)
}

#[inline(never)]
fn every_move_fails(position: &Position, winner: Side, plies: u32) -> bool {
    position.legal_moves().iter().all(|&mv| cannot_mate_within(&position.after(mv), winner, plies - 1))
}

/// Whether the pawns are locked for ever, and nothing behind them can mate.
fn is_locked_out(position: &Position, winner: Side) -> bool {
    let kings = position.board.with_role(Role::Royal);
    if !may_be_locked(position, kings) {
        return false;
    }
    let ranges = Ranges::of(position, Scope { locked_pawns_only: true, ..Scope::default() });
    // With only the kings that never move, the test is one that every later position passes too.
    ranges.rule_out_mate_by(winner) && may_be_locked(position, kings & ranges.fixed)
}
