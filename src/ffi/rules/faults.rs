//! What is wrong with an editor's board.
//!
//! An error keeps the board from being a position. A warning says that no game can reach it. A warning is certain,
//! but a board with none may still be out of reach.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::editor::ChessEditor;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::support::{Coded, guard, required, write_list, write_text};
use crate::rules::{Fault, FaultKind};

/// One thing that is wrong with a board.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessFault {
    /// The set of the squares to mark. It is empty for what is missing, or is not on the board.
    pub squares: c::SquareSet,
    /// A `CHESS_FAULT_` constant.
    pub kind: c::FaultKind,
    /// Whose pieces, right or king it is about: `CHESS_WHITE` or `CHESS_BLACK`.
    pub side: c::Side,
    /// Whether it is only a warning.
    pub is_warning: c::Bool,
}

impl From<Fault> for ChessFault {
    fn from(Fault { kind, side, squares, .. }: Fault) -> Self {
        Self { squares: squares.0, kind: kind.code(), side: side.code(), is_warning: kind.is_warning().into() }
    }
}

/// Error: an army is ogi or xiongqi, and the rules are not Sanki's.
pub const CHESS_FAULT_ARMY: c::FaultKind = 0;
/// Error: a piece is not of its owner's army.
pub const CHESS_FAULT_FOREIGN_PIECE: c::FaultKind = 1;
/// Error: a side does not have exactly one king or general.
pub const CHESS_FAULT_KINGS: c::FaultKind = 2;
/// Error: a pawn, fu or soldier stands on a rank where it cannot be.
pub const CHESS_FAULT_PAWN_RANK: c::FaultKind = 3;
/// Error: a hand holds what it cannot.
pub const CHESS_FAULT_HAND: c::FaultKind = 4;
/// Error: a castling right contradicts the board.
pub const CHESS_FAULT_CASTLING: c::FaultKind = 5;
/// Error: the en passant square contradicts the board.
pub const CHESS_FAULT_EN_PASSANT: c::FaultKind = 6;
/// Error: the side that is not to move is in check.
pub const CHESS_FAULT_OPPONENT_IN_CHECK: c::FaultKind = 7;
/// Error: a move counter is too large.
pub const CHESS_FAULT_COUNTER: c::FaultKind = 8;
/// Warning: a side has more than eight pawns or soldiers.
pub const CHESS_FAULT_TOO_MANY_PAWNS: c::FaultKind = 9;
/// Warning: a side has more pieces than promotions and captures can have given it.
pub const CHESS_FAULT_TOO_MANY_PIECES: c::FaultKind = 10;
/// Warning: the pawns cannot have reached their files, or two fu share one.
pub const CHESS_FAULT_PAWN_FILES: c::FaultKind = 11;
/// Warning: a bishop is shut in by pawns that never moved, on a square where it does not start.
pub const CHESS_FAULT_STRANDED_BISHOP: c::FaultKind = 12;
/// Warning: no last move can have given this check, as with three checkers or two knights.
pub const CHESS_FAULT_IMPOSSIBLE_CHECK: c::FaultKind = 13;

impl Coded for FaultKind {
    const NOUN: &str = "a fault";
    const CODES: &[(Self, i32)] = &[
        (Self::Army, CHESS_FAULT_ARMY),
        (Self::ForeignPiece, CHESS_FAULT_FOREIGN_PIECE),
        (Self::Kings, CHESS_FAULT_KINGS),
        (Self::PawnRank, CHESS_FAULT_PAWN_RANK),
        (Self::Hand, CHESS_FAULT_HAND),
        (Self::Castling, CHESS_FAULT_CASTLING),
        (Self::EnPassant, CHESS_FAULT_EN_PASSANT),
        (Self::OpponentInCheck, CHESS_FAULT_OPPONENT_IN_CHECK),
        (Self::Counter, CHESS_FAULT_COUNTER),
        (Self::TooManyPawns, CHESS_FAULT_TOO_MANY_PAWNS),
        (Self::TooManyPieces, CHESS_FAULT_TOO_MANY_PIECES),
        (Self::PawnFiles, CHESS_FAULT_PAWN_FILES),
        (Self::StrandedBishop, CHESS_FAULT_STRANDED_BISHOP),
        (Self::ImpossibleCheck, CHESS_FAULT_IMPOSSIBLE_CHECK),
    ];
}

/// No board has more faults than this.
pub const CHESS_MAX_FAULTS: c::Number<usize> = 128;

/// Copies all the faults of the board, the errors first; `CHESS_MAX_FAULTS` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_faults(
    editor: Option<&ChessEditor>,
    faults: *mut ChessFault,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` faults at `faults`.
    guard(|| unsafe { write_list(required(editor)?.0.faults().into_iter().map(Into::into), faults, capacity, count) })
}

/// Copies an English sentence for the fault at `index` in that list; `CHESS_ERROR_MESSAGE_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_explain_fault(
    editor: Option<&ChessEditor>,
    index: c::Number<usize>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let faults = required(editor)?.0.faults();
        let fault = faults.get(index).ok_or_else(|| Error::new(ErrorKind::NotFound, "the board has no such fault"))?;
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&fault.to_string(), buffer, capacity, length) }
    })
}
