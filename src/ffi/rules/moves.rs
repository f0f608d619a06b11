//! Legal moves.

use std::mem::MaybeUninit;

use crate::board::{MAX_MOVES, Move, MoveList, MoveSlots, PieceKind, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::board::pieces::CHESS_PIECE_NONE;
use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::support::{get, guard, put, required, write_list};
use crate::rules::Position;

/// A move: a plain value, which may be stored and compared byte by byte. All zeros is no move.
///
/// Castling is the king's two-square move, or king takes rook in Chess960. En passant is the capturer's own move.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ChessMove {
    /// The square that the piece leaves. In a drop it is written equal to `to`, and not read.
    pub from: c::Square<u8>,
    /// The square that the piece goes to.
    pub to: c::Square<u8>,
    /// The `CHESS_PIECE_` that it becomes, or 0.
    pub promotion: c::PieceKind<u8>,
    /// The `CHESS_PIECE_` that is dropped, or 0.
    pub drop: c::PieceKind<u8>,
}

/// No position has more legal moves, whatever its material. A game of standard chess has at most 218.
pub const CHESS_MAX_MOVES: c::Number<usize> = 1024;
const _: () = assert!(CHESS_MAX_MOVES == MAX_MOVES);

impl From<Move> for ChessMove {
    #[inline(always)]
    fn from(mv: Move) -> Self {
        let [from, to, promotion, drop] = mv.to_bytes();
        Self { from, to, promotion, drop }
    }
}

impl ChessMove {
    #[inline(always)]
    pub(crate) fn decode(self) -> Result<Move> {
        const NONE: u8 = CHESS_PIECE_NONE as u8;
        if let (Some(from), Some(to), NONE, NONE) =
            (Square::new(self.from), Square::new(self.to), self.promotion, self.drop)
        {
            return Ok(Move::new(from, to));
        }
        let checked = || match (self.promotion, self.drop) {
            (kind, NONE) => {
                Some(Move::promoting(Square::new(self.from)?, Square::new(self.to)?, PieceKind::from_code(kind)?))
            }
            (NONE, kind) => Some(Move::dropping(PieceKind::from_code(kind)?, Square::new(self.to)?)),
            _ => None,
        };
        checked().ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "a field of the move is out of its range"))
    }
}

/// # Safety
/// `moves` is NULL or has room for `capacity` moves.
#[inline(always)]
pub(crate) unsafe fn write_legal_moves(
    position: &Position,
    moves: *mut ChessMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    let slots = moves.cast::<MoveSlots>();
    if capacity >= MAX_MOVES && !slots.is_null() && slots.is_aligned() && cfg!(target_endian = "little") {
        // SAFETY: the caller's array is as large as the slots, and a `Move` has the bytes of its `ChessMove`.
        return put(count, || Ok(position.write_all(unsafe { &mut *slots })));
    }
    // SAFETY: the caller's promise.
    unsafe { copy_legal_moves(position, moves, capacity, count) }
}

/// # Safety
/// `moves` is NULL or has room for `capacity` moves.
#[inline(never)]
unsafe fn copy_legal_moves(
    position: &Position,
    moves: *mut ChessMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    let mut legal = MoveList::new();
    position.list_all(&mut legal);
    // SAFETY: the caller's promise.
    unsafe { write_list(legal.iter().map(|&mv| mv.into()), moves, capacity, count) }
}

/// Copies the legal moves; `CHESS_MAX_MOVES` suffices. Their order is the same on every platform. An array of that size
/// is the fastest, and is then also written past the last move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_legal_moves(
    position: Option<&ChessPosition>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_legal_moves(&required(position)?.0, moves, capacity, count) })
}

/// The position after a move.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, or with `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_make_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Fallible {
    get(position, out, |position| position.0.play(r#move.decode()?).map(position_handle))
}
