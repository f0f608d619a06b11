//! A node's move loop. Each move is pruned, extended or reduced, and is searched again if it beats alpha.

use crate::board::Move;
use crate::endgames::mop_up::is_mop_up;
use crate::endgames::{Wdl, known_wdl};
use crate::rules::exchange::Candidate;
use crate::search::node::{Awaiting, Call, Flow, Node, NodeType};
use crate::search::reductions::{self, LateMove};
use crate::search::score::{Value, is_decisive, is_loss, is_win};
use crate::search::searcher::Searcher;
use crate::search::transposition::{Bound, TranspositionTable};
use crate::search::{extensions, pruning};

impl Searcher {
    /// Calls for the search of the next move that deserves one, or concludes the node.
    pub(super) fn next_move(&mut self, tt: &TranspositionTable, node: &mut Node) -> Flow {
        let Call { ply, depth, excluded, .. } = node.call;
        while let Some(candidate) = self.next_candidate(node) {
            if candidate.mv == excluded {
                continue;
            }
            node.move_count += 1;
            if self.may_prune(node) && self.prunes(node, candidate) {
                continue;
            }
            node.current = candidate;
            if let Some(singular_beta) = self.singular_beta(node) {
                let node_type = if node.call.node_type == NodeType::Cut { NodeType::Cut } else { NodeType::All };
                let call = Call::null_window(ply, singular_beta, (depth - 1) / 2, node_type);
                return node.wait_for(Awaiting::Singular(singular_beta), Call { excluded: candidate.mv, ..call });
            }
            return self.search_move(tt, node, candidate, self.extends_at_low_depth(node).into());
        }
        self.conclude(tt, node)
    }

    #[inline(always)]
    fn next_candidate(&mut self, node: &mut Node) -> Option<Candidate> {
        match node.call.ply {
            0 => self.root.move_of_pass(node.move_count as usize).map(|mv| Candidate::new(self.root_position(), mv)),
            ply => self.moves.next(&mut node.picker, &self.path[ply], &self.history, &self.exchange, |_| false),
        }
    }

    /// Whether this node's moves may be pruned yet. Nothing is pruned while every move so far gets mated, which makes
    /// an announced mate sound, nor while every move so far turns a known win into a draw.
    #[inline(always)]
    fn may_prune(&self, node: &Node) -> bool {
        let (ply, best) = (node.call.ply, node.best.score);
        let spoils_win = || best == self.path.draw_score(ply) && known_wdl(&self.path[ply].position) == Some(Wdl::Win);
        ply > 0 && self.params.is_selective() && !is_loss(best) && !spoils_win()
    }

    /// Whether late move pruning, history pruning, futility pruning or SEE pruning skips this move. It may also tell
    /// the picker to skip the remaining quiet moves.
    #[inline(always)]
    fn prunes(&self, node: &mut Node, candidate: Candidate) -> bool {
        let Call { ply, depth, alpha, .. } = node.call;
        let here = &self.path[ply];
        // A quicker mate may need any check, however late it comes.
        let may_skip_rest = !is_win(alpha);
        if may_skip_rest && pruning::late_move_prunes(depth, node.move_count, node.improving) {
            node.picker.wants_quiet = false;
        }
        let history = self.history.score(here, candidate);
        let reduced = reductions::lmr_depth(depth, node.move_count, history);
        let deficit = here.static_eval.map(|static_eval| pruning::deficit(alpha, static_eval, here.correction_size));
        let is_futile = if candidate.is_noisy() {
            let gain = self.exchange.gain(&here.position, candidate);
            node.picker.is_at_bad_noisy() && pruning::capture_history_prunes(depth, history)
                || deficit.is_some_and(|deficit| pruning::capture_futility_prunes(reduced, deficit, gain))
        } else {
            pruning::history_prunes(depth, history)
                || deficit.is_some_and(|deficit| pruning::futility_prunes(reduced, deficit))
        };
        let checks = here.check_squares[candidate.role as usize].contains(candidate.mv.to());
        if is_futile && !checks {
            // Checks and moves with a good history come early, so the quiet moves that remain are no better.
            if may_skip_rest && !candidate.is_noisy() && candidate.mv != here.killer {
                node.picker.wants_quiet = false;
            }
            if let Some(static_eval) = here.static_eval
                && !is_decisive(alpha)
                && !node.picker.is_at_bad_noisy()
            {
                let futility_value = match candidate.is_noisy() {
                    true => pruning::capture_futility_value(static_eval, self.exchange.gain(&here.position, candidate)),
                    false => pruning::quiet_futility_value(static_eval, reduced),
                };
                node.best.score = node.best.score.max(futility_value.min(alpha));
            }
            return true;
        }
        // If the enemy attacks neither square, not even a slider behind the piece can capture it, so SEE is not needed.
        let is_exposed = (here.threats & (candidate.mv.from().bit() | candidate.mv.to().bit())).any();
        let loss = pruning::see_pruning_margin(depth, reduced, candidate.is_noisy(), checks, history);
        is_exposed && !self.exchange.see_at_least(&here.position, candidate, -loss)
    }

    /// Only the transposition table's move is extended, never in a mop-up, and only within twice the root's depth, so
    /// that a line cannot be extended for ever.
    #[inline(always)]
    fn may_extend(&self, node: &Node) -> bool {
        node.current.mv == node.entry.mv
            && (1..2 * self.root.depth() as usize).contains(&node.call.ply)
            && !is_mop_up(&self.path[node.call.ply].position)
            && self.params.is_selective()
    }

    /// Whether the current move is extended as singular without the test, at a node too shallow for it.
    #[inline(always)]
    fn extends_at_low_depth(&self, node: &Node) -> bool {
        let Call { ply, depth, alpha, node_type, .. } = node.call;
        let is_poor = |static_eval| extensions::is_low_depth_singular(depth, alpha - static_eval);
        self.may_extend(node)
            && node.entry.bound == Bound::Lower
            && node_type == NodeType::Cut
            && self.path[ply].static_eval.is_some_and(is_poor)
    }

    /// The beta for the singular test, if the current move should be tested.
    #[inline(always)]
    fn singular_beta(&self, node: &Node) -> Option<i32> {
        let (depth, entry) = (node.call.depth, &node.entry);
        let is_worth_testing = self.may_extend(node)
            && extensions::may_be_singular(depth, entry.depth, node.tt_pv)
            && matches!(entry.bound, Bound::Lower | Bound::Exact);
        let singular_beta = extensions::singular_beta(depth, entry.score);
        (is_worth_testing && !is_decisive(entry.score) && !is_decisive(singular_beta - 1)).then_some(singular_beta)
    }

    /// Extends or reduces the table's move, given the best score of the `others`.
    pub(super) fn after_singular_search(
        &mut self,
        tt: &TranspositionTable,
        node: &mut Node,
        singular_beta: i32,
        others: Value,
    ) -> Flow {
        let beta = node.call.beta;
        node.has_singular_move = others.score < singular_beta;
        let extension = if node.has_singular_move {
            extensions::singular_extension(singular_beta - others.score, node.is_pv(), node.current.is_noisy())
        } else if others.score >= beta && !is_decisive(others.score) && !node.is_pv() {
            // Multi-cut: the table's move and another both fail high.
            return Flow::Return(others);
        } else if node.entry.score >= beta || node.call.node_type == NodeType::Cut {
            // A negative extension: other moves are about as good, and one of them will probably cut off.
            -2
        } else {
            0
        };
        self.search_move(tt, node, node.current, extension)
    }

    /// Plays the current move, and calls for its first search.
    #[inline(always)]
    fn search_move(&mut self, tt: &TranspositionTable, node: &mut Node, candidate: Candidate, extension: i32) -> Flow {
        let Call { ply, depth, alpha, .. } = node.call;
        self.play(tt, ply, candidate);
        node.child_depth = depth - 1 + extension;
        if node.move_count == 1 && node.is_pv() {
            return search_full_window(node);
        }
        // Once the root has a mate, all that is left to find is a quicker one.
        let is_exhaustive = !self.params.is_selective() || ply == 0 && is_win(alpha);
        if depth < 2 || node.move_count <= 1 + i32::from(node.is_pv()) || is_exhaustive {
            return search_null_window(node);
        }
        let here = &self.path[ply];
        let threats_by_lesser = here.threats_by_lesser[candidate.role as usize];
        let late = LateMove {
            depth,
            move_count: node.move_count,
            history: self.history.score(here, candidate),
            correction_size: if here.in_check { 0 } else { here.correction_size },
            child_cutoffs: self.path[ply + 1].cutoff_count,
            is_killer: candidate.mv == here.killer,
            is_pv: node.is_pv(),
            noisy: candidate.is_noisy(),
            gives_check: self.path[ply + 1].in_check,
            in_check: here.in_check,
            escapes: threats_by_lesser.contains(candidate.mv.from()) && !threats_by_lesser.contains(candidate.mv.to()),
            follows_singular_move: node.has_singular_move,
            improving: node.improving,
            tt_pv: node.tt_pv,
            is_cut_node: node.call.node_type == NodeType::Cut,
            tt_move_is_capture: node.entry.mv != Move::NONE
                && here.position.occupied_by(!here.position.side).contains(node.entry.mv.to()),
        };
        let reduction = reductions::late_move_reduction(&late);
        let reduced = (node.child_depth - reduction).max(1);
        self.path[ply + 1].reduction = node.child_depth - reduced;
        node.wait_for(Awaiting::Reduced(reduced), Call::null_window(ply + 1, -alpha, reduced, NodeType::Cut))
    }

    /// A reduced search that beats alpha is repeated at full depth.
    #[inline(always)]
    pub(super) fn after_reduced(
        &mut self,
        tt: &TranspositionTable,
        node: &mut Node,
        reduced: i32,
        value: Value,
    ) -> Flow {
        self.path[node.call.ply + 1].reduction = 0;
        if value.score > node.call.alpha && reduced < node.child_depth {
            // Root moves are compared at one depth, so that equal scores mean equal moves.
            if node.call.ply > 0 {
                node.child_depth = reductions::research_depth(node.child_depth, value.score - node.best.score);
            }
            if reduced < node.child_depth {
                return search_null_window(node);
            }
        }
        self.after_null_window(tt, node, value)
    }

    /// At a PV node, a null-window search that beats alpha is repeated with the full window, for an exact score.
    #[inline(always)]
    pub(super) fn after_null_window(&mut self, tt: &TranspositionTable, node: &mut Node, value: Value) -> Flow {
        if value.score > node.call.alpha && node.is_pv() {
            return search_full_window(node);
        }
        self.after_move(tt, node, value)
    }

    /// Takes the current move's final value, and goes on to the next move unless there is a beta cutoff.
    pub(super) fn after_move(&mut self, tt: &TranspositionTable, node: &mut Node, value: Value) -> Flow {
        let Call { ply, alpha, beta, .. } = node.call;
        node.best = node.best.max(value);
        if value.score > alpha {
            (node.call.alpha, node.best_move) = (value.score, node.current);
            if node.is_pv() {
                self.path.update_pv(ply, node.current.mv);
            }
        } else {
            node.tried_moves.push(node.current.mv);
        }
        if ply == 0 {
            let line = (value.score > alpha).then_some(&self.path[0].pv);
            self.root.record(node.move_count as usize - 1, value.score, line, self.nodes);
            // With alpha one lower, a move as good as the best gets an exact score, and not just a bound.
            if value.score > alpha && self.root.seeks_ties() {
                node.call.alpha -= 1;
            }
        }
        if value.score < beta {
            return self.next_move(tt, node);
        }
        self.path[ply].cutoff_count += 1;
        if ply > 0 {
            node.best.score = pruning::soften_fail_high(node.call.depth, value.score, beta);
        }
        self.conclude(tt, node)
    }
}

#[inline(always)]
fn search_null_window(node: &mut Node) -> Flow {
    let call = Call::null_window(node.call.ply + 1, -node.call.alpha, node.child_depth, node.child_type());
    node.wait_for(Awaiting::NullWindow, call)
}

#[inline(always)]
fn search_full_window(node: &mut Node) -> Flow {
    let Call { ply, alpha, beta, .. } = node.call;
    let call = Call::null_window(ply + 1, -alpha, node.child_depth, NodeType::Pv);
    node.wait_for(Awaiting::FullWindow, Call { alpha: -beta, ..call })
}
