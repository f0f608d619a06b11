//! The endings that need no history.

use super::{Position, Rules};
use crate::board::{Army, Bitboard, Role, Side, Square, attacks};

impl Position {
    /// Whether the side to move is in check and has lost.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move() && !self.is_walled_in()
    }

    /// Whether the side to move has no legal move, and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && !self.has_legal_move() && !self.is_walled_in()
    }

    /// Whether the material on the board and in hand makes the game a draw.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        let board = &self.board;
        if (board.foot | board.orthogonals | board.tokins).any() {
            return false;
        }
        let minors = board.leapers | board.diagonals;
        match self.armies {
            [Army::Chess, Army::Chess] => {
                let one_colour = (minors & Bitboard::DARK).is_empty() || (minors & !Bitboard::DARK).is_empty();
                !minors.several() || board.leapers.is_empty() && one_colour
            }
            [Army::Ogi, Army::Ogi] => false,
            _ => minors.is_empty() && Side::ALL.iter().all(|&side| !self.can_drop(side)),
        }
    }

    /// Sanki's `nomove`: no piece could move even if its royal's safety did not count. It is a draw, even in check.
    pub(crate) fn is_walled_in(&self) -> bool {
        if self.rules != Rules::Sanki {
            return false;
        }
        let hand = self.droppable(self.side);
        let empty = !self.board.occupied();
        let can_drop = |role: Role| {
            hand[role as usize] > 0 && if role == Role::Foot { empty & self.fu_drop_zone() } else { empty }.any()
        };
        self.board.sides[self.side].into_iter().all(|from| self.reach(from).is_empty())
            && !Role::HELD.into_iter().any(can_drop)
            && self.legal_en_passant_square().is_none()
    }

    /// Where the mover's piece on `from` could go if its royal's safety did not count.
    ///
    /// Castling and en passant are left out.
    pub(crate) fn reach(&self, from: Square) -> Bitboard {
        let (us, army, role) = (self.side, self.armies[self.side], self.board.role_on(from));
        let (enemies, empty) = (self.board.sides[!us], !self.board.occupied());
        let attacks = attacks::piece(us, army, role, from, !empty);
        let quiet = match (role, army) {
            (Role::Foot, _) => {
                let ahead = from.bit().shifted(us.forward()) & empty;
                ahead
                    | ahead.shifted(us.forward()).when(self.unmoved.contains(from))
                    | attacks.when(army != Army::Chess)
            }
            (Role::Royal, _) => attacks & attacks::king(from),
            _ => attacks,
        };
        attacks & enemies | quiet & empty
    }
}
