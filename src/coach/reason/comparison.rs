//! A played move beside a better one.

use crate::board::{Move, Side};
use crate::bot::Choice;
use crate::coach::analyst::Analyst;
use crate::coach::expectation::WINNING_CP;
use crate::coach::material::hastened;
use crate::coach::messages::Message;
use crate::coach::phase::Phase;
use crate::coach::searches::Resumable;
use crate::coach::variation::{Step, Variation};
use crate::error::Result;
use crate::game::Game;

/// The most that a pawn costs, with what it held together.
const PAWN_FALL_CP: i32 = 320;

/// A played move and a better one, with their lines. Both start in the position before the move.
pub(in crate::coach) struct Comparison<'a> {
    pub game: &'a Game,
    pub played: &'a Choice,
    pub best: &'a Choice,
    pub played_line: Variation,
    pub best_line: Variation,
    /// What a search has found against taking back after the best move, and after the reply.
    pub(super) answers: [Option<Move>; 2],
    /// What a search has found the best move to threaten, and the reply.
    pub(super) threats: [Option<(Move, Message)>; 2],
    /// What a search has found against the reply, after the best move.
    pub(super) parry: Option<Move>,
}

impl<'a> Comparison<'a> {
    /// A line that stops short of its mate is completed by more searches.
    pub fn new(analyst: &mut Analyst<'_>, game: &'a Game, played: &'a Choice, best: &'a Choice) -> Resumable<Self> {
        let (played_line, best_line) =
            (hastened(analyst.line(game, played)?, 1), hastened(analyst.line(game, best)?, 0));
        Ok(Self { game, played, best, played_line, best_line, answers: [None; 2], threats: [None, None], parry: None })
    }

    /// With no search.
    pub fn of_lines(game: &'a Game, played: &'a Choice, best: &'a Choice) -> Result<Self> {
        let line = |choice: &Choice| Variation::new(game.position(), choice.pv());
        Ok(Self {
            game,
            played,
            best,
            played_line: hastened(line(played)?, 1),
            best_line: hastened(line(best)?, 0),
            answers: [None; 2],
            threats: [None, None],
            parry: None,
        })
    }

    /// The side that played the move.
    pub fn side(&self) -> Side {
        self.game.position().side
    }

    /// How much less the played move scores.
    pub fn fall_cp(&self) -> i32 {
        self.best.score_cp - self.played.score_cp
    }

    /// Whether a pawn could account for the fall of the score. In an ending it may decide the game.
    pub fn may_be_about_a_pawn(&self) -> bool {
        self.fall_cp() <= PAWN_FALL_CP || Phase::of(self.game.position()) == Phase::Endgame && !self.is_still_won()
    }

    /// Whether the played move wins easily too.
    pub fn is_still_won(&self) -> bool {
        self.played.score_cp >= 2 * WINNING_CP
    }

    /// The played move and the best one.
    #[inline(never)]
    pub fn first_steps(&self) -> [Step<'_>; 2] {
        [&self.played_line, &self.best_line].map(|line| line.step(0).expect("a choice's line has its move"))
    }
}
