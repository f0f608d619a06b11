//! A verdict on every move of a game.

mod annotate;
mod class;
mod marks;
mod story;
mod verdict;

pub use class::MoveClass;
pub(super) use class::{WINNING_CP, loss_permille};
pub use marks::Marks;
pub use story::{Oversight, Phase};
pub use verdict::{Verdict, review_move, review_move_with_tablebase};

use super::analyst::Analyst;
use crate::bot::people::Rater;
use crate::bot::{Limits, Strength};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;
use crate::memory::reserved;

/// A game under review. The host calls [`Self::step`] once for each move, and so shows progress and stops at will.
///
/// ```
/// use chess::{Game, Limits, MoveClass, Position, Review, Strength};
///
/// let mut game = Game::new(Position::start());
/// for mv in ["f2f3", "e7e5", "g2g4", "d8h4"] {
///     game.play(mv.parse()?)?;
/// }
/// let mut review = Review::new(&game, &Strength::default(), &Limits::nodes(5_000))?;
/// while !review.step()? {}
/// assert_eq!(review.verdicts()[2].class, MoveClass::Blunder);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    length: usize,
    analyst: Analyst,
    verdicts: Vec<Verdict>,
    raters: [Rater; 2],
}

impl Review {
    /// Prepares to review the moves that lead to the game's current position. The limits are as in [`review_move`].
    pub fn new(game: &Game, strength: &Strength, limits: &Limits) -> Result<Self> {
        let (length, verdicts) = (game.ply(), reserved(game.ply())?);
        Ok(Self {
            game: game.try_clone()?,
            length,
            analyst: Analyst::new(strength, limits, None),
            verdicts,
            raters: Default::default(),
        })
    }

    /// Gives the later steps Syzygy tables for the endings that they cover, or takes the tables away.
    pub fn set_tablebase(&mut self, tablebase: Option<&Tablebase>) {
        self.analyst.tablebase = tablebase.cloned();
    }

    /// Reviews the next move, if one is left. Returns whether the review is complete.
    pub fn step(&mut self) -> Result<bool> {
        let ply = self.verdicts.len();
        if ply < self.length {
            self.game.go_to(ply)?;
            let mv = self.game.undone_moves()[0];
            let verdict = Verdict::new(&self.analyst, &self.game, mv, &[])?;
            self.raters[self.game.position().side].add_move(&self.game, mv)?;
            self.verdicts.push(verdict);
        }
        Ok(self.verdicts.len() == self.length)
    }

    /// How many moves there are to review in all.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The verdicts so far, from the first move on.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }
}
