//! Whether a side could still mate, which decides a fallen flag, a resignation and a dead position.

use super::blockade::Blockade;
use super::{Position, Rules};
use crate::board::{Army, Bitboard, Role, Side};

/// How far to follow every line, in case each one takes the last means to mate away.
const LOOKAHEAD_PLIES: u32 = 2;

impl Position {
    /// Whether `side` may yet mate if the other side helps. `false` is certain, and `true` means no proof was found.
    ///
    /// It weighs the material, pawns that are locked for ever, and what the next two plies force. Sanki's rules judge
    /// by [material](Self::has_mating_material) alone.
    pub fn may_mate(&self, side: Side) -> bool {
        if self.rules == Rules::Sanki {
            return self.has_mating_material(side);
        }
        self.may_mate_after(side, LOOKAHEAD_PLIES)
    }

    /// Whether it is certain that neither side [may mate](Self::may_mate). In Sanki, whether the material is
    /// insufficient.
    ///
    /// ```
    /// let locked: chess::Position = "8/8/4k3/p1p1p1p1/P1P1P1P1/8/4K3/8 w".parse()?;
    /// assert!(locked.is_dead() && !locked.is_insufficient_material());
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn is_dead(&self) -> bool {
        if self.rules == Rules::Sanki {
            return self.is_insufficient_material();
        }
        !self.may_mate(Side::White) && !self.may_mate(Side::Black)
    }

    fn may_mate_after(&self, side: Side, plies: u32) -> bool {
        if !self.has_legal_move() {
            return self.is_check() && self.side != side;
        }
        self.has_mating_material(side)
            && Blockade::of(self).is_none_or(|blockade| blockade.allows_mate_by(side))
            && (plies == 0 || self.legal_moves().iter().any(|&mv| self.after(mv).may_mate_after(side, plies - 1)))
    }

    /// Whether `side` could mate if the other side helped, judged by material alone.
    pub fn has_mating_material(&self, side: Side) -> bool {
        if self.is_insufficient_material() {
            return false;
        }
        if self.armies == [Army::Chess; 2] {
            return self.has_chess_mating_material(side);
        }
        let material = |side| {
            let in_hand: u32 = self.droppable(side).into_iter().map(u32::from).sum();
            self.occupied_by(side).len() - 1 + in_hand
        };
        // What the other side must own for a bare royal to mate it.
        let needed = match (self.army(side), self.army(!side)) {
            // An ōgi king drops what it captures, and any king checks a general from a diagonal neighbour.
            (Army::Ogi, _) | (Army::Chess, Army::Xiongqi) => 1,
            // A general checks a cornered king from afar, and two of the king's own pieces must close the other line.
            (Army::Xiongqi, Army::Chess | Army::Ogi) => 2,
            // Like royals never check each other.
            (Army::Chess, _) | (Army::Xiongqi, Army::Xiongqi) => u32::MAX,
        };
        material(side) > 0 || material(!side) >= needed
    }

    fn has_chess_mating_material(&self, side: Side) -> bool {
        let (board, own) = (&self.board, self.occupied_by(side) ^ self.king_square(side).bit());
        if own.is_empty() || (own & (board.foot | board.orthogonals)).any() {
            return own.any();
        }
        if (own & board.leapers).any() {
            // A lone knight needs a piece that hems the king in, and a queen there could always take the knight.
            let hemming = self.occupied_by(!side) & !self.pieces(!side, Role::Chief) & !self.king_square(!side).bit();
            return own.several() || hemming.any();
        }
        // Bishops of one colour need a piece on the other colour that cannot step into the check, as a rook could.
        let bishops = board.with_role(Role::Bishop);
        (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any() || (board.foot | board.leapers).any()
    }
}
