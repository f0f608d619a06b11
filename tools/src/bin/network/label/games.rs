//! The quick games from which the positions come.

use anyhow::Result;
use chess::{Move, Position};
use fastrand::Rng;
use libchess_tools::labelled::Record;
use libchess_tools::openings;
use libchess_tools::rated_games::RatedGame;

use super::player::{Player, is_safe, shuffled_moves};
use super::teacher::{LINES, Question};

/// A game is close within this score, and teaches the most there.
const CLOSE_SCORE: i32 = 160;
/// Once it is no longer close, a game ends after so many plies.
const DECIDED_PLIES: u32 = 10;
/// A network learns a game by heart from many of its positions, so more games teach more than more plies.
const PLIES_BETWEEN_QUESTIONS: std::ops::Range<u32> = 6..13;
const MAX_IDLE_PLIES: u32 = 30;
const MAX_PLIES: u32 = 300;

pub struct Games {
    player: Player,
    people: Vec<RatedGame>,
}

impl Games {
    pub fn new(people: Vec<RatedGame>) -> Result<Self> {
        Ok(Self { player: Player::new()?, people })
    }

    /// Adds questions on some of a new game's positions.
    pub fn play(&mut self, rng: &mut Rng, questions: &mut Vec<Question>) -> Result<()> {
        let (mut position, mut close, mut decided) = (self.opening(rng)?, Vec::new(), 0);
        let mut wait = rng.u32(..PLIES_BETWEEN_QUESTIONS.start);
        while position.plies() < MAX_PLIES && position.halfmove_clock() < MAX_IDLE_PLIES && decided < DECIDED_PLIES {
            let Some((best, score)) = self.player.choose(&position, rng) else { break };
            let is_close = score.abs() < CLOSE_SCORE;
            if wait == 0 {
                questions.extend(question(&position, best, rng)?);
                wait = rng.u32(PLIES_BETWEEN_QUESTIONS);
            }
            wait -= 1;
            if is_close {
                close.push(position);
                decided = 0;
            } else if decided == 0 && rng.u32(..12) != 0 {
                // Most blunders are taken back, so that games reach close endings.
                close.truncate(close.len().saturating_sub(1));
                let Some(earlier) = close.pop() else { break };
                position = earlier.play(random_move(&earlier, rng))?;
                continue;
            } else {
                decided += 1;
            }
            position = position.play(best)?;
            if position.is_insufficient_material() {
                break;
            }
        }
        Ok(())
    }

    /// A position of a game between people, or a few random moves from the standard array or one of Chess960's.
    fn opening(&self, rng: &mut Rng) -> Result<Position> {
        let start = match rng.u32(..10) {
            0..7 if !self.people.is_empty() => {
                let mut game = self.people[rng.usize(..self.people.len())].replay()?;
                let ply = 6 + rng.usize(..=game.ply());
                while game.ply() > ply {
                    game.undo()?;
                }
                return Ok(*game.position());
            }
            9 => Position::start_chess960(rng.u32(..960))?,
            _ => Position::start(),
        };
        Ok(*openings::random(start, rng.u32(2..=8), rng)?.position())
    }
}

/// The best move and random others. In a third of the questions one of them may lose material.
fn question(position: &Position, best: Move, rng: &mut Rng) -> Result<Option<Question>> {
    let position = Record::from_position(position, 0).position()?;
    let mut moves = shuffled_moves(&position, rng);
    moves.sort_by_key(|&mv| mv != best);
    let mut may_lose = rng.u32(..3) == 0;
    let kept = moves.into_iter().filter(|&mv| is_safe(&position, mv) || std::mem::take(&mut may_lose));
    let moves: Vec<_> = kept.take(LINES).collect();
    Ok((!moves.is_empty()).then_some(Question { position, moves }))
}

/// A safe one if there is any, of a position that has moves.
fn random_move(position: &Position, rng: &mut Rng) -> Move {
    let moves = shuffled_moves(position, rng);
    moves.iter().copied().find(|&mv| is_safe(position, mv)).unwrap_or(moves[0])
}
