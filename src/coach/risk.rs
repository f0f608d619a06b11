//! What a move risks at once: a mate in 1, or material. It follows captures only, and does not use the engine.

use std::cmp::Reverse;
use std::fmt;

use super::messages::topics::risks;
use super::messages::{Message, NamedMove, NamedPiece};
use super::placed::Placed;
use crate::board::{Move, MoveList};
use crate::error::Result;
use crate::rules::{Filter, Position};

/// Captures are followed for this many plies. Static exchange evaluation stands in for the rest.
const DEPTH: u32 = 3;
/// Only so many of the most promising captures are followed, which bounds the work on the wildest board.
const BREADTH: usize = 3;

/// What the opponent can do at once after a move. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Risk {
    /// The opponent's reply.
    pub reply: Move,
    /// Whether that reply is mate.
    pub is_mate: bool,
    /// The material that is lost, less what the move itself wins. It is 0 for a mate.
    pub loss_cp: i32,
    /// The piece that the reply captures.
    pub victim: Option<Placed>,
    after: Position,
}

/// The material or the mate in 1 that a legal move gives away, if another move loses less. This is the check before
/// "Are you sure?". It sees only captures, so it warns of a sound sacrifice and not of a fork.
///
/// ```
/// let position = chess::Position::from_fen("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w - - 0 1")?;
/// let risk = chess::coach::move_risk(&position, "e1e6".parse()?)?.expect("the queen hangs");
/// assert_eq!((risk.loss_cp, risk.to_string().as_str()), (900, "Black can take the queen on e6 with fxe6."));
/// # Ok::<(), chess::Error>(())
/// ```
pub fn move_risk(position: &Position, mv: Move) -> Result<Option<Risk>> {
    position.require_legal(mv)?;
    let severity = |risk: Option<Risk>| risk.map_or((false, 0), |risk| (risk.is_mate, risk.loss_cp));
    // A check may only delay the loss, so it counts as a safer move only if it also captures.
    let is_delay = |other: Move| position.with_move(other).is_check() && position.captured_role(other).is_none();
    Ok(risk_of(position, mv).filter(|&risk| {
        let is_safer = |other: Move| severity(risk_of(position, other)) < severity(Some(risk));
        position.legal_moves().iter().any(|&other| other != mv && (risk.is_mate || !is_delay(other)) && is_safer(other))
    }))
}

fn risk_of(position: &Position, mv: Move) -> Option<Risk> {
    let after = position.with_move(mv);
    let (reply, is_mate, loss_cp) = match mate_in_one(&after) {
        Some(reply) => (reply, true, 0),
        None => best_capture(&after).map(|(reply, won)| (reply, false, won - gain(position, &after)))?,
    };
    let victim = after.effect(reply).victim.map(|(_, square)| Placed::on(&after, square));
    (is_mate || loss_cp > 0).then_some(Risk { reply, is_mate, loss_cp, victim, after })
}

impl Risk {
    /// What there is to say of it.
    pub fn message(&self) -> Message {
        let (side, reply) = (self.after.side, NamedMove::new(&self.after, self.reply));
        match self.victim {
            _ if self.is_mate => risks::mate(side, reply),
            Some(victim) => risks::capture(side, NamedPiece::new(&self.after, victim), reply),
            None => risks::promotion(side, reply),
        }
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

pub(super) fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().iter().copied().find(|&mv| position.with_move(mv).is_checkmate())
}

/// The capture or promotion that wins the most once the captures are over, and how much, if any wins something.
pub(super) fn best_capture(position: &Position) -> Option<(Move, i32)> {
    best_capture_within(position, DEPTH)
}

fn best_capture_within(position: &Position, depth: u32) -> Option<(Move, i32)> {
    let outcome = |(mv, exchanged)| {
        let Some(depth) = depth.checked_sub(1) else { return (mv, exchanged) };
        let after = position.with_move(mv);
        (mv, gain(position, &after) - best_capture_within(&after, depth).map_or(0, |(_, won)| won))
    };
    let outcomes = promising_captures(position).map(outcome);
    outcomes.filter(|&(_, won)| won > 0).min_by_key(|&(_, won)| Reverse(won))
}

/// The captures and promotions with the highest exchange values, the highest first.
fn promising_captures(position: &Position) -> impl Iterator<Item = (Move, i32)> {
    let mut moves = MoveList::new();
    position.list(Filter::NOISY, &mut moves);
    let mut best: [Option<(Move, i32)>; BREADTH] = [None; BREADTH];
    for &mv in &moves {
        let value = position.exchanged(mv);
        if value >= 0
            && let Some(place) = best.iter().position(|other| other.is_none_or(|(_, other)| value > other))
        {
            best[place..].rotate_right(1);
            best[place] = Some((mv, value));
        }
    }
    best.into_iter().flatten()
}

/// The material that the move between two positions gains.
fn gain(before: &Position, after: &Position) -> i32 {
    -after.material_balance() - before.material_balance()
}

/// The check that starts a mate in 2 for the side to move.
pub(super) fn mate_in_two(position: &Position) -> Option<Move> {
    let mates = |after: Position| {
        after.is_check() && after.legal_moves().iter().all(|&answer| mate_in_one(&after.with_move(answer)).is_some())
    };
    position.legal_moves().iter().copied().find(|&mv| mates(position.with_move(mv)))
}
