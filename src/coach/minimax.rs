//! Whether material is won against every defence.
//!
//! A search's line shows one defence, and in a lost position often a poor one. This small minimax tries them all. It
//! counts nothing but material, so no change to the evaluation alters what it proves.

use std::cmp::Reverse;

use super::variation::Variation;
use crate::board::{Move, MoveList, Side};
use crate::rules::{Filter, Position};
use crate::sort::sort_short_by_key;

/// The most positions that one [`Minimax`] visits. What takes more is not proved.
const MAX_NODES: u32 = 12_000;
/// The most turns at which the defender may play any move. After those, both sides only capture.
const MAX_TURNS: i32 = 3;
/// So many of the defender's checks and captures use up no turn, so that it cannot put the loss off beyond the last.
const FREE_REPLIES: u32 = 2;
/// It bounds the stack: each ply has a list of moves.
const MAX_PLIES: u32 = 14;

/// How much further one branch may go.
#[derive(Clone, Copy)]
struct Depth {
    turns: i32,
    free_replies: u32,
    plies: u32,
}

/// Proves that the side which moved last in a position wins.
pub(super) struct Minimax<'a> {
    start: Position,
    winner: Side,
    /// The line whose quiet moves the winner tries besides its forcing ones, and whose defences are tried first.
    guide: &'a [Move],
    /// The balance that the winner must reach, from its own side.
    goal_cp: i32,
    /// Each side's latest move that worked.
    killers: [Move; 2],
    nodes: u32,
}

impl<'a> Minimax<'a> {
    /// For the move at `ply` of a line.
    pub fn after(line: &'a Variation, ply: usize) -> Self {
        Self::new(line.position(ply + 1), &line.moves()[ply + 1..])
    }

    pub fn new(start: &Position, guide: &'a [Move]) -> Self {
        Self { start: *start, winner: !start.side, guide, goal_cp: 0, killers: [Move::NONE; 2], nodes: 0 }
    }

    /// Whether the winner mates, or gets `gain_cp` more than it had in `before`, whatever the defender does.
    pub fn wins(&mut self, before: &Position, gain_cp: i32) -> bool {
        self.goal_cp = self.balance(before) + gain_cp;
        (1..=MAX_TURNS).any(|turns| self.wins_in(turns, FREE_REPLIES))
    }

    /// As [`Self::wins`], with a single turn for the defender. That is enough for a hanging piece or a fork.
    pub fn wins_at_once(&mut self, before: &Position, gain_cp: i32) -> bool {
        self.goal_cp = self.balance(before) + gain_cp;
        self.wins_in(1, FREE_REPLIES)
    }

    /// Whether the winner mates in so many more moves.
    pub fn mates_in(&mut self, moves: u32) -> bool {
        self.goal_cp = i32::MAX;
        self.wins_in(moves.min(MAX_PLIES / 2) as i32, 0)
    }

    fn wins_in(&mut self, turns: i32, free_replies: u32) -> bool {
        let start = self.start;
        self.every_defence_fails(&start, Depth { turns, free_replies, plies: 0 })
    }

    fn balance(&self, position: &Position) -> i32 {
        position.material_balance() * if position.side == self.winner { 1 } else { -1 }
    }

    fn every_defence_fails(&mut self, position: &Position, depth: Depth) -> bool {
        self.nodes += 1;
        let only_captures = depth.turns <= 0 && !position.is_check();
        if only_captures && self.balance(position) < self.goal_cp {
            return false;
        }
        let mut moves = MoveList::new();
        position.list(if only_captures { Filter::NOISY } else { Filter::ALL }, &mut moves);
        if moves.is_empty() {
            return position.is_check() || position.has_legal_move();
        }
        // Checks go on past the last turn, which would let a longer mate count.
        let is_too_late = self.goal_cp == i32::MAX && depth.turns <= 0;
        if self.nodes > MAX_NODES || depth.plies >= MAX_PLIES || is_too_late {
            return false;
        }
        self.order(position, &mut moves);
        for &mv in &moves {
            let after = position.after(mv);
            let is_forcing = after.is_check() || position.captured_role(mv).is_some();
            let is_free = depth.turns > 0 && depth.free_replies > 0 && is_forcing;
            let (turns, free_replies) =
                if is_free { (depth.turns, depth.free_replies - 1) } else { (depth.turns - 1, depth.free_replies) };
            if !self.has_winning_move(&after, Depth { turns, free_replies, plies: depth.plies + 1 }) {
                self.killers[position.side] = mv;
                return false;
            }
        }
        true
    }

    fn has_winning_move(&mut self, position: &Position, depth: Depth) -> bool {
        self.nodes += 1;
        let is_check = position.is_check();
        let has_enough = self.balance(position) >= self.goal_cp;
        // If the defender's move threatens to win something back, that threat must be met too.
        let settled = Depth { turns: 0, plies: depth.plies + 1, ..depth };
        if has_enough && !is_check && (depth.turns < 0 || self.every_defence_fails(&position.after_pass(), settled)) {
            return true;
        }
        let mut moves = MoveList::new();
        position.list(if depth.turns < 0 && !is_check { Filter::NOISY } else { Filter::ALL }, &mut moves);
        self.order(position, &mut moves);
        // Most defences lose at once, which captures alone show far more cheaply.
        let at_once = (depth.turns > 0).then_some(0);
        for turns in at_once.into_iter().chain([depth.turns]) {
            for &mv in &moves {
                let after = position.after(mv);
                if self.nodes <= MAX_NODES
                    && (is_check || has_enough || self.is_worth_trying(position, mv, &after, turns))
                    && self.every_defence_fails(&after, Depth { turns, plies: depth.plies + 1, ..depth })
                {
                    self.killers[position.side] = mv;
                    return true;
                }
            }
        }
        false
    }

    fn is_worth_trying(&self, position: &Position, mv: Move, after: &Position, turns: i32) -> bool {
        let is_noisy = position.captured_role(mv).is_some() || mv.promotion().is_some();
        let is_attacked = || mv.dropped().is_none() && position.attackers(mv.from(), !position.side).any();
        is_noisy || after.is_check() || turns > 0 && (self.guide.contains(&mv) || is_attacked())
    }

    /// The killer, the guide's moves, then the captures of the greatest pieces.
    fn order(&self, position: &Position, moves: &mut [Move]) {
        sort_short_by_key(moves, |&mv| {
            let victim = position.captured_role(mv).map(|role| role as u8);
            Reverse((mv == self.killers[position.side], self.guide.contains(&mv), victim))
        });
    }
}
