//! Playing a move in a game that is strict or timed.

use super::Game;
use crate::board::Move;
use crate::error::Result;

impl Game {
    /// In a strict game every ending by rule stops play, a draw cannot be agreed before each side has moved (FIDE 5.2.3),
    /// and a wrong [claim with a move](Self::claim_draw_with_move) stands as an offer (FIDE 9.1.2.3).
    ///
    /// A new game is not strict, because recorded games often run past a draw by rule.
    pub fn set_strict(&mut self, is_strict: bool) {
        self.is_strict = is_strict;
    }

    /// Whether the game is [strict](Self::set_strict).
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// Plays a legal move that took `spent_ms` since the turn began, and returns whether it was in time.
    ///
    /// A late move is not played: the game ends as by [`Self::time_out`]. With no time control, every move is in time.
    pub fn play_timed(&mut self, mv: Move, spent_ms: u64) -> Result<bool> {
        if self.is_late(spent_ms) {
            return self.time_out(self.position().side_to_move()).map(|()| false);
        }
        self.play_refereed(mv, Some(spent_ms)).map(|()| true)
    }

    /// Whether the flag of the side to move has fallen once it has thought for `spent_ms`.
    pub(super) fn is_late(&self, spent_ms: u64) -> bool {
        self.clock(self.position().side_to_move(), spent_ms).is_some_and(|clock| clock.has_run_out())
    }

    /// Plays a move, which took `spent_ms` if it was timed.
    pub(super) fn play_refereed(&mut self, mv: Move, spent_ms: Option<u64>) -> Result<()> {
        if self.is_strict {
            self.require_ongoing()?;
        }
        if let Some(timing) = &mut self.timing {
            timing.reserve_move()?;
        }
        let (ply, mover) = (self.ply(), self.position().side_to_move());
        self.append(mv)?;
        if let Some(timing) = &mut self.timing {
            timing.record_move(ply, mover, spent_ms);
        }
        Ok(())
    }
}
