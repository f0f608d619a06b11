//! Plays out captures and promotions, so that no position is evaluated in the middle of an exchange.

use std::cell::Cell;

use super::node::{Call, Expect};
use super::path::MAX_PLY;
use super::score::{Value, is_loss, mated_at, ordinary};
use super::searcher::Searcher;
use super::selectivity::{hope_in_quiescence, needs_material, tempered_cutoff};
use super::table::{Bound, Entry, Table};
use crate::board::Move;
use crate::rules::exchange::Candidate;

/// The most nodes that one leaf may take. A search pauses only between leaves, and wild material has no quiet end.
pub(crate) const MAX_QUIESCENCE_NODES: u64 = 400;

impl Searcher {
    pub(super) fn search_leaf(&mut self, table: &Table, call: Call) -> Value {
        self.leaf_end = (self.nodes + self.leaf_nodes).min(self.node_limit);
        self.quiesce(table, call.ply, call.alpha, call.beta, call.expect == Expect::Principal)
    }

    fn quiesce(&mut self, table: &Table, ply: usize, mut alpha: i32, beta: i32, principal: bool) -> Value {
        if let Some(value) = self.path.ending(ply) {
            return value;
        }
        if !principal && let Some(value) = self.path.refutation_by_repeating(ply, beta) {
            return value;
        }
        let here = &self.path[ply];
        let (key, in_check) = (here.key ^ self.salt, here.in_check);
        // Looking for stalemate at every leaf costs too much, so it is done where one is likely or would be played.
        let is_bare = !here.position.occupied_by(here.position.side).several();
        if (ply == 1 || is_bare) && !here.position.has_legal_move() {
            return self.path.dead_end(ply);
        }
        if ply >= MAX_PLY {
            return Value::of(self.evaluate(ply));
        }
        // As in `enter`, the evaluation fills the wait for the table.
        let standing = if in_check { mated_at(ply) } else { self.evaluate(ply) };
        let entry = table.probe(key, ply);
        if !principal && self.can_cut(ply, &entry, 0, beta) {
            return Value::of(entry.score);
        }
        self.selective_depth = self.selective_depth.max(ply);

        let mut best = Value::of(standing);
        if in_check {
            self.path[ply].survey();
        } else {
            best.score = entry.refine(standing);
            if best.score >= beta {
                return Value::of(tempered_cutoff(1, best.score, beta));
            }
            alpha = alpha.max(best.score);
        }

        let mut picker = self.moves.picker(entry.mv);
        (picker.wants_quiet, picker.wants_losing) = (in_check, in_check);
        let (mut best_move, mut tried) = (Move::NONE, 0);
        let untried_hope = Cell::new(best.score);
        loop {
            let (here, exchange, is_spent) = (&self.path[ply], &self.exchange, self.nodes >= self.leaf_end);
            let futile = |candidate: Candidate| {
                let is_forcing =
                    in_check | (candidate.mv.to() == here.arrival.mv.to()) | candidate.mv.promotion().is_some();
                let hope = hope_in_quiescence(standing, exchange.gain(&here.position, candidate));
                if (hope <= alpha) & !is_forcing {
                    untried_hope.set(untried_hope.get().max(ordinary(hope)));
                }
                !(is_spent | is_forcing) & ((tried >= 3) | (hope <= alpha))
            };
            let Some(candidate) = self.moves.next(&mut picker, here, &self.history, exchange, futile) else { break };
            if is_spent {
                self.moves.release(&picker);
                return if is_loss(best.score) { Value::of(self.evaluate(ply)) } else { best };
            }
            if !in_check && needs_material(alpha - standing) && !exchange.wins_at_least(&here.position, candidate, 1) {
                continue;
            }
            tried += 1;
            self.play(table, ply, candidate);
            let value = -self.quiesce(table, ply + 1, -beta, -alpha, principal);
            best = best.max(value);
            if value.score > alpha {
                (alpha, best_move) = (value.score, candidate.mv);
                if principal {
                    self.path.adopt_line(ply, best_move);
                }
                if alpha >= beta {
                    best.score = tempered_cutoff(1, best.score, beta);
                    break;
                }
            }
            // After two ways out of check, only captures can do much better.
            if tried >= 2 && !is_loss(best.score) {
                (picker.wants_quiet, picker.wants_losing) = (false, false);
            }
        }
        self.moves.release(&picker);
        if in_check && tried == 0 {
            return self.path.dead_end(ply);
        }
        // An upper bound must allow for the captures that were not tried.
        if !principal && untried_hope.get() > best.score {
            best = Value::of(untried_hope.get());
        }
        if !best.depends_on_path_to(ply) {
            let bound = Bound::of(best.score, beta, false);
            table.store(key, ply, Entry { mv: best_move, score: best.score, depth: 0, bound, ..entry });
        }
        best
    }
}
