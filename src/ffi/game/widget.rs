//! What a board widget asks of a position.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::history::write_moves;
use crate::board::Piece;
use crate::ffi::board::pieces::{CHESS_PIECE_NONE, ChessPiece};
use crate::ffi::board::squares::square_code;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{
    self, Coded, decode, get, guard, guard_with, put, required, square, write_list, write_sized, write_text,
};
use crate::game::MoveEffect;
use crate::notation::DiagramStyle;

/// Copies the legal moves of the piece on `from` to the caller's array; `CHESS_MAX_MOVES` suffices.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` or `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_legal_moves_from(
    position: Option<&ChessPosition>,
    from: i32,
    moves: *mut ChessMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_moves(&required(position)?.0.legal_moves_from(square(from)?), moves, capacity, count) })
}

/// The set of squares to which the piece on `from` can be dragged; square `n` is in a set if bit `n` is 1. A castling
/// gives the king's landing square and the rook's square.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` if `from` is not a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drag_targets(
    position: Option<&ChessPosition>,
    from: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.drag_targets(square(from)?).0))
}

/// The set of squares on which the side to move can drop a `CHESS_PIECE_` kind from its hand.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another kind.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drop_targets(
    position: Option<&ChessPosition>,
    kind: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.drop_targets(decode(kind)?).0))
}

/// The set of squares to which the waiting side's piece on `from` could be dragged after at least one legal move.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` if `from` is not a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_premove_targets(
    position: Option<&ChessPosition>,
    from: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.premove_targets(square(from)?).0))
}

/// The set of squares on which the waiting side could drop a `CHESS_PIECE_` kind after at least one legal move.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another kind.
#[unsafe(no_mangle)]
pub extern "C" fn chess_premove_drop_targets(
    position: Option<&ChessPosition>,
    kind: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.premove_drop_targets(decode(kind)?).0))
}

/// No promotion offers more pieces.
pub const CHESS_MAX_PROMOTION_CHOICES: usize = 4;

/// Copies the pieces among which the player must choose for a drag, the strongest first, to the caller's array;
/// `CHESS_MAX_PROMOTION_CHOICES` suffices. There are none unless the drag is a legal promotion of a pawn or a soldier.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` or `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_promotion_choices(
    position: Option<&ChessPosition>,
    from: i32,
    to: i32,
    pieces: *mut ChessPiece,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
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
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT`, `CHESS_ERR_PROMOTION_REQUIRED`, or
/// `CHESS_ERR_ILLEGAL_MOVE` and the message of `chess_explain_move`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_drag_move(
    position: Option<&ChessPosition>,
    from: i32,
    to: i32,
    promotion: i32,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    let drag = || {
        let promotion = (promotion != CHESS_PIECE_NONE).then(|| decode(promotion)).transpose()?;
        Ok(required(position)?.0.drag_move(square(from)?, square(to)?, promotion)?.into())
    };
    guard_with(error, || put(out, drag))
}

/// Everything that a legal move changes on the board. An absent square is `CHESS_SQUARE_NONE`, and an absent piece
/// has the kind `CHESS_PIECE_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessMoveEffect {
    /// The sizeof of this struct, set by the caller.
    pub size: u32,
    /// The piece that moves or is dropped, before any promotion.
    pub piece: ChessPiece,
    /// What it promotes to.
    pub promotion: ChessPiece,
    /// The piece that it captures.
    pub captured: ChessPiece,
    /// Under Sanki rules, what the captured piece becomes in a hand or tray, with the holder as its side.
    pub to_hand: ChessPiece,
    /// The square that the piece leaves, unless it is dropped.
    pub from: i32,
    /// The square where it lands. When castling in Chess960, that need not be the move's `to`.
    pub to: i32,
    /// Where the captured piece stood, which for en passant is not `to`.
    pub captured_square: i32,
    /// When castling, the square that the rook leaves.
    pub rook_from: i32,
    /// When castling, the square where the rook lands.
    pub rook_to: i32,
    /// 1 if the move gives check, and 0 if not.
    pub check: i32,
    /// 1 if the move mates, and 0 if not.
    pub checkmate: i32,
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

/// Fills the caller's struct, whose `size` is set, with what a move would do.
/// Any thread may call it.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED` or `CHESS_ERR_STRUCT_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_describe_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: *mut ChessMoveEffect,
) -> ChessStatus {
    // SAFETY: the header requires `size` bytes at `out`.
    guard(|| unsafe { write_sized(out, &required(position)?.0.describe_move(r#move.decode()?)?.into()) })
}

/// The square of the king or general of `side`.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another side.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_king_square(
    position: Option<&ChessPosition>,
    side: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(square_code(Some(position.0.king_square(decode(side)?)))))
}

/// The set of the pieces that give check to the side to move.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_checkers(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.checkers().0))
}

/// The set of the pieces of `side` that alone shield its king or general from an enemy slider.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another side.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_pinned(
    position: Option<&ChessPosition>,
    side: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.pinned(decode(side)?).0))
}

/// The set of the pieces of `side` that attack or defend `square`, pinned or not.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another square or side.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_attackers(
    position: Option<&ChessPosition>,
    square: i32,
    side: i32,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.attackers(support::square(square)?, decode(side)?).0))
}

/// The letters of FEN and FEEN, upper case for White.
pub const CHESS_DIAGRAM_ASCII: i32 = 0;
/// Chess figurines in UTF-8. The pieces that only ogi or xiongqi has keep their letters.
pub const CHESS_DIAGRAM_UNICODE: i32 = 1;
/// A buffer of this size holds any diagram.
pub const CHESS_DIAGRAM_SIZE: usize = 512;

impl Coded for DiagramStyle {
    const NOUN: &str = "a style of diagram";
    const CODES: &[(Self, i32)] = &[(Self::Ascii, CHESS_DIAGRAM_ASCII), (Self::Unicode, CHESS_DIAGRAM_UNICODE)];
}

/// Copies the board as lines of text, in a `CHESS_DIAGRAM_` style and with the side `bottom` below, to the caller's
/// buffer; `CHESS_DIAGRAM_SIZE` suffices. Sanki's hands follow the board.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` or `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_diagram(
    position: Option<&ChessPosition>,
    style: i32,
    bottom: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    guard(|| {
        let diagram = required(position)?.0.to_diagram(decode(style)?, decode(bottom)?);
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&diagram, buffer, capacity, length) }
    })
}
