//! A rating from a player's moves and results, by Bayes' rule. The prior is a normal distribution. The likelihood of a
//! rating is the chance that the model of people gives the moves at that rating, and that Elo's curve gives the results.

mod evidence;
mod stored;

use crate::board::{Move, Side};
use crate::bot::chances::logistic;
use crate::bot::levels::checked_rating;
use crate::bot::policy::features::Observation;
use crate::bot::policy::predict::{MILLION, chances, log2, logits};
use crate::error::Result;
use crate::game::{Game, Outcome};
use evidence::{Belief, CANDIDATES, Evidence, candidate};

const PRIOR: Belief = Belief { mean: 1450, variance: 520 * 520 };
/// One player's moves are not independent, so their evidence counts for only this many percent.
const MOVES_WEIGHT: i64 = 90;
/// The standard deviation that no number of moves removes, since people of one rating play differently.
const MODEL_ERROR: u32 = 120;
/// On Elo's curve, a lead of this many points doubles the odds of winning.
const DOUBLING_POINTS: i32 = 120;
/// Evidence counts for half once the player has made this many more moves, or has as many more results, or days pass.
const HALF_LIFE_MOVES: u32 = 700;
const HALF_LIFE_RESULTS: u32 = 40;
const HALF_LIFE_DAYS: u32 = 180;

/// A rating on Lichess's scale, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean of the ratings that the player may have.
    pub rating: u32,
    /// Their standard deviation: the true rating is this near about two times in three.
    pub uncertainty: u32,
    /// The moves that it rests on.
    pub moves: u32,
    /// The results that it rests on.
    pub results: u32,
}

/// Gathers the moves and results of one player, and estimates a rating from them.
///
/// Old games fade as new ones are added, so it follows a player who improves. It prints as a line of text, which every
/// later release parses.
///
/// ```
/// use chess::{Game, Outcome, Position, Side, bot::people::Rater};
///
/// let mut game = Game::new(Position::start());
/// for mv in ["f2f3", "e7e5", "g2g4", "d8h4"] {
///     game.play(mv.parse()?)?;
/// }
/// let mut rater = Rater::new();
/// rater.add_game(&game, Side::White)?;
/// rater.add_result(Side::White, Outcome::Win(Side::Black), 1200)?;
/// assert!(rater.estimate().rating < Rater::new().estimate().rating);
/// assert_eq!(rater.to_string().parse::<Rater>()?, rater);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rater {
    of_moves: Evidence,
    of_results: Evidence,
    moves: u32,
    results: u32,
}

impl Rater {
    /// A rater that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a legal move that the player makes in the game's current position.
    pub fn add_move(&mut self, game: &Game, mv: Move) -> Result<()> {
        game.position().require_legal(mv)?;
        let observation = Observation::of(game)?;
        let played = observation.moves.iter().position(|seen| seen.mv == mv).unwrap_or_default();
        let mut likelihoods = [0; CANDIDATES];
        for (index, likelihood) in likelihoods.iter_mut().enumerate() {
            let chances = chances(&logits(game.position(), &observation, candidate(index))?)?;
            // The added chance allows for a mouse slip, so that no single move rules a rating out.
            *likelihood = log2(chances[played] + MILLION / 2000);
        }
        self.fade_by(1, HALF_LIFE_MOVES);
        self.of_moves.add(&likelihoods);
        self.moves = self.moves.saturating_add(1);
        Ok(())
    }

    /// Adds every move that `side` made on the way to the game's current position.
    pub fn add_game(&mut self, game: &Game, side: Side) -> Result<()> {
        let (mut rater, mut replay) = (self.clone(), game.try_clone()?);
        for (ply, &mv) in game.moves().iter().enumerate() {
            replay.go_to(ply)?;
            if replay.position().side == side {
                rater.add_move(&replay, mv)?;
            }
        }
        *self = rater;
        Ok(())
    }

    /// Adds how a game ended in which the player had `side`. It fails if the opponent's rating is out of range.
    pub fn add_result(&mut self, side: Side, outcome: Outcome, opponent_rating: u32) -> Result<()> {
        let opponent = checked_rating(opponent_rating)? as i32;
        let likelihood = |index: usize| {
            let win = logistic(candidate(index) as i32 - opponent, DOUBLING_POINTS);
            // Anyone may lose to anyone, as when a child takes over the board. So no single result rules a rating out.
            let [of_win, of_loss] = [win, 1000 - win].map(|thousandths| log2(thousandths + 5));
            match outcome {
                Outcome::Win(winner) if winner == side => of_win,
                Outcome::Win(_) => of_loss,
                Outcome::Draw => (of_win + of_loss) / 2,
            }
        };
        self.fade_by(1, HALF_LIFE_RESULTS);
        self.of_results.add(&std::array::from_fn(likelihood));
        self.results = self.results.saturating_add(1);
        Ok(())
    }

    /// Lets days pass. All that it has seen counts for half after 180, so it is less sure, and quicker to change.
    pub fn fade(&mut self, days: u32) {
        self.fade_by(days, HALF_LIFE_DAYS);
    }

    fn fade_by(&mut self, age: u32, half_life: u32) {
        self.of_moves.fade(age, half_life);
        self.of_results.fade(age, half_life);
    }

    /// The rating that the moves and results so far suggest.
    pub fn estimate(&self) -> Estimate {
        let mut belief = self.of_moves.update(PRIOR, MOVES_WEIGHT);
        // Results have no such error, so they get the last word once there are many.
        belief.variance += MODEL_ERROR.pow(2);
        if self.results > 0 {
            belief = self.of_results.update(belief, 100);
        }
        Estimate { rating: belief.mean, uncertainty: belief.variance.isqrt(), moves: self.moves, results: self.results }
    }
}
