//! Games of the engine against itself with its scores, as they are stored for tuning and training.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess::{Move, Position, Side};
use serde::{Deserialize, Serialize};

use crate::journal::Journal;

/// The score that stands for a forced mate.
pub const MATE: i16 = 30_000;

/// One line of a [`Journal`] of games.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    /// The game's number, which with the seed decides its opening.
    pub index: u64,
    /// The FEEN of the position after the random opening.
    pub start: String,
    /// In UCI, with spaces between them.
    pub moves: String,
    /// For each move, the score of the search that chose it: centipawns from the mover's side, or ±[`MATE`].
    pub scores: Vec<i16>,
    /// White's half points: 0, 1 or 2.
    pub result: u8,
}

/// A position and what became of it, both from the mover's side.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub position: Position,
    /// In centipawns.
    pub score: i16,
    /// 0, 0.5 or 1.
    pub result: f32,
}

pub fn read(path: &Path) -> Result<Vec<PlayedGame>> {
    Journal::read(path)
}

pub fn expected_points(centipawns: f64, scale: f64) -> f64 {
    1.0 / (1.0 + (-centipawns / scale).exp())
}

/// The scale at which the scores best foretell the results. Any other would make the fit stretch every value.
pub fn fitted_scale(games: &[Vec<Scored>]) -> f64 {
    let error = |scale| -> f64 {
        let misses = games.iter().flatten().map(|one| expected_points(one.score.into(), scale) - f64::from(one.result));
        misses.map(|miss| miss * miss).sum()
    };
    let errors = (10..=90).map(|tens| f64::from(10 * tens)).map(|scale| (error(scale), scale));
    errors.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the range is not empty").1
}

impl PlayedGame {
    /// The positions that a static evaluation can judge: no check, no mate in sight, and a move chosen that neither
    /// captures nor promotes.
    pub fn quiet_positions(&self) -> Result<Vec<Scored>> {
        self.replay().with_context(|| format!("in game {}", self.index))
    }

    fn replay(&self) -> Result<Vec<Scored>> {
        let moves = self.moves.split_ascii_whitespace().map(str::parse).collect::<chess::Result<Vec<Move>>>()?;
        ensure!(moves.len() == self.scores.len(), "{} moves have {} scores", moves.len(), self.scores.len());
        ensure!(self.result <= 2, "{} is not a result", self.result);
        let white = f32::from(self.result) / 2.0;
        let (mut position, mut quiet) = (Position::from_text(&self.start)?, Vec::new());
        for (mv, &score) in moves.into_iter().zip(&self.scores) {
            let (next, mover) = (position.play(mv)?, position.side_to_move());
            let noisy = mv.promotion().is_some() || next.occupied_by(!mover) != position.occupied_by(!mover);
            if !noisy && !position.is_check() && (1 - MATE..MATE).contains(&score) {
                quiet.push(Scored { position, score, result: if mover == Side::White { white } else { 1.0 - white } });
            }
            position = next;
        }
        Ok(quiet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn captures_checks_and_mates_are_not_quiet() {
        let mut game = PlayedGame {
            index: 7,
            start: "startpos".into(),
            moves: "e2e4 d7d5 e4d5 e7e5 f1b5 c7c6 g1f3".into(),
            scores: vec![1, 2, 3, -MATE, 5, 6, 7],
            result: 2,
        };
        let quiet: Vec<_> = game.quiet_positions().unwrap().iter().map(|one| (one.score, one.result)).collect();
        assert_eq!(quiet, [(1, 1.0), (2, 0.0), (5, 1.0), (7, 1.0)]);
        game.scores.pop();
        assert_eq!(format!("{:#}", game.quiet_positions().unwrap_err()), "in game 7: 7 moves have 6 scores");
    }
}
