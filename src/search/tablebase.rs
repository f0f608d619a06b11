//! Syzygy tables in the search. At the root they rank the moves, and the search only chooses among equals. In the tree
//! they end a line as soon as a capture or a pawn move has reset the clock.

use super::root::{Root, RootLine};
use super::score::{Value, is_mate, tablebase_win_at};
use super::searcher::Searcher;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::board::Move;
use crate::endgames::{Tablebase, Wdl};
use crate::game::Game;

/// A result is stored in the transposition table with this much extra depth, since that table is cheaper to probe.
const EXTRA_DEPTH: i32 = 6;

impl Searcher {
    /// Gives each root move its result, if the tables know the root. Returns whether the tree still needs them.
    pub(super) fn rank_root(&mut self, tablebase: &Tablebase, game: &Game, root: &mut Root) -> bool {
        let Some(best) = tablebase.root_moves(game) else { return true };
        let ranked = tablebase.rank_moves(game.position()).unwrap_or_default();
        root.rank_by(|mv: Move| {
            if best.moves.contains(&mv) {
                Some(best.result)
            } else if self.path.draws_by_history(mv) {
                Some(Wdl::Draw)
            } else if let Some(ranked) = ranked.iter().find(|ranked| ranked.mv == mv) {
                Some(ranked.result)
            } else {
                tablebase.try_wdl(&game.position().after(mv)).map(|reply| -reply)
            }
        });
        if root.shortlist().any(|mv| best.moves.contains(&mv)) {
            root.narrow_shortlist(|mv| best.moves.contains(&mv));
        }
        self.tablebase_hits += root.moves().count() as u64;
        // Only a win without DTZ tables needs probes in the tree. Otherwise every shortlisted move keeps the result,
        // and a search without probes is better at finding the mate, or a move that invites a mistake.
        best.result == Wdl::Win && !best.by_distance
    }

    /// The value of a position after the root, if the tables have it.
    #[inline(always)]
    pub(super) fn probe_tablebase(&mut self, tt: &TranspositionTable, ply: usize, depth: i32) -> Option<Value> {
        let (tablebase, here) = (self.tablebase.as_ref()?, &self.path[ply]);
        if here.position.halfmove_clock() > 0 {
            return None;
        }
        let result = tablebase.try_wdl(&here.position)?;
        self.tablebase_hits += 1;
        if result == Wdl::Loss && here.position.is_checkmate() {
            return Some(self.path.mate_or_stalemate(ply));
        }
        let score = self.tablebase_score(result, ply);
        let entry = Entry { score, depth: depth + EXTRA_DEPTH, bound: Bound::Exact, ..Entry::MISS };
        tt.store(here.key ^ self.key_salt, ply, entry);
        Some(Value::of(score))
    }

    /// The score to report for a line: the tables', unless the search has seen the mate.
    pub fn score_of(&self, root_line: &RootLine) -> i32 {
        match root_line.result {
            Some(result) if !is_mate(root_line.score) => self.tablebase_score(result, 0),
            _ => root_line.score,
        }
    }

    fn tablebase_score(&self, result: Wdl, ply: usize) -> i32 {
        match result {
            Wdl::Win => tablebase_win_at(ply),
            Wdl::Loss => -tablebase_win_at(ply),
            _ => self.path.draw_score(ply),
        }
    }
}
