//! What a player sees of a position before thinking.

use crate::board::Move;
use crate::bot::policy::features::Observation;
use crate::bot::policy::predict::{MILLION, chances, logits};
use crate::error::Result;
use crate::game::Game;

/// A position's moves, and their chances at a rating.
pub struct Glance {
    /// The position, as the model of people sees it.
    pub observation: Observation,
    /// The chance of each of its moves, in millionths.
    pub chances: Vec<u32>,
}

impl Glance {
    /// At a game's current position.
    pub fn of(game: &Game, rating: u32) -> Result<Self> {
        let observation = Observation::of(game)?;
        Ok(Self { chances: chances(&logits(game.position(), &observation, rating)?)?, observation })
    }

    pub(super) fn top_chance(&self) -> u32 {
        self.chances.iter().copied().max().unwrap_or(0)
    }

    /// The chance that one of these moves is played.
    pub(super) fn chance_of(&self, is_wanted: impl Fn(Move) -> bool) -> u32 {
        self.observation.moves.iter().zip(&self.chances).filter(|(seen, _)| is_wanted(seen.mv)).map(|it| it.1).sum()
    }

    /// The centipawns by which a move seems worse than the best.
    pub(super) fn loss(&self, mv: Move) -> u32 {
        let seen = self.observation.moves.iter().find(|seen| seen.mv == mv);
        seen.map_or(0, |seen| self.observation.best_score().abs_diff(seen.score))
    }

    pub(super) fn expected_loss(&self) -> u32 {
        let best = self.observation.best_score();
        let parts = self.observation.moves.iter().zip(&self.chances);
        let total: u64 = parts.map(|(seen, &ppm)| u64::from(best.abs_diff(seen.score)) * u64::from(ppm)).sum();
        (total / u64::from(MILLION)) as u32
    }
}
