//! What a node leaves behind when its moves are done: histories, a correction and an entry in the table.

use crate::board::Move;
use crate::search::constants as tuned;
use crate::search::history::{bonus, malus};
use crate::search::node::{Call, Expect, Flow, Node};
use crate::search::score::{INFINITE, Value, is_decided};
use crate::search::searcher::Searcher;
use crate::search::table::{Bound, Entry, Table};

impl Searcher {
    pub(super) fn conclude(&mut self, table: &Table, node: &Node) -> Flow {
        let Call { ply, alpha, beta, depth, excluded, .. } = node.call;
        if node.best.score == -INFINITE {
            return Flow::Return(if excluded == Move::NONE { self.path.dead_end(ply) } else { Value::of(alpha) });
        }
        let bound = Bound::of(node.best.score, beta, node.best_move.mv != Move::NONE);
        match bound {
            Bound::Upper => self.credit_arrival(node),
            _ => self.credit_best_move(node),
        }
        // The root may have left moves out as well.
        if excluded == Move::NONE && ply > 0 {
            // If no move answers it, the move that led here from a principal variation may join that.
            let is_inherited = bound == Bound::Upper && depth > 3 && self.path[ply - 1].was_principal;
            let (mv, was_principal) = (node.best_move.mv, node.was_principal || is_inherited);
            let entry = if node.best.depends_on_path_to(ply) {
                // The score is not for other paths, which keep what the table knew.
                Entry { mv, was_principal, depth: node.entry.depth.max(0), ..node.entry }
            } else {
                self.correct_evaluation(node, bound);
                Entry { mv, score: node.best.score, depth, bound, was_principal }
            };
            table.store(self.path[ply].key ^ self.salt, ply, entry);
        }
        Flow::Return(node.best)
    }

    fn credit_best_move(&mut self, node: &Node) {
        let (Call { ply, depth, .. }, best) = (node.call, node.best_move);
        if !best.is_noisy() {
            self.path[ply].killer = best.mv;
        }
        let here = &self.path[ply];
        // A cutoff that the evaluation did not foresee says more about its move.
        let depth = depth + i32::from(here.evaluation.is_some_and(|evaluation| evaluation < node.call.beta));
        self.history.reward(here, best, bonus(depth));
        for mv in node.failures.iter() {
            let failure = here.candidate(mv);
            // A good capture says nothing of the quiet moves.
            if failure.is_noisy() || !best.is_noisy() {
                self.history.reward(here, failure, -malus(depth));
            }
        }
    }

    /// No move answered the opponent's quiet one, though this node was not expected to fail.
    fn credit_arrival(&mut self, node: &Node) {
        let Call { ply, depth, expect, excluded, .. } = node.call;
        let arrival = self.path[ply].arrival;
        if expect != Expect::NoCutoff && excluded == Move::NONE && arrival.mv != Move::NONE && !arrival.is_noisy() {
            self.history.reward(&self.path[ply - 1], arrival, bonus(depth) * tuned::arrival_bonus_weight() / 64);
        }
    }

    fn correct_evaluation(&mut self, node: &Node, bound: Bound) {
        let (here, score) = (&self.path[node.call.ply], node.best.score);
        if let Some(evaluation) = here.evaluation
            && !node.best_move.is_noisy()
            && !is_decided(score)
            && !self.follows_distances
            && bound.settles(score, evaluation)
        {
            self.correction.learn(here, node.call.depth, score - evaluation);
        }
    }
}
