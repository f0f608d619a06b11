//! What a move changes, for animation.

use crate::board::Piece;
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::board::squares::square_code;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{guard, required, write_sized};
use crate::game::MoveEffect;

/// Everything that a legal move changes on the board. An absent square is `CHESS_SQUARE_NONE`, and an absent piece
/// has the kind `CHESS_PIECE_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessMoveEffect {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// The piece that moves or is dropped, before any promotion.
    pub piece: ChessPiece,
    /// What it promotes to.
    pub promotion: c::Optional<ChessPiece>,
    /// The piece that it captures.
    pub captured: c::Optional<ChessPiece>,
    /// Under Sanki rules, what the captured piece becomes in a hand or tray, with the holder as its side.
    pub to_hand: c::Optional<ChessPiece>,
    /// The square that the piece leaves, unless it is dropped.
    pub from: c::Optional<c::Square>,
    /// The square where it lands. When castling in Chess960, that need not be the move's `to`.
    pub to: c::Square,
    /// Where the captured piece stood, which for en passant is not `to`.
    pub captured_square: c::Optional<c::Square>,
    /// When castling, the square that the rook leaves.
    pub rook_from: c::Optional<c::Square>,
    /// When castling, the square where the rook lands.
    pub rook_to: c::Optional<c::Square>,
    /// 1 if the move gives check, and 0 if not.
    pub check: c::Bool,
    /// 1 if the move mates, and 0 if not.
    pub checkmate: c::Bool,
}

impl From<MoveEffect> for ChessMoveEffect {
    fn from(effect: MoveEffect) -> Self {
        let own = |kind| Piece { kind, ..effect.piece };
        let ((captured, captured_square), (rook_from, rook_to)) = (effect.captured.unzip(), effect.rook.unzip());
        Self {
            size: size_of::<Self>() as u32,
            piece: Some(effect.piece).into(),
            promotion: effect.promotion.map(own).into(),
            captured: captured.into(),
            to_hand: effect.to_hand.map(own).into(),
            from: square_code(effect.from),
            to: square_code(Some(effect.to)),
            captured_square: square_code(captured_square),
            rook_from: square_code(rook_from),
            rook_to: square_code(rook_to),
            check: effect.check.into(),
            checkmate: effect.checkmate.into(),
        }
    }
}

/// What a move would do.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_describe_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: *mut ChessMoveEffect,
) -> c::Fallible {
    // SAFETY: the header requires `size` bytes at `out`.
    guard(|| unsafe { write_sized(out, &required(position)?.0.describe_move(r#move.decode()?)?.into()) })
}
