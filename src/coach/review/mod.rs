//! A verdict on every move of a game.

mod annotate;
mod class;
mod marks;
mod story;
mod verdict;

pub use class::MoveClass;
pub use marks::Marks;
pub use story::{Oversight, Phase};
pub use verdict::{Verdict, review_move, review_move_with_tablebase};

use super::searches::Searches;
use crate::bot::people::Rater;
use crate::bot::{Limits, Strength};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;
use crate::memory::reserved;

/// A game under review. The host calls [`Self::step`] until it is complete, and so can show progress or stop at any time.
/// A step reviews one move, or [a budget of nodes](Self::set_step_nodes).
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
#[derive(Debug)]
pub struct Review {
    game: Game,
    length: usize,
    searches: Searches,
    step_nodes: u64,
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
            searches: Searches::new(strength, limits, None),
            step_nodes: u64::MAX,
            verdicts,
            raters: Default::default(),
        })
    }

    /// Gives the later steps Syzygy tables for the endings that they cover, or takes the tables away. A move that is
    /// partly reviewed starts again.
    pub fn set_tablebase(&mut self, tablebase: Option<&Tablebase>) {
        self.searches.set_tablebase(tablebase);
    }

    /// Makes each later step return after about this many nodes, even in the middle of a move. 0, the default, is no
    /// limit. The verdicts are the same for any budget, unless the searches are limited by time.
    ///
    /// A step may pass its budget by 400 nodes. Depth 1 of a search is never split either, which matters only for a
    /// budget of a few hundred nodes or in a wild position.
    pub fn set_step_nodes(&mut self, nodes: u64) {
        self.step_nodes = if nodes == 0 { u64::MAX } else { nodes };
    }

    /// The nodes that all steps have searched.
    #[doc(hidden)]
    pub fn nodes(&self) -> u64 {
        self.searches.nodes()
    }

    /// Reviews the next move, if one is left, or as much of it as the budget allows. Returns whether the review is complete.
    pub fn step(&mut self) -> Result<bool> {
        let ply = self.verdicts.len();
        if ply < self.length {
            let verdict = self.searches.step(self.step_nodes, |searches| {
                self.game.go_to(ply)?;
                let mv = self.game.undone_moves()[0];
                let verdict = Verdict::new(searches, &self.game, mv, &[])?;
                self.raters[self.game.position().side].add_move(&self.game, mv)?;
                Ok(verdict)
            })?;
            self.verdicts.extend(verdict);
        }
        let is_complete = self.verdicts.len() == self.length;
        if is_complete {
            self.searches.reset();
        }
        Ok(is_complete)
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
