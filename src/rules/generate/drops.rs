//! Ōgi's drops, with the three limits on the fu.

use super::{Generator, MoveVisitor};
use crate::board::cpu::Kernels;
use crate::board::{Army, Bitboard, Move, MoveFamily, PieceKind, Role, Square};
use crate::rules::Position;

impl<K: Kernels> Generator<'_, K> {
    #[inline(always)]
    pub(super) fn drops(&self, visitor: &mut impl MoveVisitor) {
        let (position, us) = (self.position, self.turn.side);
        let hand = position.hands[us];
        if !self.filter.drops || hand == [0; 8] {
            return;
        }
        let squares = !self.occupied & self.filter.to & self.masks.check_mask;
        if hand[Role::Foot as usize] > 0 {
            let mut allowed = squares & position.fu_drop_zone();
            let checking = position.royals[!us].offset(-us.forward());
            if allowed.contains(checking) && is_uchifuzume(*position, checking) {
                allowed ^= checking.bit();
            }
            visitor.family(self.kernels, MoveFamily::dropping(PieceKind::Fu), allowed);
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Chief] {
            if hand[role as usize] > 0 {
                visitor.family(self.kernels, MoveFamily::dropping(Army::Ogi.kind(role)), squares);
            }
        }
    }
}

impl Position {
    /// Where the mover may drop a fu: not on the last rank, nor on a file that has one (nifu). A drop that mates
    /// (uchifuzume) is ruled out separately.
    #[inline(always)]
    pub(crate) fn fu_drop_zone(&self) -> Bitboard {
        !(Bitboard::own_rank(self.side, 7) | self.pieces(self.side, Role::Foot).files())
    }
}

/// Whether dropping a fu with check would mate. No drop can block a fu's check, so this recurses only once.
#[inline(never)]
fn is_uchifuzume(position: Position, square: Square) -> bool {
    !position.after(Move::dropping(PieceKind::Fu, square)).has_legal_move()
}
