//! What a node tries before its moves: endings, the table, and the rules that prune it whole.

use crate::board::Move;
use crate::rules::exchange::Candidate;
use crate::search::history::{bonus, bonus_for_gain};
use crate::search::node::{Awaiting, Call, Expect, Flow, Node};
use crate::search::path::MAX_PLY;
use crate::search::score::{Value, is_decided, is_win, mated_at};
use crate::search::searcher::Searcher;
use crate::search::selectivity::{
    deficit, depth_in_hindsight, has_no_quiet_hope, hope_of_quiet_move, is_far_ahead, is_far_behind, lacks_guidance,
    may_be_in_zugzwang, pass_reduction, tempered_cutoff, zugzwang_check_depth,
};
use crate::search::table::{Entry, Table};

impl Searcher {
    /// Answers a call at once, or pushes a node that is waiting for a call of its own.
    #[inline(always)]
    pub(super) fn enter(&mut self, table: &Table, mut call: Call, stack: &mut Vec<Node>) -> Flow {
        let (ply, is_whole) = (call.ply, call.excluded == Move::NONE);
        if ply > 0 && is_whole {
            if let Some(value) = self.path.ending(ply) {
                return Flow::Return(value);
            }
            if ply >= MAX_PLY {
                return Flow::Return(Value::of(self.evaluate(ply)));
            }
            if call.expect != Expect::Principal
                && let Some(value) = self.path.refutation_by_repeating(ply, call.beta)
            {
                return Flow::Return(value);
            }
            // No mate from here is nearer than one that is already known.
            (call.alpha, call.beta) = (call.alpha.max(mated_at(ply)), call.beta.min(-mated_at(ply + 1)));
            if call.alpha >= call.beta {
                return Flow::Return(Value::of(call.alpha));
            }
        }
        // The table's entry is still on its way from memory, so this costs little even if the entry then answers.
        if is_whole {
            self.path[ply].evaluation = (!self.path[ply].in_check).then(|| self.evaluate(ply));
        }
        let entry = if is_whole { table.probe(self.path[ply].key ^ self.salt, ply) } else { Entry::MISS };
        if call.expect != Expect::Principal && self.can_cut(ply, &entry, call.depth, call.beta) {
            self.credit_table_move(&call, &entry);
            return Flow::Return(Value::of(entry.score));
        }
        if is_whole
            && ply > 0
            && let Some(value) = self.probe_tablebase(table, ply, call.depth)
        {
            return Flow::Return(value);
        }
        let gain = self.path.gain_of_arrival(ply);
        if is_whole && let Some(gain) = gain {
            let arrival = self.path[ply].arrival;
            if arrival.mv != Move::NONE && !arrival.is_noisy() {
                self.history.reward_placement(&self.path[ply - 1], arrival, bonus_for_gain(gain));
            }
            call.depth = depth_in_hindsight(call.depth, self.path[ply].reduction, gain);
        }
        let improving = self.path.is_improving(ply);
        let estimate = self.estimate_for_pruning(&call, &entry);
        if let Some(estimate) = estimate
            && !entry.was_principal
            && is_far_ahead(call.depth, estimate - call.beta, improving, gain.unwrap_or(0), self.path[ply].doubt)
        {
            return Flow::Return(Value::of(tempered_cutoff(1, estimate, call.beta)));
        }

        self.path[ply + 1].killer = Move::NONE;
        self.path[(ply + 2).min(MAX_PLY)].cutoffs = 0;
        stack.push(Node::new(call, entry, self.moves.picker(entry.mv), improving));
        let node = stack.last_mut().expect("it was just pushed");
        let follows_pass = self.path[ply].arrival.mv == Move::NONE;
        let flow = match estimate {
            Some(estimate) if is_far_behind(call.depth, call.alpha - estimate, follows_pass) => {
                node.wait_for(Awaiting::Razor, Call { depth: 0, ..call })
            }
            Some(estimate) => self.try_pass(table, node, estimate),
            None => self.begin_moves(table, node),
        };
        self.leave_if_done(flow, stack)
    }

    /// A quiet move that refutes the line is a good answer, even if it is only the table that says so.
    #[inline(always)]
    fn credit_table_move(&mut self, call: &Call, entry: &Entry) {
        if entry.score >= call.beta && entry.mv != Move::NONE {
            let here = &self.path[call.ply];
            let candidate = here.candidate(entry.mv);
            if !candidate.is_noisy() {
                self.history.reward_answer(here, candidate, bonus(call.depth) / 2);
            }
        }
    }

    /// The best guess at the score, if the node may be pruned on a guess.
    #[inline(always)]
    fn estimate_for_pruning(&self, call: &Call, entry: &Entry) -> Option<i32> {
        let here = &self.path[call.ply];
        let evaluation = here.evaluation?;
        // Against a bare royal only the mate counts, and no margin tells how near it is.
        if !here.position.board.sides.iter().all(|pieces| pieces.several()) {
            return None;
        }
        if call.ply == 1 && may_be_in_zugzwang(here.officers()) {
            return None;
        }
        let may_prune = call.expect != Expect::Principal && call.excluded == Move::NONE && !is_decided(call.beta);
        (may_prune && self.plan.is_selective()).then_some(entry.refine(evaluation))
    }

    pub(super) fn after_razor(&mut self, table: &Table, node: &mut Node, value: Value) -> Flow {
        if value.score <= node.call.alpha { Flow::Return(value) } else { self.begin_moves(table, node) }
    }

    /// If the position is good enough even with no move, some move will be.
    #[inline(always)]
    fn try_pass(&mut self, table: &Table, node: &mut Node, estimate: i32) -> Flow {
        let Call { ply, beta, depth, .. } = node.call;
        let here = &self.path[ply];
        let (board, us) = (&here.position.board, here.position.side);
        // With only a royal and foot soldiers, having to move is too often the trouble.
        let has_tempo = (board.sides[us] & !board.foot).several() || here.position.can_drop(us);
        match pass_reduction(depth, estimate - beta, here.evaluation.unwrap_or(estimate) - beta, node.improving) {
            Some(reduction) if has_tempo && here.arrival.mv != Move::NONE => {
                self.play(table, ply, Candidate::NONE);
                node.wait_for(Awaiting::Pass, Call::probing(ply + 1, 1 - beta, depth - reduction, Expect::NoCutoff))
            }
            _ => self.begin_moves(table, node),
        }
    }

    pub(super) fn after_pass(&mut self, table: &Table, node: &mut Node, value: Value) -> Flow {
        if value.score < node.call.beta {
            return self.begin_moves(table, node);
        }
        if let Some(depth) = zugzwang_check_depth(node.call.depth, self.path[node.call.ply].officers()) {
            node.call.depth = depth;
            return self.begin_moves(table, node);
        }
        // A mate after a pass is no mate.
        Flow::Return(if is_win(value.score) { Value::of(node.call.beta) } else { value })
    }

    fn begin_moves(&mut self, table: &Table, node: &mut Node) -> Flow {
        let Call { ply, depth, expect, excluded, .. } = node.call;
        let matters = expect != Expect::NoCutoff && ply > 0 && excluded == Move::NONE;
        if matters && self.plan.is_selective() && lacks_guidance(depth, node.entry.mv != Move::NONE, node.entry.depth) {
            node.call.depth -= 1;
        }
        self.path[ply].was_principal = node.was_principal;
        self.path[ply].survey();
        match self.bound_without_quiet_moves(node) {
            Some(bound) => (node.picker.wants_quiet, node.best) = (false, Value::of(bound)),
            None => self.history.prefetch(&self.path[ply]),
        }
        self.next_move(table, node)
    }

    /// What the node's quiet moves are taken to reach, if none of them is worth a try.
    #[inline(always)]
    fn bound_without_quiet_moves(&self, node: &Node) -> Option<i32> {
        let Call { ply, alpha, depth, .. } = node.call;
        let (here, table_move) = (&self.path[ply], node.entry.mv);
        let (evaluation, position) = (here.evaluation?, &here.position);
        let is_hopeless = has_no_quiet_hope(depth, deficit(alpha, evaluation, here.doubt))
            && !node.is_principal()
            && ply > 1
            && self.plan.is_selective()
            && !is_decided(alpha)
            && (table_move == Move::NONE || position.board.occupied().contains(table_move.to()))
            // A side with no officer may be stalemated, and against a bare royal only the mate counts.
            && position.officers_of(position.side).any()
            && position.occupied_by(!position.side).several()
            && !here.has_promising_check();
        is_hopeless.then(|| hope_of_quiet_move(evaluation, depth).min(alpha))
    }
}
