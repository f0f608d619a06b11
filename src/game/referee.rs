//! Playing a move in a game that is strict or timed.

use super::Game;
use crate::board::Move;
use crate::error::Result;

impl Game {
    /// In a strict game every ending by rule stops play, and a [dead position](crate::Position::is_dead) is one.
    ///
    /// A new game is not strict, because recorded games often run past a draw by rule.
    pub fn set_strict(&mut self, is_strict: bool) {
        self.is_strict = is_strict;
        self.call_referee();
    }

    /// Whether the game is [strict](Self::set_strict).
    pub fn is_strict(&self) -> bool {
        self.is_strict
    }

    /// Plays a legal move that took `spent_ms` since the turn began, and returns whether it was in time.
    ///
    /// A late move is not played: the game ends as by [`Self::time_out`]. With no time control, every move is in time.
    pub fn play_timed(&mut self, mv: Move, spent_ms: u64) -> Result<bool> {
        let mover = self.position().side_to_move();
        if self.clock(mover, spent_ms).is_some_and(|clock| clock.has_run_out()) {
            return self.time_out(mover).map(|()| false);
        }
        self.play_refereed(mv, spent_ms).map(|()| true)
    }

    pub(super) fn call_referee(&mut self) {
        self.refereed_play = Some(|game, mv| game.play_refereed(mv, 0));
    }

    fn play_refereed(&mut self, mv: Move, spent_ms: u64) -> Result<()> {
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
