//! The position hash, for repetitions and the transposition table.

use super::{Position, Rules};
use crate::board::Side;

/// Hashes two words by folding their 128-bit product. Each `lane` gives an unrelated function.
#[inline(always)]
pub(crate) const fn mix(lane: u64, a: u64, b: u64) -> u64 {
    const fn salt(index: u64) -> u64 {
        let spread = (index + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (spread ^ spread >> 29).wrapping_mul(0xD6E8_FEB8_6659_FD93) | 1
    }
    let product = (a ^ salt(2 * lane)) as u128 * (b ^ salt(2 * lane + 1)) as u128;
    product as u64 ^ (product >> 64) as u64
}

impl Position {
    /// A 64-bit hash that is equal for positions that count as a repetition of each other.
    ///
    /// It leaves out the counters, the trays and an en passant square on which no capture is legal. It may change
    /// between releases, so do not store it.
    #[inline]
    pub fn key(&self) -> u64 {
        // A few multiplications cost no more than updating a Zobrist key, and moves need not maintain anything.
        let board = &self.board;
        let en_passant = self.legal_en_passant_square().map_or(0, |square| square.index() as u8);
        let [white, black] = self.armies;
        let state = u64::from_le_bytes([self.side as u8, en_passant, white as u8, black as u8, 0, 0, 0, 0]);
        let mut key = mix(0, board.sides[0].0, board.sides[1].0)
            ^ mix(1, board.foot.0, board.leapers.0)
            ^ mix(2, board.diagonals.0, board.orthogonals.0)
            ^ mix(3, self.unmoved.0, state);
        if self.rules == Rules::Sanki {
            let hand = |side| u64::from_le_bytes(self.droppable(side));
            key ^= mix(4, hand(Side::White), hand(Side::Black)) ^ mix(5, board.tokins.0, 0);
        }
        mix(6, key, 0)
    }
}
