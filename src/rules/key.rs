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
    let (a, b) = (a ^ salt(2 * lane), b ^ salt(2 * lane + 1));
    a.wrapping_mul(b) ^ high_product(a, b)
}

/// The upper half of the 128-bit product.
#[inline(always)]
pub(crate) const fn high_product(a: u64, b: u64) -> u64 {
    // WebAssembly has no such instruction, and the compiler would call a routine that multiplies 128 bits by 128.
    if cfg!(target_family = "wasm") { high_product_by_halves(a, b) } else { ((a as u128 * b as u128) >> 64) as u64 }
}

#[inline(always)]
const fn high_product_by_halves(a: u64, b: u64) -> u64 {
    const LOW: u64 = u32::MAX as u64;
    let first = (a >> 32) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 32);
    let second = (a & LOW) * (b >> 32) + (first & LOW);
    (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_product_by_halves_is_the_wide_one() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut numbers = vec![0, 1, u32::MAX.into(), 1 << 32, u64::MAX];
        numbers.extend((0..100).map(|_| random.u64(..)));
        for (&a, &b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            assert_eq!(u128::from(high_product_by_halves(a, b)), (u128::from(a) * u128::from(b)) >> 64);
        }
    }
}
