//! Moves: listing them, playing them, counting them, and their UCI text.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::board::{MAX_MOVES, Move, MoveList, MoveSlots, PieceKind, Square};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::board::pieces::CHESS_PIECE_NONE;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{get, guard, guard_with, put, read_text, required, write_list, write_text};
use crate::rules::Position;

/// No position has more legal moves, whatever its material. A game of standard chess has at most 218.
pub const CHESS_MAX_MOVES: usize = 1024;
/// The deepest perft.
pub const CHESS_MAX_PERFT_DEPTH: u32 = 20;
/// A buffer of this size holds any move in any notation.
pub const CHESS_MOVE_TEXT_SIZE: usize = 32;

const _: () = assert!(CHESS_MAX_MOVES == MAX_MOVES && CHESS_MAX_PERFT_DEPTH == crate::MAX_PERFT_DEPTH);

/// A move: a plain value, which may be stored and compared byte by byte. All zeros is no move.
///
/// Castling is the king's two-square move, or king takes rook in Chess960. En passant is the capturer's own move.
/// A function that is given a square above 63 or an unknown piece fails with `CHESS_ERR_INVALID_ARGUMENT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ChessMove {
    /// The square that the piece leaves. In a drop it is written equal to `to`, and not read.
    pub from: u8,
    /// The square that the piece goes to.
    pub to: u8,
    /// The `CHESS_PIECE_` that it becomes, or 0.
    pub promotion: u8,
    /// The `CHESS_PIECE_` that is dropped, or 0.
    pub drop: u8,
}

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
        let checked = || match (self.promotion, self.drop) {
            (NONE, NONE) => Some(Move::new(Square::new(self.from)?, Square::new(self.to)?)),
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

/// Copies the legal moves to the caller's array; `CHESS_MAX_MOVES` suffices. Their order is the same on every
/// platform. An array of that size is the fastest, and is then also written past the last move.
/// Any thread may call it. Fails with `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_legal_moves(
    position: Option<&ChessPosition>,
    moves: *mut ChessMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_legal_moves(&required(position)?.0, moves, capacity, count) })
}

/// The position after a move.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, or with `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_make_move(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    get(position, out, |position| position.0.play(r#move.decode()?).map(position_handle))
}

/// Reads UCI text such as "e2e4", "a7a8q" or "F@e4", with no position and so no check of legality. "0000" is no move.
/// Any thread may call it. Fails with `CHESS_ERR_MOVE_SYNTAX`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_from_uci(
    text: *const c_char,
    out: Option<&mut MaybeUninit<ChessMove>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(unsafe { read_text(text) }?.parse::<Move>()?.into())))
}

/// Copies a move's UCI text to the caller's buffer; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` or `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_to_uci(
    r#move: ChessMove,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&r#move.decode()?.to_string(), buffer, capacity, length) })
}

/// Counts the move sequences of `depth` plies, on the calling thread and with no table. No draw rule cuts them short.
/// Any thread may call it. Fails with `CHESS_ERR_LIMIT_EXCEEDED` above `CHESS_MAX_PERFT_DEPTH`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_perft(
    position: Option<&ChessPosition>,
    depth: u32,
    nodes: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, nodes, |position| position.0.perft(depth))
}

/// A legal move and its share of a perft count.
#[repr(C)]
pub struct ChessPerftEntry {
    /// The sequences that begin with the move.
    pub nodes: u64,
    /// The first move.
    pub r#move: ChessMove,
}

/// Copies each legal move, with its share of `chess_perft`, to the caller's array; `CHESS_MAX_MOVES` suffices.
/// Any thread may call it. Fails as `chess_perft` does, with `CHESS_ERR_INVALID_ARGUMENT` at depth 0, or, before any
/// counting, with `CHESS_ERR_BUFFER_TOO_SMALL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_perft_divide(
    position: Option<&ChessPosition>,
    depth: u32,
    entries: *mut ChessPerftEntry,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    guard(|| {
        let shares = required(position)?.0.perft_divide(depth)?;
        let shares = shares.map(|(mv, nodes)| ChessPerftEntry { nodes, r#move: mv.into() });
        // SAFETY: the header requires `capacity` entries at `entries`.
        unsafe { write_list(shares, entries, capacity, count) }
    })
}
