//! The hash by which a Polyglot book finds a position.

use super::randoms::{CASTLING, EN_PASSANT, PIECES, WHITE_TO_MOVE};
use crate::board::{Army, Bitboard, Role, Side, attacks};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Wing};

impl Position {
    /// The Polyglot key, which other programs share and no release changes. It fails unless both armies are chess.
    pub fn polyglot_key(&self) -> Result<u64> {
        if self.armies != [Army::Chess; 2] {
            return Err(Error::new(ErrorKind::Unsupported, "only chess against chess has a Polyglot key"));
        }
        Ok(self.polyglot_part(self.occupied()))
    }

    /// The bits in which its key differs from that of the position one move before it.
    pub(in crate::records) fn polyglot_change(&self, before: &Self) -> u64 {
        let (old, new) = (&before.board, &self.board);
        // In Chess960 a king and a rook may change places.
        let changed = old.sides[0] ^ new.sides[0] | old.sides[1] ^ new.sides[1] | old.orthogonals ^ new.orthogonals;
        before.polyglot_part(changed) ^ self.polyglot_part(changed)
    }

    /// The key without the pieces that stand outside `squares`.
    fn polyglot_part(&self, squares: Bitboard) -> u64 {
        let mut key = if self.side == Side::White { WHITE_TO_MOVE } else { 0 };
        for side in Side::ALL {
            for square in self.occupied_by(side) & squares {
                key ^= PIECES[self.board.role_on(square) as usize * 2 + (!side) as usize][square.index()];
            }
            for wing in Wing::ALL.into_iter().filter(|&wing| self.castling_rook(side, wing).is_some()) {
                key ^= CASTLING[side as usize * 2 + wing as usize];
            }
        }
        // The format asks only for a pawn in place to capture, even one that is pinned.
        if let Some(square) = self.en_passant_square()
            && (attacks::foot_origins(self.side, Army::Chess, square) & self.pieces(self.side, Role::Foot)).any()
        {
            key ^= EN_PASSANT[usize::from(square.file())];
        }
        key
    }
}
