//! What a move does, for animation and sound.

use crate::board::{Move, Piece, PieceKind, Square};
use crate::error::Result;
use crate::rules::{Position, Rules};

/// Everything that a legal move changes on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveEffect {
    /// The piece that moves or is dropped, before any promotion.
    pub piece: Piece,
    /// The square that it leaves, unless it is dropped.
    pub from: Option<Square>,
    /// The square where it lands. When castling in Chess960, that need not be the move's `to`.
    pub to: Square,
    /// What it becomes there.
    pub promotion: Option<PieceKind>,
    /// The captured piece and where it stood, which for en passant is not `to`.
    pub captured: Option<(Piece, Square)>,
    /// Under Sanki rules, what the captured piece becomes in the mover's hand or tray.
    pub to_hand: Option<PieceKind>,
    /// When castling, the squares that the rook leaves and lands on.
    pub rook: Option<(Square, Square)>,
    /// Whether the move gives check.
    pub check: bool,
    /// Whether it mates.
    pub checkmate: bool,
}

impl Position {
    /// What a move would do. It fails if the move is not legal.
    pub fn describe_move(&self, mv: Move) -> Result<MoveEffect> {
        let next = self.play(mv)?;
        let (us, effect) = (self.side, self.effect(mv));
        let piece = |side, role| Piece { side, kind: self.army(side).kind(role) };
        let kept = effect.victim.filter(|_| self.rules == Rules::Sanki);
        Ok(MoveEffect {
            piece: piece(us, effect.role),
            from: mv.dropped().is_none().then_some(mv.from()),
            to: effect.castle.map_or(mv.to(), |castle| castle.royal_to),
            promotion: mv.promotion(),
            captured: effect.victim.map(|(role, square)| (piece(!us, role), square)),
            to_hand: kept.map(|(role, _)| self.hand_army(us).kind(self.role_in_hand(role))),
            rook: effect.castle.map(|castle| (castle.rook_from, castle.rook_to)),
            check: next.is_check(),
            checkmate: next.is_checkmate(),
        })
    }
}
