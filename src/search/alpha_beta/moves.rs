//! A node's loop over its moves: pruning, extending and reducing each, and searching it again when it surprises.

use crate::board::Move;
use crate::endgames::{Wdl, known_wdl};
use crate::rules::exchange::Candidate;
use crate::search::node::{Awaiting, Call, Expect, Flow, Node};
use crate::search::score::{Value, is_decided, is_loss, is_win};
use crate::search::searcher::Searcher;
use crate::search::selectivity::{self, LateMove};
use crate::search::table::{Bound, Table};

impl Searcher {
    /// Calls for the search of the next move that deserves one, or concludes the node.
    pub(super) fn next_move(&mut self, table: &Table, node: &mut Node) -> Flow {
        let Call { ply, depth, excluded, .. } = node.call;
        while let Some(candidate) = self.next_candidate(node) {
            if candidate.mv == excluded {
                continue;
            }
            node.number += 1;
            if self.may_prune(node) && self.prunes(node, candidate) {
                continue;
            }
            node.current = candidate;
            if let Some(bar) = self.singular_bar(node) {
                let expect = if node.call.expect == Expect::Cutoff { Expect::Cutoff } else { Expect::NoCutoff };
                let call = Call::probing(ply, bar, (depth - 1) / 2, expect);
                return node.wait_for(Awaiting::Alternatives(bar), Call { excluded: candidate.mv, ..call });
            }
            return self.descend(table, node, candidate, self.looks_singular(node).into());
        }
        self.conclude(table, node)
    }

    #[inline(always)]
    fn next_candidate(&mut self, node: &mut Node) -> Option<Candidate> {
        match node.call.ply {
            0 => self.root.contender(node.number as usize).map(|mv| Candidate::new(self.root_position(), mv)),
            ply => self.moves.next(&mut node.picker, &self.path[ply], &self.history, &self.exchange, |_| false),
        }
    }

    /// While every move so far gets mated, none is pruned: that is what makes an announced mate true. Likewise while
    /// every move throws a known win away.
    #[inline(always)]
    fn may_prune(&self, node: &Node) -> bool {
        let (ply, best) = (node.call.ply, node.best.score);
        let spoils_win = || best == self.path.draw_score(ply) && known_wdl(&self.path[ply].position) == Some(Wdl::Win);
        ply > 0 && self.plan.is_selective() && !is_loss(best) && !spoils_win()
    }

    #[inline(always)]
    fn prunes(&self, node: &mut Node, candidate: Candidate) -> bool {
        let Call { ply, depth, alpha, .. } = node.call;
        let here = &self.path[ply];
        // A quicker mate may need any check, however late it comes.
        let may_skip_rest = !is_win(alpha);
        if may_skip_rest && selectivity::is_late(depth, node.number, node.improving) {
            node.picker.wants_quiet = false;
        }
        let history = self.history.score(here, candidate);
        let reduced = selectivity::reduced_depth(depth, node.number, history);
        let deficit = here.evaluation.map(|evaluation| selectivity::deficit(alpha, evaluation, here.doubt));
        let is_hopeless = if candidate.is_noisy() {
            let gain = self.exchange.gain(&here.position, candidate);
            node.picker.has_reached_losing() && selectivity::has_bad_noisy_record(depth, history)
                || deficit.is_some_and(|deficit| selectivity::is_futile_capture(reduced, deficit, gain))
        } else {
            selectivity::has_bad_record(depth, history)
                || deficit.is_some_and(|deficit| selectivity::is_futile(reduced, deficit))
        };
        let checks = here.checks[candidate.role as usize].contains(candidate.mv.to());
        if is_hopeless && !checks {
            // Checks and moves with a good history come early, so the quiet moves that remain are no better.
            if may_skip_rest && !candidate.is_noisy() && candidate.mv != here.killer {
                node.picker.wants_quiet = false;
            }
            if let Some(evaluation) = here.evaluation
                && !is_decided(alpha)
                && !node.picker.has_reached_losing()
            {
                let hope = match candidate.is_noisy() {
                    true => selectivity::hope_of_capture(evaluation, self.exchange.gain(&here.position, candidate)),
                    false => selectivity::hope_of_quiet_move(evaluation, reduced),
                };
                node.best.score = node.best.score.max(hope.min(alpha));
            }
            return true;
        }
        // With neither of its squares attacked, no slider can be uncovered on it either.
        let is_exposed = (here.threats & (candidate.mv.from().bit() | candidate.mv.to().bit())).any();
        let loss = selectivity::affordable_loss(depth, reduced, candidate.is_noisy(), checks, history);
        is_exposed && !self.exchange.wins_at_least(&here.position, candidate, -loss)
    }

    /// Only the table's move is extended, and not so far from the root that a line could feed on its own extensions.
    #[inline(always)]
    fn may_extend(&self, node: &Node) -> bool {
        node.current.mv == node.entry.mv
            && (1..2 * self.root.depth() as usize).contains(&node.call.ply)
            && !self.follows_distances
            && self.plan.is_selective()
    }

    /// Whether the current move is taken for the only good one, where a test would cost more than it tells.
    #[inline(always)]
    fn looks_singular(&self, node: &Node) -> bool {
        let Call { ply, depth, alpha, expect, .. } = node.call;
        let surprises = |evaluation| selectivity::is_surprising_refutation(depth, alpha - evaluation);
        self.may_extend(node)
            && node.entry.bound == Bound::Lower
            && expect == Expect::Cutoff
            && self.path[ply].evaluation.is_some_and(surprises)
    }

    /// The bar for the other moves, if the current one is the table's and may be the only good one.
    #[inline(always)]
    fn singular_bar(&self, node: &Node) -> Option<i32> {
        let (depth, entry) = (node.call.depth, &node.entry);
        let is_worth_testing = self.may_extend(node)
            && selectivity::may_be_singular(depth, entry.depth, node.was_principal)
            && matches!(entry.bound, Bound::Lower | Bound::Exact);
        let bar = selectivity::singular_bar(depth, entry.score);
        (is_worth_testing && !is_decided(entry.score) && !is_decided(bar - 1)).then_some(bar)
    }

    pub(super) fn after_alternatives(&mut self, table: &Table, node: &mut Node, bar: i32, others: Value) -> Flow {
        let beta = node.call.beta;
        node.has_singular_move = others.score < bar;
        let extension = if node.has_singular_move {
            selectivity::singular_extension(bar - others.score, node.is_principal(), node.current.is_noisy())
        } else if others.score >= beta && !is_decided(others.score) && !node.is_principal() {
            // Two moves would each refute the line.
            return Flow::Return(others);
        } else if node.entry.score >= beta || node.call.expect == Expect::Cutoff {
            -2
        } else {
            0
        };
        self.descend(table, node, node.current, extension)
    }

    /// Plays the current move, and calls for its first search.
    #[inline(always)]
    fn descend(&mut self, table: &Table, node: &mut Node, candidate: Candidate, extension: i32) -> Flow {
        let Call { ply, depth, alpha, .. } = node.call;
        self.play(table, ply, candidate);
        node.child_depth = depth - 1 + extension;
        if node.number == 1 && node.is_principal() {
            return search_fully(node);
        }
        // Once the root has a mate, all that is left to find is a quicker one.
        let is_exhaustive = !self.plan.is_selective() || ply == 0 && is_win(alpha);
        if depth < 2 || node.number <= 1 + i32::from(node.is_principal()) || is_exhaustive {
            return scout(node);
        }
        let here = &self.path[ply];
        let dangers = here.dangers[candidate.role as usize];
        let late = LateMove {
            depth,
            number: node.number,
            history: self.history.score(here, candidate),
            doubt: if here.in_check { 0 } else { here.doubt },
            refuted_siblings: self.path[ply + 1].cutoffs,
            is_killer: candidate.mv == here.killer,
            is_principal: node.is_principal(),
            noisy: candidate.is_noisy(),
            gives_check: self.path[ply + 1].in_check,
            in_check: here.in_check,
            escapes: dangers.contains(candidate.mv.from()) && !dangers.contains(candidate.mv.to()),
            follows_singular_move: node.has_singular_move,
            improving: node.improving,
            was_principal: node.was_principal,
            expects_cutoff: node.call.expect == Expect::Cutoff,
            table_move_is_noisy: node.entry.mv != Move::NONE
                && here.position.occupied_by(!here.position.side).contains(node.entry.mv.to()),
        };
        let reduction = selectivity::late_move_reduction(&late);
        let reduced = (node.child_depth - reduction).max(1);
        self.path[ply + 1].reduction = node.child_depth - reduced;
        node.wait_for(Awaiting::Reduced(reduced), Call::probing(ply + 1, -alpha, reduced, Expect::Cutoff))
    }

    #[inline(always)]
    pub(super) fn after_reduced(&mut self, table: &Table, node: &mut Node, reduced: i32, value: Value) -> Flow {
        self.path[node.call.ply + 1].reduction = 0;
        if value.score > node.call.alpha && reduced < node.child_depth {
            // Root moves are compared at one depth, so that equal scores mean equal moves.
            if node.call.ply > 0 {
                node.child_depth = selectivity::depth_after_surprise(node.child_depth, value.score - node.best.score);
            }
            if reduced < node.child_depth {
                return scout(node);
            }
        }
        self.after_scout(table, node, value)
    }

    #[inline(always)]
    pub(super) fn after_scout(&mut self, table: &Table, node: &mut Node, value: Value) -> Flow {
        if value.score > node.call.alpha && node.is_principal() {
            return search_fully(node);
        }
        self.after_move(table, node, value)
    }

    pub(super) fn after_move(&mut self, table: &Table, node: &mut Node, value: Value) -> Flow {
        let Call { ply, alpha, beta, .. } = node.call;
        node.best = node.best.max(value);
        if value.score > alpha {
            (node.call.alpha, node.best_move) = (value.score, node.current);
            if node.is_principal() {
                self.path.adopt_line(ply, node.current.mv);
            }
        } else {
            node.failures.push(node.current.mv);
        }
        if ply == 0 {
            let line = (value.score > alpha).then_some(&self.path[0].line);
            self.root.record(node.number as usize - 1, value.score, line, self.nodes);
            // With alpha one lower, a move as good as the best gets an exact score, and not just a bound.
            if value.score > alpha && self.root.seeks_ties() {
                node.call.alpha -= 1;
            }
        }
        if value.score < beta {
            return self.next_move(table, node);
        }
        self.path[ply].cutoffs += 1;
        if ply > 0 {
            node.best.score = selectivity::tempered_cutoff(node.call.depth, value.score, beta);
        }
        self.conclude(table, node)
    }
}

#[inline(always)]
fn scout(node: &mut Node) -> Flow {
    let call = Call::probing(node.call.ply + 1, -node.call.alpha, node.child_depth, node.opposite_expectation());
    node.wait_for(Awaiting::Scout, call)
}

#[inline(always)]
fn search_fully(node: &mut Node) -> Flow {
    let Call { ply, alpha, beta, .. } = node.call;
    let call = Call::probing(ply + 1, -alpha, node.child_depth, Expect::Principal);
    node.wait_for(Awaiting::Full, Call { alpha: -beta, ..call })
}
