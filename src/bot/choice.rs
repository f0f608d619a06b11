//! What a search has found.

use super::budget::Budget;
use super::chances::Chances;
use crate::board::Move;
use crate::endgames::Wdl;
use crate::eval::MAX_EVALUATION;
use crate::rules::Position;
use crate::search::score::mate_in;
use crate::search::{Line, Searcher};

/// A move, its score from the mover's side, and the line that is expected after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move. It is [`Move::NONE`] only in the assessment of a finished game.
    pub mv: Move,
    /// Centipawns. A mate scores [`MATE_SCORE`](crate::bot::MATE_SCORE) less its distance in plies, and a win by the
    /// tablebase [`TABLEBASE_WIN_SCORE`](super::TABLEBASE_WIN_SCORE) less the plies until the tables are reached.
    pub score_cp: i32,
    /// The moves to mate: negative when the mover is mated, and 0 if no mate is seen.
    pub mate_in: i32,
    /// The last depth that was searched to the end, in plies.
    pub depth: u32,
    /// The length of the longest line that was searched, in plies (UCI's `seldepth`).
    pub selective_depth: u32,
    /// The positions that the whole search has visited.
    pub nodes: u64,
    /// Its place among the lines that were asked for, from 0 for the best.
    pub rank: u32,
    /// How much of the transposition table this search has filled, in thousandths.
    pub hash_permille: u32,
    /// What the score means for the result.
    pub chances: Chances,
    /// The successful probes of the tablebase in the whole search.
    pub tablebase_hits: u64,
    line: Line,
}

impl Choice {
    /// The principal variation: legal moves, of which the first is [`Self::mv`].
    pub fn pv(&self) -> &[Move] {
        &self.line
    }

    pub(super) fn new(searcher: &Searcher, rank: usize, budget: &Budget, hash_permille: u32) -> Self {
        let finding = &searcher.best_lines()[rank];
        let (line, score) = (finding.line, searcher.score_of(finding));
        let chances = match finding.result {
            Some(Wdl::Win) => Chances::of_result(1),
            Some(Wdl::Loss) => Chances::of_result(-1),
            Some(_) => Chances::of_result(0),
            None => Chances::of(searcher.root_position(), score),
        };
        Self {
            mv: line[0],
            score_cp: score,
            mate_in: mate_in(score),
            depth: searcher.completed_depth(),
            selective_depth: searcher.selective_depth(),
            nodes: searcher.nodes() + budget.helper_nodes(),
            rank: rank as u32,
            hash_permille,
            chances,
            tablebase_hits: searcher.tablebase_hits() + budget.helper_hits(),
            line,
        }
    }

    /// A line and its score that were stored, without what the search said of itself.
    pub(crate) fn recalled(position: &Position, line: &[Move], score_cp: i32) -> Self {
        let (mv, chances) = (line.first().copied().unwrap_or(Move::NONE), Chances::of(position, score_cp));
        Self { mv, mate_in: mate_in(score_cp), chances, line: Line::of(line), ..Self::of_finished_game(score_cp) }
    }

    /// This reply as a choice of the move before it.
    pub(crate) fn preceded_by(&self, mv: Move) -> Self {
        // A decisive score counts plies, and is now one further off.
        let score_cp = -self.score_cp + self.score_cp.signum() * i32::from(self.score_cp.abs() > MAX_EVALUATION);
        let chances = Chances { win: self.chances.loss, draw: self.chances.draw, loss: self.chances.win };
        let mut line = Line::EMPTY;
        line.set(mv, &self.line);
        Self { mv, score_cp, mate_in: mate_in(score_cp), depth: self.depth + 1, chances, line, ..*self }
    }

    pub(super) fn of_finished_game(score_cp: i32) -> Self {
        let (mv, line, chances) = (Move::NONE, Line::EMPTY, Chances::of_result(score_cp));
        Self {
            mv,
            score_cp,
            mate_in: 0,
            depth: 0,
            selective_depth: 0,
            nodes: 0,
            rank: 0,
            hash_permille: 0,
            chances,
            tablebase_hits: 0,
            line,
        }
    }
}
