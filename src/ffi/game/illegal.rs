//! Why a move is illegal.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, get, guard, required, write_text};
use crate::game::IllegalReason;

/// The move is legal.
pub const CHESS_ILLEGAL_NONE: c::Illegality = 0;
/// There is no piece on the square.
pub const CHESS_ILLEGAL_NO_PIECE: c::Illegality = 1;
/// The piece belongs to the side that is not to move.
pub const CHESS_ILLEGAL_WRONG_SIDE: c::Illegality = 2;
/// The piece does not move that way.
pub const CHESS_ILLEGAL_UNREACHABLE: c::Illegality = 3;
/// A piece stands in the way, of a move or of a castling.
pub const CHESS_ILLEGAL_BLOCKED: c::Illegality = 4;
/// The target holds one of the mover's own pieces, or for a drop any piece.
pub const CHESS_ILLEGAL_OCCUPIED: c::Illegality = 5;
/// The move would uncover an attack on the king.
pub const CHESS_ILLEGAL_PINNED: c::Illegality = 6;
/// The king is in check, and still would be.
pub const CHESS_ILLEGAL_STILL_IN_CHECK: c::Illegality = 7;
/// The king would land on an attacked square.
pub const CHESS_ILLEGAL_INTO_CHECK: c::Illegality = 8;
/// The right to castle on that wing is gone.
pub const CHESS_ILLEGAL_NO_CASTLING_RIGHT: c::Illegality = 9;
/// A king cannot castle while it is in check.
pub const CHESS_ILLEGAL_CASTLING_IN_CHECK: c::Illegality = 10;
/// The king would pass over an attacked square.
pub const CHESS_ILLEGAL_CASTLING_THROUGH_CHECK: c::Illegality = 11;
/// The move promotes, and does not say to what.
pub const CHESS_ILLEGAL_PROMOTION_REQUIRED: c::Illegality = 12;
/// The move does not promote, or not to that piece.
pub const CHESS_ILLEGAL_WRONG_PROMOTION: c::Illegality = 13;
/// The mover has no such piece to drop.
pub const CHESS_ILLEGAL_NOT_IN_HAND: c::Illegality = 14;
/// A fu cannot be dropped on the last rank.
pub const CHESS_ILLEGAL_DROP_ON_LAST_RANK: c::Illegality = 15;
/// A fu cannot be dropped on a file that holds a fu of its side.
pub const CHESS_ILLEGAL_NIFU: c::Illegality = 16;
/// A fu cannot be dropped to give mate.
pub const CHESS_ILLEGAL_UCHIFUZUME: c::Illegality = 17;

impl Coded for IllegalReason {
    const NOUN: &str = "a reason";
    const CODES: &[(Self, i32)] = &[
        (Self::NoPiece, CHESS_ILLEGAL_NO_PIECE),
        (Self::WrongSide, CHESS_ILLEGAL_WRONG_SIDE),
        (Self::Unreachable, CHESS_ILLEGAL_UNREACHABLE),
        (Self::Blocked, CHESS_ILLEGAL_BLOCKED),
        (Self::Occupied, CHESS_ILLEGAL_OCCUPIED),
        (Self::Pinned, CHESS_ILLEGAL_PINNED),
        (Self::StillInCheck, CHESS_ILLEGAL_STILL_IN_CHECK),
        (Self::IntoCheck, CHESS_ILLEGAL_INTO_CHECK),
        (Self::NoCastlingRight, CHESS_ILLEGAL_NO_CASTLING_RIGHT),
        (Self::CastlingInCheck, CHESS_ILLEGAL_CASTLING_IN_CHECK),
        (Self::CastlingThroughCheck, CHESS_ILLEGAL_CASTLING_THROUGH_CHECK),
        (Self::PromotionRequired, CHESS_ILLEGAL_PROMOTION_REQUIRED),
        (Self::WrongPromotion, CHESS_ILLEGAL_WRONG_PROMOTION),
        (Self::NotInHand, CHESS_ILLEGAL_NOT_IN_HAND),
        (Self::DropOnLastRank, CHESS_ILLEGAL_DROP_ON_LAST_RANK),
        (Self::Nifu, CHESS_ILLEGAL_NIFU),
        (Self::Uchifuzume, CHESS_ILLEGAL_UCHIFUZUME),
    ];
}

/// A buffer of this size holds any explanation of an illegal move.
pub const CHESS_EXPLANATION_SIZE: c::Capacity = 256;

/// The `CHESS_ILLEGAL_` constant for the rule that a move breaks, or `CHESS_ILLEGAL_NONE` if it is legal. The optional
/// `culprits` gets the set of the pieces that block the move, or that attack the king or its path.
#[unsafe(no_mangle)]
pub extern "C" fn chess_diagnose_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    reason: Option<&mut MaybeUninit<c::Illegality>>,
    culprits: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, reason, |position| {
        let fault = position.0.diagnose_move(r#move.decode()?);
        if let Some(culprits) = culprits {
            culprits.write(fault.as_ref().map_or(0, |fault| fault.culprits().0));
        }
        Ok(fault.map_or(CHESS_ILLEGAL_NONE, |fault| fault.reason().code()))
    })
}

/// Copies why a move is illegal, in English fit for a learner; `CHESS_EXPLANATION_SIZE` suffices. The text is empty for
/// a legal move, and its wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let fault = required(position)?.0.diagnose_move(r#move.decode()?);
        let text = fault.map(|fault| fault.to_string()).unwrap_or_default();
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&text, buffer, capacity, length) }
    })
}
