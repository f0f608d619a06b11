//! Who is being taught, and what is within that player's reach.

use crate::board::{Move, Side};
use crate::bot::people::predict_moves;
use crate::error::Result;
use crate::game::Game;

/// The rating of a learner whose own is not known.
const CLUB_RATING: u32 = 1500;

/// The player that the coach speaks to. The default has no side, and a club player's rating of 1500.
///
/// ```
/// use chess::{Side, coach::Learner};
///
/// let beginner = Learner { side: Some(Side::Black), rating: 700 };
/// assert!(beginner.rating < Learner::default().rating);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Learner {
    /// The side that is called "you". With none, both are called by their colours.
    pub side: Option<Side>,
    /// On Lichess's scale. It decides which of several true reasons is given, and which good moves are praised.
    pub rating: u32,
}

impl Default for Learner {
    fn default() -> Self {
        Self { side: None, rating: CLUB_RATING }
    }
}

/// When a player comes to know an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    /// From the first lessons: development, the centre, castling, loose pieces, open files and passed pawns.
    Basic,
    /// Weak pawns, the bishop pair, outposts and pawn breaks.
    Club,
    /// Backward pawns, bad bishops and the like.
    Expert,
}

impl Learner {
    /// How many in a million players of this rating play a move in the game's current position.
    pub(super) fn chance_ppm(self, game: &Game, mv: Move) -> Result<u32> {
        Ok(predict_moves(game, self.rating)?.iter().find(|it| it.mv == mv).map_or(0, |it| it.ppm))
    }

    pub(super) fn knows(self, level: Level) -> bool {
        match level {
            Level::Basic => true,
            Level::Club => self.rating >= 1200,
            Level::Expert => self.rating >= 1700,
        }
    }

    /// Whether a mate in so many moves is within reach. A longer one is named only if nothing plainer is true.
    pub(super) fn sees_mate_in(self, moves: u32) -> bool {
        moves
            <= match self.rating {
                ..1000 => 2,
                1000..1400 => 3,
                1400..1800 => 4,
                _ => 5,
            }
    }

    /// Whether a line of so many plies that wins material is within reach.
    pub(super) fn follows_plies(self, plies: usize) -> bool {
        plies
            <= match self.rating {
                ..1000 => 4,
                1000..1400 => 6,
                1400..1800 => 8,
                _ => 10,
            }
    }
}
