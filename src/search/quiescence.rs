//! Quiescence search: plays out captures and promotions, so that no position is evaluated in the middle of an exchange.

use std::cell::Cell;
use std::convert::identity;

use super::node::{Call, NodeType};
use super::path::MAX_PLY;
use super::pruning::{delta_pruning_value, needs_winning_capture, soften_fail_high};
use super::score::{Value, clamp_to_eval_range, is_loss, mated_at};
use super::searcher::Searcher;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::board::Move;
use crate::endgames::mop_up::is_bare;
use crate::rules::exchange::Candidate;

/// The most nodes for the quiescence search of one leaf. The search can pause only between leaves, and with a board
/// full of queens the captures would go on almost for ever.
pub(crate) const MAX_QUIESCENCE_NODES: u64 = 400;

impl Searcher {
    pub(super) fn search_leaf(&mut self, tt: &TranspositionTable, call: Call) -> Value {
        self.leaf_end = (self.nodes + self.leaf_nodes).min(self.node_limit);
        self.quiesce(tt, call.ply, call.alpha, call.beta, call.node_type == NodeType::Pv)
    }

    fn quiesce(&mut self, tt: &TranspositionTable, ply: usize, mut alpha: i32, beta: i32, is_pv: bool) -> Value {
        if let Some(value) = self.path.terminal_value(ply) {
            return value;
        }
        if !is_pv && let Some(value) = self.path.upcoming_repetition(ply, beta) {
            return value;
        }
        let here = &self.path[ply];
        let (key, in_check) = (here.key ^ self.key_salt, here.in_check);
        // Testing every leaf for stalemate costs too much. It is done for a bare royal, where stalemate is likely, and
        // after a root move, which would really be played.
        if (ply == 1 || is_bare(&here.position, here.position.side)) && !here.position.has_legal_move() {
            return self.path.mate_or_stalemate(ply);
        }
        if ply >= MAX_PLY {
            return Value::of(self.evaluate(ply));
        }
        // Evaluating first hides the wait for the prefetched table entry.
        let stand_pat = if in_check { mated_at(ply) } else { self.evaluate(ply) };
        let entry = tt.probe(key, ply);
        if !is_pv && self.is_tt_cutoff(ply, &entry, 0, beta) {
            return Value::of(entry.score);
        }
        self.selective_depth = self.selective_depth.max(ply);

        let mut best = Value::of(stand_pat);
        if in_check {
            self.path[ply].find_threats_and_checks();
        } else {
            best.score = entry.refine(stand_pat);
            if best.score >= beta {
                return Value::of(soften_fail_high(1, best.score, beta));
            }
            alpha = alpha.max(best.score);
        }

        let mut picker = self.moves.picker(entry.mv);
        (picker.wants_quiet, picker.wants_bad_noisy) = (in_check, in_check);
        let (mut best_move, mut tried) = (Move::NONE, 0);
        let best_pruned = Cell::new(best.score);
        loop {
            let (here, exchange, is_out_of_nodes) = (&self.path[ply], &self.exchange, self.nodes >= self.leaf_end);
            // Delta pruning, and a limit of three moves. Evasions, recaptures and promotions are exempt. Once the nodes
            // are used up nothing is dropped here, so that the loop sees a move and returns without storing.
            let futile = identity(
                #[inline(always)]
                |candidate: Candidate| {
                    let is_forcing =
                        in_check | (candidate.mv.to() == here.last_move.mv.to()) | candidate.mv.promotion().is_some();
                    let futility_value = delta_pruning_value(stand_pat, exchange.gain(&here.position, candidate));
                    if (futility_value <= alpha) & !is_forcing {
                        best_pruned.set(best_pruned.get().max(clamp_to_eval_range(futility_value)));
                    }
                    !(is_out_of_nodes | is_forcing) & ((tried >= 3) | (futility_value <= alpha))
                },
            );
            let Some(candidate) = self.moves.next(&mut picker, here, &self.history, exchange, futile) else { break };
            if is_out_of_nodes {
                self.moves.release(&picker);
                return if is_loss(best.score) { Value::of(self.evaluate(ply)) } else { best };
            }
            if !in_check
                && needs_winning_capture(alpha - stand_pat)
                && !exchange.see_at_least(&here.position, candidate, 1)
            {
                continue;
            }
            tried += 1;
            self.play(tt, ply, candidate);
            let value = -self.quiesce(tt, ply + 1, -beta, -alpha, is_pv);
            best = best.max(value);
            if value.score > alpha {
                (alpha, best_move) = (value.score, candidate.mv);
                if is_pv {
                    self.path.update_pv(ply, best_move);
                }
                if alpha >= beta {
                    best.score = soften_fail_high(1, best.score, beta);
                    break;
                }
            }
            // After two evasions, one of which avoids mate, only good captures are still tried.
            if tried >= 2 && !is_loss(best.score) {
                (picker.wants_quiet, picker.wants_bad_noisy) = (false, false);
            }
        }
        self.moves.release(&picker);
        if in_check && tried == 0 {
            return self.path.mate_or_stalemate(ply);
        }
        // An upper bound must allow for the captures that were not tried.
        if !is_pv && best_pruned.get() > best.score {
            best = Value::of(best_pruned.get());
        }
        if !best.depends_on_path_to(ply) {
            let bound = Bound::of(best.score, beta, false);
            tt.store(key, ply, Entry { mv: best_move, score: best.score, depth: 0, bound, ..entry });
        }
        best
    }
}
