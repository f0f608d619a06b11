//! The hash by which a Polyglot book finds a position.

use super::randoms::{CASTLING, EN_PASSANT, PIECES, WHITE_TO_MOVE};
use crate::board::{Army, Role, Side, attacks};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Position, Wing};

impl Position {
    /// The Polyglot key, which other programs share and no release changes. It fails unless both armies are chess.
    pub fn polyglot_key(&self) -> Result<u64> {
        if self.armies != [Army::Chess; 2] {
            return Err(Error::new(ErrorKind::Unsupported, "only chess against chess has a Polyglot key"));
        }
        let mut key = if self.side == Side::White { WHITE_TO_MOVE } else { 0 };
        for side in Side::ALL {
            for square in self.occupied_by(side) {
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
        Ok(key)
    }
}
