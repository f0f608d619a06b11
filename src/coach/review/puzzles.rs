//! The puzzles in a reviewed game.

use super::Review;
use crate::coach::puzzle::Puzzle;
use crate::coach::searches::Searches;
use crate::error::Result;

/// A blow that comes back after more of the solver's moves than this is a new puzzle.
const LINGERING_MOVES: usize = 6;

impl Review {
    /// Looks for a puzzle in the next position, or searches as much of it as the budget allows. Returns whether every
    /// position has been searched, the one after the last move included.
    ///
    /// It finds what [`Puzzle::find`] does, except that a combination gives only its first puzzle. It is independent of
    /// [`Self::step`].
    pub fn step_puzzles(&mut self) -> Result<bool> {
        let ply = self.puzzles.len();
        if ply <= self.length() {
            self.puzzles.try_reserve(1)?;
            let search = |searches: &mut Searches| Puzzle::search(searches, self.line.go_to(ply)?.0);
            if let Some(puzzle) = self.puzzle_searches.step(self.step_nodes, search)? {
                self.puzzles.push(puzzle.filter(|puzzle| !self.repeats_a_combination(puzzle)));
                // A puzzle depends on its position alone, so the next starts with an empty table.
                self.puzzle_searches.reset();
            }
        }
        Ok(self.puzzles.len() > self.length())
    }

    /// The puzzle, if there is one, in each position that has been searched, from the game's start on.
    pub fn puzzles(&self) -> &[Option<Puzzle>] {
        &self.puzzles
    }

    /// Whether a puzzle in the next position belongs to the same side's last one: the game has followed that solution
    /// to here, perhaps with another defence, or the same blow was missed and is still there.
    fn repeats_a_combination(&self, puzzle: &Puzzle) -> bool {
        let ply = self.puzzles.len();
        let mut own_plies = (ply % 2..ply).step_by(2).rev().take(LINGERING_MOVES);
        let Some((start, earlier)) = own_plies.find_map(|ply| Some((ply, self.puzzles[ply].as_ref()?))) else {
            return false;
        };
        let solvers_moves = |puzzle: &Puzzle| puzzle.solution().iter().step_by(2).copied().collect::<Vec<_>>();
        let is_followed = ply < start + earlier.solution().len() && self.line.played(start) == earlier.solution()[0];
        is_followed || solvers_moves(puzzle).iter().any(|mv| solvers_moves(earlier).contains(mv))
    }
}
