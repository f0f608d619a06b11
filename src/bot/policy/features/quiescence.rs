//! What a person sees of a move at once: a very small quiescence search, and a test for mate in one.

use super::attack_maps::AttackMap;
use crate::board::{Bitboard, Move, MoveList, Role, attacks};
use crate::error::Result;
use crate::eval::Evaluator;
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Filter, Position};

/// Evaluations are clamped to this.
const MAX_LEAD: i32 = 2000;
/// The score of a move that mates. One that allows a mate has its negative.
pub const MATE: i32 = 2500;
const MAX_PLIES: usize = 6;
/// Node limits, since with many queens on the board the captures would never end.
const NODES_PER_MOVE: usize = 24;
const NODES_IN_ALL: usize = 2048;
const TRIED_CAPTURES: usize = 2;
const TRIED_EVASIONS: usize = 4;

/// It is from the side that is to move where the search starts.
#[derive(Clone, Copy)]
pub(super) struct QuiescenceResult {
    pub score: i32,
    /// The material that is won on the way.
    pub gain: i32,
    /// The line's first move, if it has one.
    pub first: Option<Move>,
}

pub(super) struct Quiescence {
    evaluator: Evaluator,
    pub exchange: Exchange,
    list: MoveList,
    nodes_per_move: usize,
    nodes_left: usize,
}

impl Quiescence {
    pub fn new(position: &Position, moves: usize) -> Result<Self> {
        let evaluator = Evaluator::new(MAX_PLIES + 1)?;
        let nodes_per_move = (NODES_IN_ALL / moves.max(1)).min(NODES_PER_MOVE);
        Ok(Self { evaluator, nodes_per_move, exchange: Exchange::new(position), list: MoveList::new(), nodes_left: 0 })
    }

    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        self.evaluator.evaluate(position, ply).clamp(-MAX_LEAD, MAX_LEAD)
    }

    /// Plays out the replies to a move, given the position after it and that position's evaluation.
    pub fn after_move(&mut self, after: &Position, static_eval: i32) -> QuiescenceResult {
        self.nodes_left = self.nodes_per_move;
        self.search(after, 1, static_eval, -MATE, MATE)
    }

    /// Plays out the other side's captures, as if the side to move passed. It must not be in check.
    pub fn after_pass(&mut self, position: &Position) -> QuiescenceResult {
        let passed = position.after_pass();
        let static_eval = self.evaluate(&passed, 1);
        self.after_move(&passed, static_eval)
    }

    fn search(
        &mut self,
        position: &Position,
        ply: usize,
        static_eval: i32,
        mut alpha: i32,
        beta: i32,
    ) -> QuiescenceResult {
        let (in_check, mut best) = (position.is_check(), QuiescenceResult { score: static_eval, gain: 0, first: None });
        if ply == MAX_PLIES || self.nodes_left == 0 || !in_check && static_eval >= beta {
            return best;
        }
        if in_check {
            best.score = -MATE;
        }
        for candidate in self.replies(position, in_check).into_iter().flatten() {
            alpha = alpha.max(best.score);
            if alpha >= beta {
                break;
            }
            self.nodes_left = self.nodes_left.saturating_sub(1);
            let next = position.after(candidate.mv);
            let static_eval = self.evaluate(&next, ply + 1);
            let end = self.search(&next, ply + 1, static_eval, -beta, -alpha);
            if -end.score > best.score {
                let gain = self.exchange.gain(position, candidate) - end.gain;
                best = QuiescenceResult { score: -end.score, gain, first: Some(candidate.mv) };
            }
        }
        best
    }

    /// The largest captures that lose nothing, or the likeliest ways out of check.
    fn replies(&mut self, position: &Position, in_check: bool) -> [Option<Candidate>; TRIED_EVASIONS] {
        position.list(if in_check { Filter::ALL } else { Filter::NOISY }, &mut self.list);
        let mut ranked = [None; TRIED_EVASIONS];
        let places = if in_check { TRIED_EVASIONS } else { TRIED_CAPTURES };
        for &mv in &self.list {
            let candidate = Candidate::new(position, mv);
            let is_sound = self.exchange.see_at_least(position, candidate, 0);
            if is_sound || in_check {
                let promise = (is_sound, self.exchange.gain(position, candidate) - candidate.role as i32);
                let mut entry = Some((promise, candidate));
                for place in &mut ranked[..places] {
                    if entry.map(|(promise, _)| promise) > place.map(|(promise, _)| promise) {
                        std::mem::swap(place, &mut entry);
                    }
                }
            }
        }
        ranked.map(|entry| entry.map(|(_, candidate)| candidate))
    }

    /// Whether the side to move can mate with a direct check. To be quick, it gives up if the royal has over 3 flights.
    pub fn sees_mate(&mut self, position: &Position, attacker: &AttackMap, defender: &AttackMap) -> bool {
        let (side, royal, occupied) = (position.side, position.royals[!position.side], position.board.occupied());
        let flights = attacks::king(royal) & !position.occupied_by(!side) & !attacker.once;
        if flights.len() > 3 {
            return false;
        }
        // A check from a square that a piece other than the royal guards is no mate, unless that piece is pinned.
        let guarded = defender.attacks[..Role::Royal as usize].iter().fold(Bitboard::EMPTY, |all, &some| all | some);
        let open = !guarded & !position.occupied_by(side) & (attacker.twice | !attacks::king(royal));
        [Role::Chief, Role::Rook, Role::Knight, Role::Bishop].into_iter().any(|role| {
            let checks = attacks::piece(side, position.army(side), role, royal, occupied);
            let squares = checks & attacker.attacks[role as usize] & open;
            squares.any() && {
                position.list(Filter::between(position.pieces(side, role), squares), &mut self.list);
                self.list.iter().any(|&mv| !position.after(mv).has_legal_move())
            }
        })
    }
}
