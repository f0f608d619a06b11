//! The root's moves, and what has been found about them.
//!
//! An iteration has one pass or more for each line that is wanted. The first line is found among the shortlist, and
//! each later one among the best by the tablebase of the moves that are left. The seed chooses among equals, but changes
//! neither the order of the search nor any score.

use std::cmp::Reverse;

use super::line::Line;
use super::plan::Plan;
use super::score::{INFINITE, is_loss};
use crate::board::Move;
use crate::endgames::Wdl;
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::{Position, mix};

/// A line and its score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub line: Line,
    pub score: i32,
    /// What the tablebase says of the first move.
    pub result: Option<Wdl>,
}

#[derive(Clone, Copy)]
struct Contender {
    mv: Move,
    /// Whether the move may be played. The others only get lines of their own.
    is_shortlisted: bool,
    /// What the tablebase says of it, which counts before any score.
    result: Option<Wdl>,
    /// The score in the current pass, or the lowest there is if the move did not beat alpha.
    score: i32,
    nodes: u64,
}

#[derive(Default)]
pub(super) struct Root {
    /// The moves of the iteration's finished lines, then those of the pass under way, then the rest.
    contenders: Vec<Contender>,
    pass_end: usize,
    lines_wanted: usize,
    /// Nonzero if ties are to be broken at random.
    seed: u64,
    completed_depth: i32,
    /// The best lines so far.
    findings: Vec<Finding>,
    /// The lines of the iteration under way.
    fresh: Vec<Finding>,
    /// The best line of the pass under way.
    leader: Option<Finding>,
    nodes_recorded: u64,
}

impl Root {
    pub fn new(position: &Position, moves: &[Move], plan: &Plan) -> Result<Self> {
        let seed = if plan.seed == 0 { 0 } else { mix(16, plan.seed, position.key()) | 1 };
        let lines_wanted = plan.lines.clamp(1, moves.len());
        let mut contenders = reserved(moves.len())?;
        for (index, &mv) in moves.iter().enumerate() {
            let is_shortlisted = plan.shortlist == 0 || index < plan.shortlist;
            contenders.push(Contender { mv, is_shortlisted, result: None, score: -INFINITE, nodes: 0 });
        }
        // For several lines, depth 1 finds one for every move.
        let capacity = if lines_wanted == 1 { 1 } else { moves.len() };
        let (findings, fresh) = (reserved(capacity)?, reserved(capacity)?);
        Ok(Self { contenders, lines_wanted, seed, findings, fresh, ..Self::default() })
    }

    /// The same moves, with nothing found yet.
    pub fn restarted(&self) -> Result<Self> {
        let mut contenders = reserved(self.contenders.len())?;
        contenders.extend(self.contenders.iter().map(|&old| Contender { score: -INFINITE, nodes: 0, ..old }));
        let (findings, fresh) = (reserved(self.lines_wanted)?, reserved(self.lines_wanted)?);
        Ok(Self { contenders, lines_wanted: self.lines_wanted, seed: self.seed, findings, fresh, ..Self::default() })
    }

    /// The depth of the iteration under way.
    pub fn depth(&self) -> i32 {
        self.completed_depth + 1
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The score that the line under way had in the last iteration.
    pub fn expected_score(&self) -> Option<i32> {
        self.findings.get(self.fresh.len()).map(|finding| finding.score)
    }

    /// The share of all nodes that went to the best move, in percent.
    pub fn concentration(&self) -> u64 {
        self.contenders[0].nodes * 100 / self.nodes_recorded.max(1)
    }

    pub fn shortlist(&self) -> impl Iterator<Item = Move> {
        self.contenders.iter().filter(|contender| contender.is_shortlisted).map(|contender| contender.mv)
    }

    /// Takes the moves that are not kept off the shortlist. One at least must be kept.
    pub fn narrow_shortlist(&mut self, keeps: impl Fn(Move) -> bool) {
        for contender in &mut self.contenders {
            contender.is_shortlisted = contender.is_shortlisted && keeps(contender.mv);
        }
    }

    /// Gives each move its result, and keeps only the best on the shortlist.
    pub fn rank_by(&mut self, result_of: impl Fn(Move) -> Option<Wdl>) {
        let mut best = None;
        for contender in &mut self.contenders {
            contender.result = result_of(contender.mv);
            if contender.is_shortlisted {
                best = best.max(contender.result);
            }
        }
        for contender in &mut self.contenders {
            contender.is_shortlisted &= contender.result == best;
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.contenders.iter().map(|contender| contender.mv)
    }

    pub fn lines_wanted(&self) -> usize {
        self.lines_wanted
    }

    /// How many moves an iteration searches.
    pub fn move_count(&self) -> usize {
        if self.lines_wanted == 1 { self.shortlist().count() } else { self.contenders.len() }
    }

    pub fn seeks_ties(&self) -> bool {
        self.seed != 0 && self.lines_wanted == 1
    }

    /// Brings the moves that the next pass searches to the front of those that are left.
    pub fn begin_pass(&mut self) {
        if self.fresh.is_empty() {
            sort_in_place(&mut self.contenders, |contender| !contender.is_shortlisted);
            self.pass_end = self.shortlist().count();
        } else {
            let left = &mut self.contenders[self.fresh.len()..];
            sort_in_place(left, |contender| Reverse(contender.result));
            self.pass_end = self.fresh.len() + left.partition_point(|contender| contender.result == left[0].result);
        }
    }

    /// A move of the pass under way.
    pub fn contender(&self, index: usize) -> Option<Move> {
        self.contenders[self.fresh.len()..self.pass_end].get(index).map(|contender| contender.mv)
    }

    fn rank(seed: u64, finding: &Finding) -> (Option<Wdl>, i32, u64) {
        let luck = if seed == 0 { 0 } else { mix(14, mix(15, seed, finding.line[0].pack().into()), seed) };
        (finding.result, finding.score, luck)
    }

    /// Takes the result of a pass's move, with its line if it beat alpha.
    pub fn record(&mut self, index: usize, score: i32, line: Option<&Line>, nodes: u64) {
        let contender = &mut self.contenders[self.fresh.len() + index];
        contender.nodes += nodes - self.nodes_recorded;
        self.nodes_recorded = nodes;
        if let Some(&line) = line {
            contender.score = score;
            let finding = Finding { line, score, result: contender.result };
            if self.leader.is_none_or(|leader| Self::rank(self.seed, &finding) > Self::rank(self.seed, &leader)) {
                self.leader = Some(finding);
            }
        }
        // A leader that has been compared with another move is better knowledge than the last iteration's. Being
        // mated is not known until every move has been tried.
        if let Some(leader) = self.leader
            && let [best] = self.findings.as_mut_slice()
            && index > 0
            && !is_loss(leader.score)
        {
            *best = leader;
        }
    }

    /// Ends a pass, and says whether that completed the iteration. The pass yields a line if its score is exact.
    pub fn end_pass(&mut self, is_exact: bool) -> bool {
        put_best_first(&mut self.contenders[self.fresh.len()..self.pass_end]);
        if let Some(leader) = self.leader.take()
            && is_exact
        {
            self.fresh.push(leader);
        }
        if self.fresh.len() < self.lines_wanted {
            return false;
        }
        self.end_iteration();
        true
    }

    /// Takes a line for each of [`Self::moves`] in turn, in place of the passes of an iteration.
    pub fn record_line(&mut self, line: Line, score: i32) {
        let contender = &mut self.contenders[self.fresh.len()];
        contender.score = score;
        self.fresh.push(Finding { line, score, result: contender.result });
        if self.fresh.len() == self.contenders.len() {
            put_best_first(&mut self.contenders);
            self.end_iteration();
        }
    }

    fn end_iteration(&mut self) {
        let mut lines = std::mem::take(&mut self.fresh);
        sort_in_place(&mut lines, |finding| Reverse(Self::rank(self.seed, finding)));
        if let Some(best) = lines.iter().position(|finding| self.shortlist().any(|mv| mv == finding.line[0])) {
            lines[..=best].rotate_right(1);
        }
        lines.truncate(self.lines_wanted);
        self.fresh = std::mem::replace(&mut self.findings, lines);
        self.fresh.clear();
        self.completed_depth += 1;
    }
}

/// Orders the moves of a pass by their scores, and forgets these.
fn put_best_first(contenders: &mut [Contender]) {
    sort_in_place(contenders, |contender| Reverse(contender.score));
    contenders.iter_mut().for_each(|contender| contender.score = -INFINITE);
}

/// A stable sort that does not allocate, as the standard one may.
fn sort_in_place<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        items[place..=end].rotate_right(1);
    }
}
