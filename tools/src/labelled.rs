//! Chess positions with scores, as they are stored for tuning and training.

use chess::{Bitboard, Piece, PieceKind, Position, Rules, Setup, Side, Square};

/// A chess position of at most 32 pieces and its score. Castling rights, en passant and the counters are not kept.
///
/// | Bytes | Content |
/// | --- | --- |
/// | 0 to 7 | the occupied squares, little-endian |
/// | 8 to 23 | a nibble for each of them from a1 up, the low one first: the index in `PNBRQK`, plus 8 for Black |
/// | 24, 25 | centipawns from the mover's side, little-endian |
/// | 26 | 0 with White to move, 1 with Black |
/// | 27 | 1 if it is a few plies from the same position as the record before it, and else 0 |
/// | 28 to 31 | spare |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Record(pub [u8; 32]);

// SAFETY: it is bytes.
unsafe impl bytemuck::Zeroable for Record {}
// SAFETY: it is bytes.
unsafe impl bytemuck::Pod for Record {}

impl Record {
    /// # Panics
    /// If the position has more than 32 pieces, or one of another army than chess.
    pub fn from_position(position: &Position, score: i16) -> Self {
        let mut bytes = [0; 32];
        let occupied = position.occupied_by(Side::White) | position.occupied_by(Side::Black);
        bytes[..8].copy_from_slice(&occupied.0.to_le_bytes());
        for (index, piece) in occupied.into_iter().filter_map(|square| position.piece_at(square)).enumerate() {
            assert!(index < 32 && piece.kind <= PieceKind::King, "a record holds at most 32 pieces, all of chess");
            bytes[8 + index / 2] |= (piece.side as u8 * 8 + piece.kind as u8 - 1) << (index % 2 * 4);
        }
        bytes[24..26].copy_from_slice(&score.to_le_bytes());
        bytes[26] = position.side_to_move() as u8;
        Self(bytes)
    }

    /// The position, or why the bytes describe none.
    pub fn position(&self) -> chess::Result<Position> {
        let mut setup = Setup::empty(Rules::Fide, [chess::Army::Chess; 2]);
        for (square, nibble) in self.pieces() {
            let (side, kind) = (Side::ALL[usize::from(nibble >> 3)], PieceKind::ALL[usize::from(nibble & 7)]);
            setup.squares[square.index()] = Some(Piece { side, kind });
        }
        setup.side_to_move = self.side_to_move();
        setup.build()
    }

    /// Whether it has a king of each side among at most 32 pieces. This is much quicker than [`Self::position`].
    pub fn is_well_formed(&self) -> bool {
        let kinds = self.pieces().fold(0_u16, |kinds, (_, nibble)| kinds | 1 << nibble);
        kinds & 0xE0E0 == 0x2020 && self.0[..8].iter().map(|rank| rank.count_ones()).sum::<u32>() <= 32
    }

    /// Each occupied square with its nibble.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = (Square, u8)> + use<> {
        let occupied = Bitboard(u64::from_le_bytes(std::array::from_fn(|index| self.0[index])));
        let nibbles = u128::from_le_bytes(std::array::from_fn(|index| self.0[8 + index]));
        occupied.into_iter().zip((0..32).map(move |index| (nibbles >> (4 * index)) as u8 & 15))
    }

    /// Centipawns from the mover's side.
    #[inline]
    pub fn score(&self) -> i16 {
        i16::from_le_bytes([self.0[24], self.0[25]])
    }

    /// The score on the library's scale, which is Stockfish 15.1's. 17.1 prints more for a small lead, and less for a
    /// large one.
    #[inline]
    pub fn scaled_score(&self) -> f32 {
        let score = f32::from(self.score());
        score * (0.8 + score.abs().min(1200.0) / 2800.0)
    }

    #[inline]
    pub fn side_to_move(&self) -> Side {
        Side::ALL[usize::from(self.0[26] & 1)]
    }

    /// Whether it is of the same family as the record before it.
    #[inline]
    pub fn is_sibling(&self) -> bool {
        self.0[27] != 0
    }

    pub fn mark_as_sibling(&mut self) {
        self.0[27] = 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_has_the_documented_bytes() {
        let position = Position::from_fen("k7/8/8/8/8/8/8/1R5K b - - 0 1").unwrap();
        let mut bytes = [0; 32];
        (bytes[0], bytes[7], bytes[8], bytes[9]) = (0x82, 0x01, 0x53, 0x0D);
        (bytes[24], bytes[25], bytes[26]) = (0x0C, 0xFE, 1);
        assert_eq!(Record::from_position(&position, -500), Record(bytes));
        assert_eq!((Record(bytes).position().unwrap(), Record(bytes).score()), (position, -500));
    }
}
