//! The replies that people are likely to play, and that a repertoire has no answer to.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::iter::successors;

use crate::board::Move;
use crate::bot::MAX_LINE_LENGTH;
use crate::bot::people::{Prediction, predict_moves};
use crate::error::Result;
use crate::game::Game;
use crate::memory::{append, copied};
use crate::records::Repertoire;

const CERTAIN_PPM: u32 = 1_000_000;

/// A position that the player of a repertoire may well meet, and has no move for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Gap {
    /// The likeliest way to it. The last move is the opponent's reply that has no answer.
    pub line: Vec<Move>,
    /// The chance, in millionths, that the opponent plays its moves of that line if the player does.
    pub ppm: u32,
}

/// A move of a line that is being followed.
#[derive(Clone, Copy)]
struct Step {
    mv: Move,
    /// The index of the step before. The first step has no move, and none before it.
    previous: Option<usize>,
}

impl Repertoire {
    /// At most so many of its gaps from the game's current position on, the likeliest first, against people of a
    /// rating. The chances are those of [`predict_moves`].
    ///
    /// A reply that transposes to a position with a prepared move is no gap, and each position is given once.
    ///
    /// ```
    /// use chess::{Game, Position, Side, records::Repertoire};
    ///
    /// let mut repertoire = Repertoire::new(Side::Black);
    /// repertoire.add_record(&"1. d4 d5 *".parse()?)?;
    /// let gaps = repertoire.gaps(&Game::new(Position::start()), 1200, 3)?;
    /// assert_eq!(gaps[0].line, ["e2e4".parse()?]);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn gaps(&self, game: &Game, rating: u32, most: usize) -> Result<Vec<Gap>> {
        // The copy has no clock and no declared ending, so any legal move can be played in it.
        let mut game = Game::of_line(copied(game.positions())?, copied(game.moves())?);
        let (first_ply, mut gaps) = (game.ply(), Vec::new());
        let (mut steps, mut likeliest) = (vec![Step { mv: Move::NONE, previous: None }], BinaryHeap::new());
        let mut seen = HashSet::<u64, BuildHasherDefault<DefaultHasher>>::default();
        likeliest.push((CERTAIN_PPM, Reverse(0)));
        while let Some((ppm, Reverse(index))) = likeliest.pop().filter(|_| gaps.len() < most) {
            let line = line_to(&steps, index);
            game.go_to(first_ply)?;
            line.iter().try_for_each(|&mv| game.play(mv))?;
            seen.try_reserve(1)?;
            if game.outcome().is_some() || !seen.insert(game.position().key()) {
                continue;
            }
            let next = match game.position().side_to_move() == self.side() {
                true => self.moves(game.position()).into_iter().map(|mv| Prediction { mv, ppm: CERTAIN_PPM }).collect(),
                false => predict_moves(&game, rating)?,
            };
            if next.is_empty() && !line.is_empty() {
                gaps.try_reserve(1)?;
                gaps.push(Gap { line, ppm });
            } else if line.len() < MAX_LINE_LENGTH {
                likeliest.try_reserve(next.len())?;
                for Prediction { mv, ppm: chance } in next {
                    let ppm = (u64::from(ppm) * u64::from(chance)).div_ceil(CERTAIN_PPM.into()) as u32;
                    likeliest.push((ppm, Reverse(steps.len())));
                    append(&mut steps, &[&[Step { mv, previous: Some(index) }]])?;
                }
            }
        }
        Ok(gaps)
    }
}

fn line_to(steps: &[Step], index: usize) -> Vec<Move> {
    let backwards = successors(Some(steps[index]), |step| Some(steps[step.previous?]));
    let mut line: Vec<Move> = backwards.filter(|step| step.previous.is_some()).map(|step| step.mv).collect();
    line.reverse();
    line
}
