//! A verdict on every move of a game.

mod annotate;
mod verdict;

pub use verdict::{MoveClass, Verdict, review_move};

use crate::board::Side;
use crate::bot::{Limits, Strength};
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
    strength: Strength,
    limits: Limits,
    verdicts: Vec<Verdict>,
}

impl Review {
    /// Prepares to review the moves that lead to the game's current position. The limits hold for each search.
    pub fn new(game: &Game, strength: &Strength, limits: &Limits) -> Result<Self> {
        let limits = Limits { root_moves: Vec::new(), ..limits.clone() };
        let (length, verdicts) = (game.ply(), reserved(game.ply())?);
        Ok(Self { game: game.try_clone()?, length, strength: *strength, limits, verdicts })
    }

    /// Reviews the next move, if one is left. Returns whether the review is complete.
    pub fn step(&mut self) -> Result<bool> {
        let ply = self.verdicts.len();
        if ply < self.length {
            self.game.go_to(ply)?;
            self.verdicts.push(review_move(&self.game, self.game.undone_moves()[0], &self.strength, &self.limits)?);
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

    /// The mean accuracy of a side's reviewed moves in thousandths, if it has any.
    /// A move's accuracy is `2^(-loss_permille / 150)`.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        let own = self.verdicts.iter().skip(usize::from(self.game.start().side_to_move() != side)).step_by(2);
        let count = own.len() as u64;
        (own.map(|verdict| u64::from(verdict.accuracy())).sum::<u64>() + count / 2)
            .checked_div(count)
            .map(|mean| mean as u32)
    }
}
