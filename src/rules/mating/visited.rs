//! The positions that a search has seen. They are kept whole, so that no clash of hashes can make a false proof.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use crate::board::{Bitboard, Side};
use crate::error::Result;
use crate::rules::{Position, mix};

#[derive(Default)]
pub(super) struct Visited(HashSet<Packed, BuildHasherDefault<Mixer>>);

impl Visited {
    /// Adds a chess position, and returns whether it is new.
    pub fn insert(&mut self, position: &Position) -> Result<bool> {
        self.0.try_reserve(1)?;
        Ok(self.0.insert(Packed::of(position)))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

/// All that the legal moves depend on.
#[derive(PartialEq, Eq)]
struct Packed {
    /// White's pieces, and three sets whose combination on a square gives the kind of piece.
    sets: [Bitboard; 4],
    /// The castling rooks of each side, the en passant square and the side to move.
    rights: [u8; 4],
}

impl Packed {
    fn of(position: &Position) -> Self {
        let board = &position.board;
        let kings = position.royals[Side::White].bit() | position.royals[Side::Black].bit();
        let [white_rooks, .., black_rooks] = position.unmoved.0.to_le_bytes();
        let en_passant = position.legal_en_passant_square().map_or(0, |square| square.index() as u8);
        Self {
            sets: [
                board.sides[Side::White],
                board.diagonals | board.foot,
                board.orthogonals | kings,
                board.leapers | board.foot | kings,
            ],
            rights: [white_rooks, black_rooks, en_passant, position.side as u8],
        }
    }
}

impl Hash for Packed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [a, b, c, d] = self.sets;
        state.write_u64(mix(0, a.0, b.0) ^ mix(1, c.0, d.0) ^ u64::from(u32::from_le_bytes(self.rights)));
    }
}

/// The standard hasher would take most of the search's time, and asks the system for a seed.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = mix(2, self.0, word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
