//! Observed positions with the moves that people played, as they are stored between `prepare` and `train`.
//!
//! An example is four little-endian 16-bit numbers (the rating, the played move's index, and the counts of the board's
//! inputs and of the moves), then those inputs, then each move's two places and its traits.

use anyhow::{Context, Result};
use chess::bot::people::features::{MoveInputs, Observation, TRAIT_VALUES};

const MOVE_BYTES: usize = 4 + TRAIT_VALUES.len();

#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub rating: u32,
    pub played: usize,
    board: &'a [[u8; 2]],
    moves: &'a [[u8; MOVE_BYTES]],
}

pub fn write(observation: &Observation, rating: u32, played: usize, bytes: &mut Vec<u8>) {
    let head = [rating as usize, played, observation.board.len(), observation.moves.len()].map(|number| number as u16);
    bytes.extend(head.iter().chain(&observation.board).flat_map(|number| number.to_le_bytes()));
    for seen in &observation.moves {
        bytes.extend(seen.inputs.places.iter().flat_map(|place| place.to_le_bytes()));
        bytes.extend(seen.inputs.traits);
    }
}

pub fn read(mut bytes: &[u8]) -> Result<Vec<Example<'_>>> {
    let mut examples = Vec::new();
    while !bytes.is_empty() {
        let mut take = |count: usize| bytes.split_off(..count).context("an example is cut short");
        let head = take(8)?.as_chunks().0;
        let [rating, played, inputs, moves] = [0, 1, 2, 3].map(|at| usize::from(u16::from_le_bytes(head[at])));
        let (board, moves) = (take(2 * inputs)?.as_chunks().0, take(MOVE_BYTES * moves)?.as_chunks().0);
        examples.push(Example { rating: rating as u32, played, board, moves });
    }
    Ok(examples)
}

impl Example<'_> {
    pub fn board(&self) -> impl Iterator<Item = usize> {
        self.board.iter().map(|&bytes| u16::from_le_bytes(bytes).into())
    }

    pub fn moves(&self) -> impl Iterator<Item = MoveInputs> {
        self.moves.iter().map(|bytes| {
            let [a, b, c, d, traits @ ..] = *bytes;
            MoveInputs { places: [[a, b], [c, d]].map(u16::from_le_bytes), traits }
        })
    }
}
