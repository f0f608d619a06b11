//! Observed positions with the moves that people played, as they are stored between `prepare` and `train`.
//!
//! An example is four little-endian 16-bit numbers (the rating, the played move's index, and the counts of the board's
//! inputs and of the moves), then those inputs, then each move's two places, its traits and its [`Rarity`].

use anyhow::{Context, Result};
use chess::bot::people::features::{MoveInputs, TRAIT_VALUES};

const MOVE_BYTES: usize = 5 + TRAIT_VALUES.len();

/// How seldom a move like this one is stored. Most unlikely moves are left out, and adding the rarity to the logits of
/// the others makes up for them (a sampled softmax).
#[derive(Clone, Copy)]
pub struct Rarity(u8);

impl Rarity {
    const STEPS_PER_NAT: f32 = 50.0;

    /// The nearest to that of a move which is stored with this chance.
    pub fn of(chance: f32) -> Self {
        Self((-chance.ln() * Self::STEPS_PER_NAT) as u8)
    }

    pub fn nats(self) -> f32 {
        f32::from(self.0) / Self::STEPS_PER_NAT
    }
}

#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub rating: u32,
    pub played: usize,
    board: &'a [[u8; 2]],
    moves: &'a [[u8; MOVE_BYTES]],
}

pub fn write(board: &[u16], moves: &[(MoveInputs, Rarity)], rating: u32, played: usize, bytes: &mut Vec<u8>) {
    let head = [rating as usize, played, board.len(), moves.len()].map(|number| number as u16);
    bytes.extend(head.iter().chain(board).flat_map(|number| number.to_le_bytes()));
    for (inputs, rarity) in moves {
        bytes.extend(inputs.places.iter().flat_map(|place| place.to_le_bytes()));
        bytes.extend(inputs.traits);
        bytes.push(rarity.0);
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
    pub fn board(&self) -> impl Iterator<Item = u16> {
        self.board.iter().map(|&bytes| u16::from_le_bytes(bytes))
    }

    pub fn moves(&self) -> impl Iterator<Item = (MoveInputs, Rarity)> {
        self.moves.iter().map(|bytes| {
            let [a, b, c, d, traits @ .., rarity] = *bytes;
            (MoveInputs { places: [[a, b], [c, d]].map(u16::from_le_bytes), traits }, Rarity(rarity))
        })
    }
}
