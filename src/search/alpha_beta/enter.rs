//! What a node tries before its move loop: draws, mate distance pruning, the transposition table, tablebases, reverse
//! futility pruning, razoring and null move pruning.

use crate::board::Move;
use crate::endgames::mop_up::{has_bare_royal, is_bare};
use crate::rules::exchange::Candidate;
use crate::search::history::{bonus, bonus_for_gain};
use crate::search::node::{Awaiting, Call, Flow, Node, NodeType};
use crate::search::path::MAX_PLY;
use crate::search::pruning::{
    all_quiets_are_futile, deficit, may_be_in_zugzwang, null_move_reduction, null_move_verification_depth,
    quiet_futility_value, razors, reverse_futility_prunes, soften_fail_high,
};
use crate::search::reductions::{hindsight_depth, needs_iterative_reduction};
use crate::search::score::{Value, is_decisive, is_win, mated_at};
use crate::search::searcher::Searcher;
use crate::search::transposition::{Entry, TranspositionTable};

impl Searcher {
    /// Answers a call at once, or pushes a node that is waiting for a call of its own.
    #[inline(always)]
    pub(super) fn enter(&mut self, tt: &TranspositionTable, mut call: Call, stack: &mut Vec<Node>) -> Flow {
        // A search with an excluded move is the singular test of a node that has already been through these steps.
        let (ply, excludes_nothing) = (call.ply, call.excluded == Move::NONE);
        if ply > 0 && excludes_nothing {
            if let Some(value) = self.path.terminal_value(ply) {
                return Flow::Return(value);
            }
            if ply >= MAX_PLY {
                return Flow::Return(Value::of(self.evaluate(ply)));
            }
            if call.node_type != NodeType::Pv
                && let Some(value) = self.path.upcoming_repetition(ply, call.beta)
            {
                return Flow::Return(value);
            }
            // Mate distance pruning: no mate from here can be quicker than one that is already known.
            (call.alpha, call.beta) = (call.alpha.max(mated_at(ply)), call.beta.min(-mated_at(ply + 1)));
            if call.alpha >= call.beta {
                return Flow::Return(Value::of(call.alpha));
            }
        }
        // Evaluating first hides the wait for the prefetched table entry, so it costs little even before a cutoff.
        if excludes_nothing {
            self.path[ply].static_eval = (!self.path[ply].in_check).then(|| self.evaluate(ply));
        }
        let entry = if excludes_nothing { tt.probe(self.path[ply].key ^ self.key_salt, ply) } else { Entry::MISS };
        if call.node_type != NodeType::Pv && self.is_tt_cutoff(ply, &entry, call.depth, call.beta) {
            self.reward_tt_move(&call, &entry);
            return Flow::Return(Value::of(entry.score));
        }
        if excludes_nothing
            && ply > 0
            && let Some(value) = self.probe_tablebase(tt, ply, call.depth)
        {
            return Flow::Return(value);
        }
        // The change in the static evaluation says how good the last move was. It adjusts that move's history, and any
        // reduction of it.
        let gain = self.path.last_move_eval_gain(ply);
        if excludes_nothing && let Some(gain) = gain {
            let last_move = self.path[ply].last_move;
            if last_move.mv != Move::NONE && !last_move.is_noisy() {
                self.history.update_butterfly_and_pawn(&self.path[ply - 1], last_move, bonus_for_gain(gain));
            }
            call.depth = hindsight_depth(call.depth, self.path[ply].reduction, gain);
        }
        let improving = self.path.is_improving(ply);
        let estimate = self.estimate_for_pruning(&call, &entry);
        if let Some(estimate) = estimate
            && !entry.tt_pv
            && reverse_futility_prunes(
                call.depth,
                estimate - call.beta,
                improving,
                gain.unwrap_or(0),
                self.path[ply].correction_size,
            )
        {
            return Flow::Return(Value::of(soften_fail_high(1, estimate, call.beta)));
        }

        self.path[ply + 1].killer = Move::NONE;
        self.path[(ply + 2).min(MAX_PLY)].cutoff_count = 0;
        stack.push(Node::new(call, entry, self.moves.picker(entry.mv), improving));
        let node = stack.last_mut().expect("it was just pushed");
        let follows_null_move = self.path[ply].last_move.mv == Move::NONE;
        let flow = match estimate {
            Some(estimate) if razors(call.depth, call.alpha - estimate, follows_null_move) => {
                node.wait_for(Awaiting::Razoring, Call { depth: 0, ..call })
            }
            Some(estimate) => self.try_null_move(tt, node, estimate),
            None => self.begin_moves(tt, node),
        };
        self.leave_if_done(flow, stack)
    }

    /// A quiet move that cuts off from the transposition table earns history, as it would have by a search.
    #[inline(always)]
    fn reward_tt_move(&mut self, call: &Call, entry: &Entry) {
        if entry.score >= call.beta && entry.mv != Move::NONE {
            let here = &self.path[call.ply];
            let candidate = here.candidate(entry.mv);
            if !candidate.is_noisy() {
                self.history.update_continuation(here, candidate, bonus(call.depth) / 2);
            }
        }
    }

    /// The score on which reverse futility pruning, razoring and null move pruning decide: the static evaluation,
    /// refined by the table's entry. `None` where they must not be used.
    #[inline(always)]
    fn estimate_for_pruning(&self, call: &Call, entry: &Entry) -> Option<i32> {
        let here = &self.path[call.ply];
        let static_eval = here.static_eval?;
        // Against a bare royal the task is to find the mate, and a margin in centipawns says nothing about that.
        if has_bare_royal(&here.position) {
            return None;
        }
        if call.ply == 1 && may_be_in_zugzwang(here.officer_count()) {
            return None;
        }
        let may_prune = call.node_type != NodeType::Pv && call.excluded == Move::NONE && !is_decisive(call.beta);
        (may_prune && self.params.is_selective()).then_some(entry.refine(static_eval))
    }

    pub(super) fn after_razoring(&mut self, tt: &TranspositionTable, node: &mut Node, value: Value) -> Flow {
        if value.score <= node.call.alpha { Flow::Return(value) } else { self.begin_moves(tt, node) }
    }

    /// Null move pruning: if the position fails high even when the mover passes, a real move almost surely would too.
    #[inline(always)]
    fn try_null_move(&mut self, tt: &TranspositionTable, node: &mut Node, estimate: i32) -> Flow {
        let Call { ply, beta, depth, .. } = node.call;
        let here = &self.path[ply];
        let (board, us) = (&here.position.board, here.position.side);
        // With only a royal and foot soldiers, zugzwang is too common.
        let has_non_pawn_material = (board.sides[us] & !board.foot).several() || here.position.can_drop(us);
        match null_move_reduction(depth, estimate - beta, here.static_eval.unwrap_or(estimate) - beta, node.improving) {
            Some(reduction) if has_non_pawn_material && here.last_move.mv != Move::NONE => {
                self.play(tt, ply, Candidate::NONE);
                node.wait_for(
                    Awaiting::NullMove,
                    Call::null_window(ply + 1, 1 - beta, depth - reduction, NodeType::All),
                )
            }
            _ => self.begin_moves(tt, node),
        }
    }

    pub(super) fn after_null_move(&mut self, tt: &TranspositionTable, node: &mut Node, value: Value) -> Flow {
        if value.score < node.call.beta {
            return self.begin_moves(tt, node);
        }
        if let Some(depth) = null_move_verification_depth(node.call.depth, self.path[node.call.ply].officer_count()) {
            node.call.depth = depth;
            return self.begin_moves(tt, node);
        }
        // A mate that was found after a null move is not proved.
        Flow::Return(if is_win(value.score) { Value::of(node.call.beta) } else { value })
    }

    /// Prepares the move loop, and starts it.
    fn begin_moves(&mut self, tt: &TranspositionTable, node: &mut Node) -> Flow {
        let Call { ply, depth, node_type, excluded, .. } = node.call;
        let is_pv_or_cut = node_type != NodeType::All && ply > 0 && excluded == Move::NONE;
        if is_pv_or_cut
            && self.params.is_selective()
            && needs_iterative_reduction(depth, node.entry.mv != Move::NONE, node.entry.depth)
        {
            node.call.depth -= 1;
        }
        self.path[ply].tt_pv = node.tt_pv;
        self.path[ply].find_threats_and_checks();
        match self.bound_if_quiets_are_futile(node) {
            Some(bound) => (node.picker.wants_quiet, node.best) = (false, Value::of(bound)),
            None => self.history.prefetch(&self.path[ply]),
        }
        self.next_move(tt, node)
    }

    /// If futility pruning can skip all quiet moves at once, the score to assume for them.
    #[inline(always)]
    fn bound_if_quiets_are_futile(&self, node: &Node) -> Option<i32> {
        let Call { ply, alpha, depth, .. } = node.call;
        let (here, tt_move) = (&self.path[ply], node.entry.mv);
        let (static_eval, position) = (here.static_eval?, &here.position);
        let is_futile = all_quiets_are_futile(depth, deficit(alpha, static_eval, here.correction_size))
            && !node.is_pv()
            && ply > 1
            && self.params.is_selective()
            && !is_decisive(alpha)
            && (tt_move == Move::NONE || position.board.occupied().contains(tt_move.to()))
            // A side with no officer may be stalemated, which only generating its moves shows. Against a bare royal,
            // quiet moves are what mates.
            && position.officers_of(position.side).any()
            && !is_bare(position, !position.side)
            && !here.has_promising_check();
        is_futile.then(|| quiet_futility_value(static_eval, depth).min(alpha))
    }
}
