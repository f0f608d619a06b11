//! The network's input features, for a position and for each of its moves. The trainer uses the same code.

mod board;
mod encoding;
mod style;
mod quiescence;
mod move_facts;
mod attack_maps;
mod position_facts;
mod move_features;
mod shots;

pub use board::{BOARD_INPUTS, FIRST_SQUARE_INPUT, OTHER_ARMIES, UNRATED};
use move_facts::MoveFacts;
use move_features::MoveFeatures;
pub use move_features::TRAIT_VALUES;
use position_facts::PositionFacts;
pub use quiescence::MATE;
use quiescence::Quiescence;
use style::StyleFeatures;

use crate::board::{Army, Move, Square};
use crate::error::Result;
use crate::game::Game;
use crate::memory::collected;

/// The number of piece-square inputs of a move: 6 classes of piece on 64 squares for its destination, then for its
/// origin.
pub const PLACES: usize = 2 * 6 * 64;

/// The inputs of one move.
#[derive(Clone, Copy, Debug)]
pub struct MoveInputs {
    /// The piece-square inputs of its destination and its origin, among the [`PLACES`].
    pub places: [u16; 2],
    /// The value of each categorical feature.
    pub traits: [u8; TRAIT_VALUES.len()],
}

/// A legal move, as the model sees it.
#[derive(Clone, Copy, Debug)]
pub struct ObservedMove {
    /// The move.
    pub mv: Move,
    /// What the model reads.
    pub inputs: MoveInputs,
    /// Its score by a small quiescence search, in centipawns.
    pub score: i32,
    pub(super) style: StyleFeatures,
}

/// A position, as the model sees it.
#[derive(Clone, Debug)]
pub struct Observation {
    /// The indices of the board's active inputs.
    pub board: Vec<u16>,
    /// Every legal move.
    pub moves: Vec<ObservedMove>,
}

impl Observation {
    /// Observes a game's current position.
    pub fn of(game: &Game) -> Result<Self> {
        let position = game.position();
        let moves = position.legal_moves();
        let mut quiescence = Quiescence::new(position, moves.len())?;
        let root = &PositionFacts::of(game, &mut quiescence);
        let all = collected(moves.iter().map(|&mv| MoveFacts::of(root, mv, &mut quiescence)))?;
        let Some(best) = all.iter().max_by_key(|outcome| outcome.score) else {
            return Ok(Self { board: Vec::new(), moves: Vec::new() });
        };
        let others = all.iter().filter(|other| other.mv != best.mv);
        let second_score = others.map(|other| other.score).max().unwrap_or(-MATE);
        let seen = |it: &MoveFacts| {
            let place = |square: Square| (it.class * 64 + square.relative_to(position.side).index()) as u16;
            let places = [place(it.to), PLACES as u16 / 2 + place(it.mv.from())];
            let traits = MoveFeatures { root, it, all: &all, best, second_score }.traits();
            debug_assert!(traits.iter().zip(TRAIT_VALUES).all(|(&value, &values)| usize::from(value) < values));
            ObservedMove {
                mv: it.mv,
                inputs: MoveInputs { places, traits },
                score: it.score,
                style: StyleFeatures::of(root, it),
            }
        };
        let board = board::inputs(root, &all, best, second_score, position.armies == [Army::Chess; 2]);
        Ok(Self { board, moves: collected(all.iter().map(seen))? })
    }

    /// The highest score of any move.
    pub fn best_score(&self) -> i32 {
        self.moves.iter().map(|seen| seen.score).max().unwrap_or(0)
    }
}
