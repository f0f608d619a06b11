//! A played move beside a better one.

use crate::board::Side;
use crate::bot::Choice;
use crate::coach::analyst::Analyst;
use crate::coach::searches::Resumable;
use crate::coach::variation::{Step, Variation};
use crate::error::Result;
use crate::game::Game;

/// A played move and a better one, with their lines. Both start in the position before the move.
pub(in crate::coach) struct Comparison<'a> {
    pub game: &'a Game,
    pub played: &'a Choice,
    pub best: &'a Choice,
    pub played_line: Variation,
    pub best_line: Variation,
}

impl<'a> Comparison<'a> {
    /// A line that stops short of its mate is completed by more searches.
    pub fn new(analyst: &mut Analyst<'_>, game: &'a Game, played: &'a Choice, best: &'a Choice) -> Resumable<Self> {
        Ok(Self { game, played, best, played_line: analyst.line(game, played)?, best_line: analyst.line(game, best)? })
    }

    /// With the lines as they are.
    pub fn of_lines(game: &'a Game, played: &'a Choice, best: &'a Choice) -> Result<Self> {
        let line = |choice: &Choice| Variation::new(game.position(), choice.pv());
        Ok(Self { game, played, best, played_line: line(played)?, best_line: line(best)? })
    }

    /// The side that played the move.
    pub fn side(&self) -> Side {
        self.game.position().side
    }

    /// The played move and the best one.
    #[inline(never)]
    pub fn first_steps(&self) -> [Step<'_>; 2] {
        [&self.played_line, &self.best_line].map(|line| line.step(0).expect("a choice's line has its move"))
    }
}
