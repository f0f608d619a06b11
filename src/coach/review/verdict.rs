//! How good one move was.

use crate::board::Move;
use crate::bot::chances::{decay, logistic};
use crate::bot::{Choice, Limits, Strength, choose};
use crate::error::Result;
use crate::game::Game;

/// The centipawns that double the odds between people, who convert less surely than the engine does.
const DOUBLING_CP: i32 = 190;
/// The loss, in thousandths of a point, that halves a move's accuracy.
const HALVING_LOSS: u32 = 150;

/// A move's class, by the thousandths of a point that it loses. They are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MoveClass {
    /// No move scores more.
    Best,
    /// It loses less than 50.
    Good,
    /// It loses 50 or more.
    Inaccuracy,
    /// It loses 100 or more.
    Mistake,
    /// It loses 200 or more.
    Blunder,
}

impl MoveClass {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        match self {
            Self::Best => c"best",
            Self::Good => c"good",
            Self::Inaccuracy => c"inaccuracy",
            Self::Mistake => c"mistake",
            Self::Blunder => c"blunder",
        }
    }
}

/// A played move against the best one. Scores are from the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The played move, with its score and the line that answers it.
    pub played: Choice,
    /// The best move, which is the played one if none scores more.
    pub best: Choice,
    /// The difference of their scores.
    pub loss_cp: u32,
    /// The difference of their expected results, in thousandths of a point.
    /// A score of `s` expects `1 / (1 + 2^(-s / 190))`.
    pub loss_permille: u32,
    /// What that loss is called.
    pub class: MoveClass,
}

impl Verdict {
    fn new(played: Choice, best: Choice) -> Self {
        let best = if played.score_cp >= best.score_cp { played } else { best };
        let loss_cp = best.score_cp.abs_diff(played.score_cp);
        let loss_permille = logistic(best.score_cp, DOUBLING_CP).saturating_sub(logistic(played.score_cp, DOUBLING_CP));
        let class = match loss_permille {
            _ if loss_cp == 0 => MoveClass::Best,
            ..50 => MoveClass::Good,
            50..100 => MoveClass::Inaccuracy,
            100..200 => MoveClass::Mistake,
            _ => MoveClass::Blunder,
        };
        Self { played, best, loss_cp, loss_permille, class }
    }

    pub(super) fn accuracy(&self) -> u32 {
        decay(self.loss_permille, HALVING_LOSS)
    }
}

/// Judges a legal move in the game's current position by up to two searches, each within the limits.
pub fn review_move(game: &Game, played: Move, strength: &Strength, limits: &Limits) -> Result<Verdict> {
    game.position().require_legal(played)?;
    let best = choose(game, strength, limits)?;
    if best.mv == played {
        return Ok(Verdict::new(best, best));
    }
    let only_played = Limits { root_moves: vec![played], ..limits.clone() };
    Ok(Verdict::new(choose(game, strength, &only_played)?, best))
}
