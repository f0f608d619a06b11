//! The root's moves, and what has been found about them.
//!
//! An iteration has one pass or more for each line that is wanted. A pass searches the moves that no earlier line of
//! the iteration has taken. The seed chooses among equals, but changes neither the order of the search nor any score.

use std::cmp::Reverse;

use super::line::Line;
use super::score::{INFINITE, is_loss};
use crate::board::Move;
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::mix;

/// A line and its score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub line: Line,
    pub score: i32,
}

struct Contender {
    mv: Move,
    /// The score in the current pass, or the lowest there is if the move did not beat alpha.
    score: i32,
    nodes: u64,
}

#[derive(Default)]
pub(super) struct Root {
    contenders: Vec<Contender>,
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
    pub fn new(moves: &[Move], lines: usize, seed: u64) -> Result<Self> {
        let lines_wanted = lines.clamp(1, moves.len());
        let mut contenders = reserved(moves.len())?;
        contenders.extend(moves.iter().map(|&mv| Contender { mv, score: -INFINITE, nodes: 0 }));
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

    pub fn move_count(&self) -> usize {
        self.contenders.len()
    }

    pub fn seeks_ties(&self) -> bool {
        self.seed != 0 && self.lines_wanted == 1
    }

    pub fn contender(&self, index: usize) -> Option<Move> {
        self.contenders.get(self.fresh.len() + index).map(|contender| contender.mv)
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
        let remaining = &mut self.contenders[self.fresh.len()..];
        sort_in_place(remaining, |contender| Reverse(contender.score));
        remaining.iter_mut().for_each(|contender| contender.score = -INFINITE);
        if let Some(leader) = self.leader.take()
            && is_exact
        {
            self.fresh.push(leader);
        }
        if self.fresh.len() < self.lines_wanted {
            return false;
        }
        sort_in_place(&mut self.fresh, |finding| Reverse(Self::rank(self.seed, finding)));
        std::mem::swap(&mut self.findings, &mut self.fresh);
        self.fresh.clear();
        self.completed_depth += 1;
        true
    }
}

/// A stable sort that does not allocate, as the standard one may.
fn sort_in_place<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        items[place..=end].rotate_right(1);
    }
}
