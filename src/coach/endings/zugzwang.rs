//! Zugzwang that can be seen on the board: nothing is threatened, yet every move loses something.

use super::technique::{Technique, named};
use crate::coach::messages::Message;
use crate::coach::messages::topics::endings as say;
use crate::coach::reason::Comparison;
use crate::coach::risk::best_capture;
use crate::coach::variation::Step;
use crate::rules::Position;

/// A learner cannot be asked to check more moves than this.
const MOST_MOVES: usize = 12;

/// Whether the mover would lose nothing by passing, but each of its moves lets something be taken.
fn is_zugzwang(position: &Position) -> bool {
    let moves = position.legal_moves();
    let loses = |&mv| position.captured_role(mv).is_none() && best_capture(&position.with_move(mv)).is_some();
    (1..=MOST_MOVES).contains(&moves.len())
        && position.pass().is_some_and(|passed| best_capture(&passed).is_none())
        && moves.iter().all(loses)
}

/// The line must bear it out, since a capture that wins material may still lose the game.
fn brings_zugzwang(step: Step<'_>) -> bool {
    step.victim().is_none() && step.follow_up().is_some_and(Step::changes_material) && is_zugzwang(step.after)
}

pub(super) fn zugzwang(step: Step<'_>) -> Option<Technique> {
    brings_zugzwang(step).then(|| Technique::new(say::zugzwang(!step.side()), say::hint_zugzwang()))
}

pub(super) fn walks_into_zugzwang(comparison: &Comparison<'_>) -> Option<Message> {
    let reply = comparison.played_line.step(1).filter(|&reply| brings_zugzwang(reply))?;
    let anyway = comparison.best_line.step(1).is_some_and(brings_zugzwang);
    (!anyway).then(|| say::allows_zugzwang(named(reply), comparison.side()))
}
