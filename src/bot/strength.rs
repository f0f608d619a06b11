//! Who is playing.

use super::levels::{checked_rating, level_elo};
use super::styles::Style;
use crate::error::Result;
use crate::eval::{Base, Weights};

/// No search goes deeper. A larger `max_depth` means this.
pub const MAX_DEPTH: u32 = 100;
/// The default size of the transposition table.
pub const DEFAULT_HASH_KB: u32 = 16 * 1024;

/// Who is playing. The default is full strength.
///
/// ```
/// use chess::{Game, Limits, Position, Strength, Style};
///
/// let opponent = Strength::rated(1200).with_style(Style::Attacking).with_seed(7);
/// let mut game = Game::new(Position::start());
/// game.play(chess::choose(&game, &opponent, &Limits::default())?.mv)?;
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Strength {
    /// The deepest iteration in plies, or 0 for no limit.
    pub max_depth: u32,
    /// The most memory for the transposition table, of which a short search takes less. 0 turns the table off.
    /// An [`Engine`](super::Engine) keeps the size that it was given, but 0 turns its table off too.
    pub hash_kb: u32,
    /// At full strength a nonzero seed picks among moves that are proved equally best. Below it, the seed decides
    /// which of the moves that people play is drawn. One seed serves for a whole game.
    pub seed: u64,
    /// Plays as people of this rating do, from [`MIN_RATING`](super::people::MIN_RATING) to
    /// [`MAX_RATING`](super::people::MAX_RATING) on Lichess's scale. 0 is full strength.
    pub rating: u32,
    /// The rating of the player that it faces, or 0 if that is not known. It changes the manners, and never the moves.
    pub opponent_rating: u32,
    /// The evaluation that the weights adjust: the network, or the classical one.
    pub base: Base,
    /// The weight of each term of the evaluation. A rated player prefers moves that suit them, but scores without them.
    pub weights: Weights,
}

impl Default for Strength {
    fn default() -> Self {
        let (base, weights) = Default::default();
        Self { max_depth: 0, hash_kb: DEFAULT_HASH_KB, seed: 0, rating: 0, opponent_rating: 0, base, weights }
    }
}

impl Strength {
    /// The default, with a limit on the depth.
    pub fn depth(max_depth: u32) -> Self {
        Self { max_depth, ..Self::default() }
    }

    /// A player that plays as people of this rating do.
    pub fn rated(rating: u32) -> Self {
        Self { rating, ..Self::default() }
    }

    /// A player with the rating of a level, from 1 to [`MAX_LEVEL`](super::MAX_LEVEL). Level 0 is full strength.
    pub fn at_level(level: u32) -> Result<Self> {
        Ok(Self::rated(if level == 0 { 0 } else { level_elo(level)? }))
    }

    /// The same, with another seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same, facing a player of this rating.
    pub fn with_opponent_rating(self, opponent_rating: u32) -> Self {
        Self { opponent_rating, ..self }
    }

    /// The same, with a style's weights.
    pub fn with_style(self, style: Style) -> Self {
        Self { weights: style.weights(), ..self }
    }

    /// The same, with another limit on the depth.
    pub fn with_depth(self, max_depth: u32) -> Self {
        Self { max_depth, ..self }
    }

    /// The same, with another size of table.
    pub fn with_hash_kb(self, hash_kb: u32) -> Self {
        Self { hash_kb, ..self }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.rating == 0
    }

    /// The rating that it plays at, or none at full strength. It fails if the rating is out of range.
    pub(crate) fn played_rating(&self) -> Result<Option<u32>> {
        (self.rating != 0).then(|| checked_rating(self.rating)).transpose()
    }
}
