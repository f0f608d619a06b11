//! What the model of people is told about a position and each of its moves. The trainer shares it.

mod board;
mod digits;
mod flavour;
mod glance;
mod outcome;
mod reach;
mod scene;
mod traits;

pub use board::{BOARD_INPUTS, FIRST_SQUARE_INPUT, OTHER_ARMIES};
use flavour::Flavour;
use glance::Glance;
use outcome::Outcome;
use scene::Scene;
use traits::Subject;
pub use traits::TRAIT_VALUES;

use crate::board::{Army, Move, Square};
use crate::error::Result;
use crate::game::Game;
use crate::memory::collected;

/// A class of piece on a square that it goes to, then the same for a square that it leaves.
pub const PLACES: usize = 2 * 6 * 64;

/// The inputs of one move.
#[derive(Clone, Copy, Debug)]
pub struct MoveInputs {
    /// Where it goes and where it comes from, among the [`PLACES`].
    pub places: [u16; 2],
    /// The value of each trait.
    pub traits: [u8; TRAIT_VALUES.len()],
}

/// A legal move, as the model sees it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    /// The move.
    pub mv: Move,
    /// What the model reads.
    pub inputs: MoveInputs,
    /// Its score at a glance, in centipawns.
    pub score: i32,
    pub(super) flavour: Flavour,
}

/// A position, as the model sees it.
#[derive(Clone, Debug)]
pub struct Observation {
    /// The board's inputs that are on.
    pub board: Vec<u16>,
    /// Every legal move.
    pub moves: Vec<Seen>,
}

impl Observation {
    /// Observes a game's current position.
    pub fn of(game: &Game) -> Result<Self> {
        let position = game.position();
        let moves = position.legal_moves();
        let mut glance = Glance::new(position, moves.len())?;
        let scene = &Scene::of(game, &mut glance);
        let all = collected(moves.iter().map(|&mv| Outcome::of(scene, mv, &mut glance)))?;
        let Some(best) = all.iter().max_by_key(|outcome| outcome.score) else {
            return Ok(Self { board: Vec::new(), moves: Vec::new() });
        };
        let seen = |it: &Outcome| {
            let place = |square: Square| (it.class * 64 + square.relative_to(position.side).index()) as u16;
            let places = [place(it.to), PLACES as u16 / 2 + place(it.mv.from())];
            let traits = Subject { scene, it, all: &all, best }.traits();
            debug_assert!(traits.iter().zip(TRAIT_VALUES).all(|(&value, &values)| usize::from(value) < values));
            Seen { mv: it.mv, inputs: MoveInputs { places, traits }, score: it.score, flavour: Flavour::of(scene, it) }
        };
        let board = board::inputs(scene, &all, best, position.armies == [Army::Chess; 2]);
        Ok(Self { board, moves: collected(all.iter().map(seen))? })
    }

    /// The score of the best move at a glance.
    pub fn best_score(&self) -> i32 {
        self.moves.iter().map(|seen| seen.score).max().unwrap_or(0)
    }
}
