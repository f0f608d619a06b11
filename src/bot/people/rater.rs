//! A rating from a player's moves, by Bayes' rule. The prior is a normal distribution, and the likelihood of a rating
//! is the probability that the model of people gives the moves at that rating.

use crate::board::{Move, Side};
use crate::bot::levels::MIN_RATING;
use crate::bot::policy::features::Observation;
use crate::bot::policy::predict::{BIT, MILLION, chances, log2, logits, softmax};
use crate::error::Result;
use crate::game::Game;

/// The number of candidate ratings. They are `STEP` apart, from the lowest rating up.
const CANDIDATES: usize = 15;
const STEP: u32 = 200;
/// The prior's mean and standard deviation.
const PRIOR_MEAN: i64 = 1450;
const PRIOR_DEVIATION: i64 = 520;
/// One player's moves are not independent, so their evidence counts for only this many percent.
const WEIGHT: i64 = 90;
/// The standard deviation that no number of moves removes, since people of one rating play differently.
const MODEL_ERROR: u64 = 120;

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
}

/// Gathers the moves of one player, from one game or several, and estimates a rating from them.
///
/// ```
/// use chess::{Game, Position, Side, bot::people::Rater};
///
/// let mut game = Game::new(Position::start());
/// for mv in ["f2f3", "e7e5", "g2g4", "d8h4"] {
///     game.play(mv.parse()?)?;
/// }
/// let mut rater = Rater::new();
/// rater.add_game(&game, Side::White)?;
/// assert!(rater.estimate().rating < Rater::new().estimate().rating);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rater {
    /// The log-likelihood of all the moves, for each candidate rating.
    evidence: [i64; CANDIDATES],
    moves: u32,
}

fn candidate(index: usize) -> u32 {
    MIN_RATING + STEP * index as u32
}

impl Rater {
    /// A rater that has seen no move.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a legal move that the player makes in the game's current position.
    pub fn add_move(&mut self, game: &Game, mv: Move) -> Result<()> {
        game.position().require_legal(mv)?;
        let observation = Observation::of(game)?;
        let played = observation.moves.iter().position(|seen| seen.mv == mv).unwrap_or_default();
        let mut all_evidence = self.evidence;
        for (index, evidence) in all_evidence.iter_mut().enumerate() {
            let chances = chances(&logits(game.position(), &observation, candidate(index))?)?;
            // The added chance allows for a mouse slip, so that no single move rules a rating out.
            *evidence += i64::from(log2(chances[played] + MILLION / 2000));
        }
        *self = Self { evidence: all_evidence, moves: self.moves.saturating_add(1) };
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

    /// The rating that the moves so far suggest.
    pub fn estimate(&self) -> Estimate {
        let highest = self.evidence.iter().copied().max().unwrap_or(0);
        let log_posterior = |index: usize| {
            // The log of the prior is -z² / 2 nats, which is -0.72 z² bits.
            let prior_penalty = (i64::from(candidate(index)) - PRIOR_MEAN).pow(2) * i64::from(BIT) * 72 / 100;
            let evidence = (self.evidence[index] - highest) * WEIGHT / 100;
            (evidence - prior_penalty / PRIOR_DEVIATION.pow(2)).max(i32::MIN.into()) as i32
        };
        let mut chances = [0; CANDIDATES];
        softmax(&std::array::from_fn::<_, CANDIDATES, _>(log_posterior), &mut chances);
        let mean_of = |value: &dyn Fn(u32) -> u32| {
            let parts =
                chances.iter().enumerate().map(|(index, &ppm)| u64::from(ppm) * u64::from(value(candidate(index))));
            parts.sum::<u64>() / u64::from(MILLION)
        };
        let rating = mean_of(&|rating| rating) as u32;
        let variance = mean_of(&|other| other.abs_diff(rating).pow(2)) + MODEL_ERROR.pow(2);
        Estimate { rating, uncertainty: variance.isqrt() as u32, moves: self.moves }
    }
}
