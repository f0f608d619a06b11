//! The root moves, and the best lines that have been found for them.
//!
//! A *pass* is one search of the root within one aspiration window. An iteration makes a pass for each line that is
//! wanted (MultiPV), and repeats a pass whose score falls outside its window. The first line is chosen from the
//! *shortlist*, the moves that may be played. Each later line is chosen from the remaining moves with the best
//! tablebase result.
//!
//! The seed breaks ties between equal scores. It changes neither the order of the search nor any score.

use std::cmp::Reverse;

use super::line::Line;
use super::params::SearchParams;
use super::score::{INFINITE, is_loss};
use crate::board::Move;
use crate::endgames::Wdl;
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::{Position, mix};

/// A root move's principal variation and score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RootLine {
    pub line: Line,
    pub score: i32,
    /// What the tablebase says of the first move.
    pub result: Option<Wdl>,
}

#[derive(Clone, Copy)]
struct RootMove {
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
    moves: Vec<RootMove>,
    /// Where the moves of the pass under way end.
    pass_end: usize,
    lines_wanted: usize,
    /// Nonzero if ties are to be broken at random.
    seed: u64,
    completed_depth: i32,
    /// The best lines so far.
    best_lines: Vec<RootLine>,
    /// The lines of the iteration under way.
    new_lines: Vec<RootLine>,
    /// The best line of the pass under way.
    pass_best: Option<RootLine>,
    /// The search's node count when the last root move was recorded.
    nodes_recorded: u64,
}

impl Root {
    pub fn new(position: &Position, legal: &[Move], params: &SearchParams) -> Result<Self> {
        let seed = if params.seed == 0 { 0 } else { mix(16, params.seed, position.key()) | 1 };
        let lines_wanted = params.lines.clamp(1, legal.len());
        let mut moves = reserved(legal.len())?;
        for (index, &mv) in legal.iter().enumerate() {
            let is_shortlisted = params.shortlist == 0 || index < params.shortlist;
            moves.push(RootMove { mv, is_shortlisted, result: None, score: -INFINITE, nodes: 0 });
        }
        // For several lines, depth 1 finds one for every move.
        let capacity = if lines_wanted == 1 { 1 } else { legal.len() };
        let (best_lines, new_lines) = (reserved(capacity)?, reserved(capacity)?);
        Ok(Self { moves, lines_wanted, seed, best_lines, new_lines, ..Self::default() })
    }

    /// The same moves, with nothing found yet.
    pub fn restarted(&self) -> Result<Self> {
        let mut moves = reserved(self.moves.len())?;
        moves.extend(self.moves.iter().map(|&old| RootMove { score: -INFINITE, nodes: 0, ..old }));
        let (best_lines, new_lines) = (reserved(self.lines_wanted)?, reserved(self.lines_wanted)?);
        Ok(Self { moves, lines_wanted: self.lines_wanted, seed: self.seed, best_lines, new_lines, ..Self::default() })
    }

    /// The depth of the iteration under way.
    pub fn depth(&self) -> i32 {
        self.completed_depth + 1
    }

    pub fn best_lines(&self) -> &[RootLine] {
        &self.best_lines
    }

    /// The score that the line under way had in the last iteration.
    pub fn expected_score(&self) -> Option<i32> {
        self.best_lines.get(self.new_lines.len()).map(|root_line| root_line.score)
    }

    /// The share of all nodes that went to the best move, in percent.
    pub fn best_move_node_share(&self) -> u64 {
        self.moves[0].nodes * 100 / self.nodes_recorded.max(1)
    }

    pub fn shortlist(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().filter(|root_move| root_move.is_shortlisted).map(|root_move| root_move.mv)
    }

    /// Takes the moves that are not kept off the shortlist. One at least must be kept.
    pub fn narrow_shortlist(&mut self, keeps: impl Fn(Move) -> bool) {
        for root_move in &mut self.moves {
            root_move.is_shortlisted = root_move.is_shortlisted && keeps(root_move.mv);
        }
    }

    /// Gives each move its tablebase result, and keeps only those with the best on the shortlist.
    pub fn rank_by(&mut self, result_of: impl Fn(Move) -> Option<Wdl>) {
        let mut best = None;
        for root_move in &mut self.moves {
            root_move.result = result_of(root_move.mv);
            if root_move.is_shortlisted {
                best = best.max(root_move.result);
            }
        }
        for root_move in &mut self.moves {
            root_move.is_shortlisted &= root_move.result == best;
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|root_move| root_move.mv)
    }

    pub fn lines_wanted(&self) -> usize {
        self.lines_wanted
    }

    /// How many moves an iteration searches.
    pub fn move_count(&self) -> usize {
        if self.lines_wanted == 1 { self.shortlist().count() } else { self.moves.len() }
    }

    /// Whether moves that are as good as the best need exact scores, for the seed to choose among them.
    pub fn seeks_ties(&self) -> bool {
        self.seed != 0 && self.lines_wanted == 1
    }

    /// Brings the moves that the next pass searches to the front of those that are left.
    pub fn begin_pass(&mut self) {
        if self.new_lines.is_empty() {
            sort_in_place(&mut self.moves, |root_move| !root_move.is_shortlisted);
            self.pass_end = self.shortlist().count();
        } else {
            let left = &mut self.moves[self.new_lines.len()..];
            sort_in_place(left, |root_move| Reverse(root_move.result));
            self.pass_end = self.new_lines.len() + left.partition_point(|root_move| root_move.result == left[0].result);
        }
    }

    /// A move of the pass under way.
    pub fn move_of_pass(&self, index: usize) -> Option<Move> {
        self.moves[self.new_lines.len()..self.pass_end].get(index).map(|root_move| root_move.mv)
    }

    fn sort_key(seed: u64, root_line: &RootLine) -> (Option<Wdl>, i32, u64) {
        let tie_break = if seed == 0 { 0 } else { mix(14, mix(15, seed, root_line.line[0].pack().into()), seed) };
        (root_line.result, root_line.score, tie_break)
    }

    /// Records the score of the pass's move at `index`, with its line if it beat alpha. `nodes` is the search's count
    /// so far.
    pub fn record(&mut self, index: usize, score: i32, line: Option<&Line>, nodes: u64) {
        let root_move = &mut self.moves[self.new_lines.len() + index];
        root_move.nodes += nodes - self.nodes_recorded;
        self.nodes_recorded = nodes;
        if let Some(&line) = line {
            root_move.score = score;
            let root_line = RootLine { line, score, result: root_move.result };
            if self
                .pass_best
                .is_none_or(|pass_best| Self::sort_key(self.seed, &root_line) > Self::sort_key(self.seed, &pass_best))
            {
                self.pass_best = Some(root_line);
            }
        }
        // With a single line, use the unfinished iteration's best move once it has been compared with another. A losing
        // score is not used yet, since a later move may still escape.
        if let Some(pass_best) = self.pass_best
            && let [best] = self.best_lines.as_mut_slice()
            && index > 0
            && !is_loss(pass_best.score)
        {
            *best = pass_best;
        }
    }

    /// Ends a pass, and says whether that completed the iteration. The pass yields a line if its score is exact.
    pub fn end_pass(&mut self, is_exact: bool) -> bool {
        put_best_first(&mut self.moves[self.new_lines.len()..self.pass_end]);
        if let Some(pass_best) = self.pass_best.take()
            && is_exact
        {
            self.new_lines.push(pass_best);
        }
        if self.new_lines.len() < self.lines_wanted {
            return false;
        }
        self.end_iteration();
        true
    }

    /// Completes an iteration without passes: call it once for each of [`Self::moves`], in that order.
    pub fn record_line(&mut self, line: Line, score: i32) {
        let root_move = &mut self.moves[self.new_lines.len()];
        root_move.score = score;
        self.new_lines.push(RootLine { line, score, result: root_move.result });
        if self.new_lines.len() == self.moves.len() {
            put_best_first(&mut self.moves);
            self.end_iteration();
        }
    }

    /// Sorts the iteration's lines, with the best shortlisted move first, and makes them the best lines.
    fn end_iteration(&mut self) {
        let mut lines = std::mem::take(&mut self.new_lines);
        sort_in_place(&mut lines, |root_line| Reverse(Self::sort_key(self.seed, root_line)));
        if let Some(best) = lines.iter().position(|root_line| self.shortlist().any(|mv| mv == root_line.line[0])) {
            lines[..=best].rotate_right(1);
        }
        lines.truncate(self.lines_wanted);
        self.new_lines = std::mem::replace(&mut self.best_lines, lines);
        self.new_lines.clear();
        self.completed_depth += 1;
    }
}

/// Sorts the moves of a pass by score, and clears the scores for the next pass.
fn put_best_first(moves: &mut [RootMove]) {
    sort_in_place(moves, |root_move| Reverse(root_move.score));
    moves.iter_mut().for_each(|root_move| root_move.score = -INFINITE);
}

/// An insertion sort. The standard library's stable sort may allocate, and a running search must not.
fn sort_in_place<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let place = items[..end].partition_point(|item| key(item) <= key(&items[end]));
        items[place..=end].rotate_right(1);
    }
}
