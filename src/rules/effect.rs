//! What a legal move does to the board.

use super::position::with_turn;
use super::{Castle, Position};
use crate::board::{Move, Role, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    /// The piece that moves or is dropped, before any promotion.
    pub role: Role,
    /// The captured piece and where it stood.
    pub victim: Option<(Role, Square)>,
    pub castle: Option<Castle>,
}

impl Position {
    #[inline]
    pub(crate) fn effect(&self, mv: Move) -> Effect {
        with_turn!(self, |turn| {
            let square = self.victim_square(turn, mv);
            let captures = self.board.sides[!turn.side].contains(square);
            Effect {
                role: self.moved_role(mv),
                victim: captures.then(|| (self.board.role_on(square), square)),
                castle: self.castle_of(turn, mv),
            }
        })
    }

    /// The role of the piece that a legal move moves or drops.
    #[inline(always)]
    pub(crate) fn moved_role(&self, mv: Move) -> Role {
        match mv.dropped() {
            Some(kind) => kind.role(),
            None => self.board.role_on(mv.from()),
        }
    }

    /// The role of the piece that a legal move captures.
    #[inline(always)]
    pub(crate) fn captured_role(&self, mv: Move) -> Option<Role> {
        let square = self.victim_square(self.turn(), mv);
        self.board.sides[!self.side].contains(square).then(|| self.board.role_on(square))
    }
}
