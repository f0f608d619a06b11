//! The root's moves, and what has been found about them.
//!
//! An iteration has one pass or more for each line that is wanted. The first line is found among the shortlist, and
//! each later one among all the moves that no earlier line has taken. The seed chooses among equals, but changes
//! neither the order of the search nor any score.

use std::cmp::Reverse;

use super::line::Line;
use super::plan::Plan;
use super::score::{INFINITE, is_loss};
use crate::board::Move;
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::{Position, mix};

/// A line and its score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub line: Line,
    pub score: i32,
}

struct Contender {
    mv: Move,
    /// Whether the move may be played. The others only get lines of their own.
    is_shortlisted: bool,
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
            contenders.push(Contender { mv, is_shortlisted, score: -INFINITE, nodes: 0 });
        }
        let (findings, fresh) = (reserved(lines_wanted)?, reserved(lines_wanted)?);
        Ok(Self { contenders, lines_wanted, seed, findings, fresh, ..Self::default() })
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
            self.pass_end = self.contenders.len();
        }
    }

    /// A move of the pass under way.
    pub fn contender(&self, index: usize) -> Option<Move> {
        self.contenders[self.fresh.len()..self.pass_end].get(index).map(|contender| contender.mv)
    }

    fn rank(seed: u64, finding: &Finding) -> (i32, u64) {
        let luck = if seed == 0 { 0 } else { mix(14, mix(15, seed, finding.line[0].pack().into()), seed) };
        (finding.score, luck)
    }

    /// Takes the result of a pass's move, with its line if it beat alpha.
    pub fn record(&mut self, index: usize, score: i32, line: Option<&Line>, nodes: u64) {
        let contender = &mut self.contenders[self.fresh.len() + index];
        contender.nodes += nodes - self.nodes_recorded;
        self.nodes_recorded = nodes;
        if let Some(&line) = line {
            contender.score = score;
            let finding = Finding { line, score };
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
        let searched = &mut self.contenders[self.fresh.len()..self.pass_end];
        sort_in_place(searched, |contender| Reverse(contender.score));
        searched.iter_mut().for_each(|contender| contender.score = -INFINITE);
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

    fn end_iteration(&mut self) {
        let mut lines = std::mem::take(&mut self.fresh);
        sort_in_place(&mut lines, |finding| Reverse(Self::rank(self.seed, finding)));
        if let Some(best) = lines.iter().position(|finding| self.shortlist().any(|mv| mv == finding.line[0])) {
            lines[..=best].rotate_right(1);
        }
        self.fresh = std::mem::replace(&mut self.findings, lines);
        self.fresh.clear();
        self.completed_depth += 1;
    }
}

/// A stable sort that does not allocate, as the standard one may.
fn sort_in_place<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        items[place..=end].rotate_right(1);
    }
}
