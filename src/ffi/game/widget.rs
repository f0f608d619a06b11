//! Dragging pieces: what a board widget asks.

use std::mem::MaybeUninit;

use super::history::write_moves;
use crate::board::Piece;
use crate::ffi::board::pieces::{CHESS_PIECE_NONE, ChessPiece};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::ChessError;
use crate::ffi::support::{decode, get, guard, guard_with, put, required, square, write_list};

/// Copies the legal moves of the piece on `from`; `CHESS_MAX_MOVES` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_legal_moves_from(
    position: Option<&ChessPosition>,
    from: c::Square,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_moves(&required(position)?.0.legal_moves_from(square(from)?), moves, capacity, count) })
}

/// The set of squares to which the piece on `from` can be dragged. A castling gives the king's landing square and the
/// rook's square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drag_targets(
    position: Option<&ChessPosition>,
    from: c::Square,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.drag_targets(square(from)?).0))
}

/// The set of squares on which the side to move can drop a `CHESS_PIECE_` kind from its hand.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drop_targets(
    position: Option<&ChessPosition>,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.drop_targets(decode(kind)?).0))
}

/// The set of squares to which the waiting side's piece on `from` could be dragged after at least one legal move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_premove_targets(
    position: Option<&ChessPosition>,
    from: c::Square,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.premove_targets(square(from)?).0))
}

/// The set of squares on which the waiting side could drop a `CHESS_PIECE_` kind after at least one legal move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_premove_drop_targets(
    position: Option<&ChessPosition>,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.premove_drop_targets(decode(kind)?).0))
}

/// No promotion offers more pieces.
pub const CHESS_MAX_PROMOTION_CHOICES: c::Number<usize> = 4;

/// Copies the pieces among which the player must choose for a drag, the strongest first; `CHESS_MAX_PROMOTION_CHOICES`
/// suffices. There are none unless the drag is a legal promotion of a pawn or a soldier.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_promotion_choices(
    position: Option<&ChessPosition>,
    from: c::Square,
    to: c::Square,
    pieces: *mut ChessPiece,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let position = &required(position)?.0;
        let piece = |&kind| Some(Piece { side: position.side_to_move(), kind }).into();
        let choices = position.promotion_choices(square(from)?, square(to)?).iter().map(piece);
        // SAFETY: the header requires `capacity` pieces at `pieces`.
        unsafe { write_list(choices, pieces, capacity, count) }
    })
}

/// The legal move for a drag. The king castles when it is put on its rook, or on its landing square from two or more
/// squares away. `promotion` is a `CHESS_PIECE_` kind or `CHESS_PIECE_NONE`, and is used only where there is a choice.
/// Fails with `CHESS_ERR_PROMOTION_REQUIRED`, or with `CHESS_ERR_ILLEGAL_MOVE` and the message of `chess_explain_move`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drag_move(
    position: Option<&ChessPosition>,
    from: c::Square,
    to: c::Square,
    promotion: c::PieceKind,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    let drag = || {
        let promotion = (promotion != CHESS_PIECE_NONE).then(|| decode(promotion)).transpose()?;
        Ok(required(position)?.0.drag_move(square(from)?, square(to)?, promotion)?.into())
    };
    guard_with(error, || put(out, drag))
}
