//! What a node stores after its move loop: history updates, correction history and its transposition table entry.

use crate::board::Move;
use crate::endgames::mop_up::is_mop_up;
use crate::search::constants as tuned;
use crate::search::history::{bonus, malus};
use crate::search::node::{Call, Flow, Node, NodeType};
use crate::search::score::{INFINITE, Value, is_decisive};
use crate::search::searcher::Searcher;
use crate::search::transposition::{Bound, Entry, TranspositionTable};

impl Searcher {
    pub(super) fn conclude(&mut self, tt: &TranspositionTable, node: &Node) -> Flow {
        let Call { ply, alpha, beta, depth, excluded, .. } = node.call;
        if node.best.score == -INFINITE {
            return Flow::Return(if excluded == Move::NONE {
                self.path.mate_or_stalemate(ply)
            } else {
                Value::of(alpha)
            });
        }
        let bound = Bound::of(node.best.score, beta, node.best_move.mv != Move::NONE);
        match bound {
            Bound::Upper => self.reward_last_move(node),
            _ => self.update_histories(node),
        }
        // A search that left moves out stores nothing. That is the singular test, and may be the root.
        if excluded == Move::NONE && ply > 0 {
            // A fail low here means that the parent's move was good, so this node inherits the parent's PV flag.
            let is_inherited = bound == Bound::Upper && depth > 3 && self.path[ply - 1].tt_pv;
            let (mv, tt_pv) = (node.best_move.mv, node.tt_pv || is_inherited);
            let entry = if node.best.depends_on_path_to(ply) {
                // The score rests on a repetition in this path, and would be wrong after another. So only the move is
                // stored, beside the old entry's score.
                Entry { mv, tt_pv, depth: node.entry.depth.max(0), ..node.entry }
            } else {
                self.update_correction_history(node, bound);
                Entry { mv, score: node.best.score, depth, bound, tt_pv }
            };
            tt.store(self.path[ply].key ^ self.key_salt, ply, entry);
        }
        Flow::Return(node.best)
    }

    /// Gives the best move a history bonus, and the other moves that were searched a malus.
    fn update_histories(&mut self, node: &Node) {
        let (Call { ply, depth, .. }, best) = (node.call, node.best_move);
        if !best.is_noisy() {
            self.path[ply].killer = best.mv;
        }
        let here = &self.path[ply];
        // A move that did better than the static evaluation promised earns a larger bonus.
        let depth = depth + i32::from(here.static_eval.is_some_and(|static_eval| static_eval < node.call.beta));
        self.history.update(here, best, bonus(depth));
        for mv in node.tried_moves.iter() {
            let tried = here.candidate(mv);
            // That a capture was best says nothing against the quiet moves.
            if tried.is_noisy() || !best.is_noisy() {
                self.history.update(here, tried, -malus(depth));
            }
        }
    }

    /// After an unexpected fail low, gives a history bonus to the opponent's quiet move that led here.
    fn reward_last_move(&mut self, node: &Node) {
        let Call { ply, depth, node_type, excluded, .. } = node.call;
        let last_move = self.path[ply].last_move;
        if node_type != NodeType::All && excluded == Move::NONE && last_move.mv != Move::NONE && !last_move.is_noisy() {
            self.history.update(&self.path[ply - 1], last_move, bonus(depth) * tuned::last_move_bonus_weight() / 64);
        }
    }

    /// Learns the static evaluation's error, unless the score came from a capture or a mate, or is a bound that does
    /// not show which way the evaluation was wrong.
    fn update_correction_history(&mut self, node: &Node, bound: Bound) {
        let (here, score) = (&self.path[node.call.ply], node.best.score);
        if let Some(static_eval) = here.static_eval
            && !node.best_move.is_noisy()
            && !is_decisive(score)
            && !is_mop_up(&here.position)
            && bound.settles(score, static_eval)
        {
            self.correction.learn(here, node.call.depth, score - static_eval);
        }
    }
}
