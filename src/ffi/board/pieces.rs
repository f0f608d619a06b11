//! Sides, armies and pieces.

use std::ffi::c_char;

use crate::board::{Army, Piece, PieceKind, Side};
use crate::ffi::c;
use crate::ffi::support::{Coded, decode};

/// The side that moves first, which Sanki calls First.
pub const CHESS_WHITE: c::Side = 0;
/// The side that moves second.
pub const CHESS_BLACK: c::Side = 1;

impl Coded for Side {
    const NOUN: &str = "a side";
    const CODES: &[(Self, i32)] = &[(Self::White, CHESS_WHITE), (Self::Black, CHESS_BLACK)];
}

/// Pawns, a queen and a king.
pub const CHESS_ARMY_CHESS: c::Army = 0;
/// Fu, a princess and a king. It drops what it captures.
pub const CHESS_ARMY_OGI: c::Army = 1;
/// Soldiers, an empress and a general.
pub const CHESS_ARMY_XIONGQI: c::Army = 2;

impl Coded for Army {
    const NOUN: &str = "an army";
    const CODES: &[(Self, i32)] =
        &[(Self::Chess, CHESS_ARMY_CHESS), (Self::Ogi, CHESS_ARMY_OGI), (Self::Xiongqi, CHESS_ARMY_XIONGQI)];
}

/// No piece: an empty square, or a move with no promotion or drop.
pub const CHESS_PIECE_NONE: c::PieceKind = 0;
/// Chess's foot soldier, P.
pub const CHESS_PIECE_PAWN: c::PieceKind = 1;
/// N, in every army.
pub const CHESS_PIECE_KNIGHT: c::PieceKind = 2;
/// B, in every army. Xiongqi calls it the bear.
pub const CHESS_PIECE_BISHOP: c::PieceKind = 3;
/// R, in every army. Xiongqi calls it the chariot.
pub const CHESS_PIECE_ROOK: c::PieceKind = 4;
/// Chess's Q.
pub const CHESS_PIECE_QUEEN: c::PieceKind = 5;
/// K, the royal of chess and ogi.
pub const CHESS_PIECE_KING: c::PieceKind = 6;
/// Ogi's foot soldier, F.
pub const CHESS_PIECE_FU: c::PieceKind = 7;
/// T, a promoted fu.
pub const CHESS_PIECE_TOKIN: c::PieceKind = 8;
/// Ogi's I, which moves as a bishop or a knight.
pub const CHESS_PIECE_PRINCESS: c::PieceKind = 9;
/// Xiongqi's foot soldier, S.
pub const CHESS_PIECE_SOLDIER: c::PieceKind = 10;
/// Xiongqi's E, which moves as a rook or a knight.
pub const CHESS_PIECE_EMPRESS: c::PieceKind = 11;
/// G, the royal of xiongqi.
pub const CHESS_PIECE_GENERAL: c::PieceKind = 12;

impl Coded for PieceKind {
    const NOUN: &str = "a kind of piece";
    const CODES: &[(Self, i32)] = &[
        (Self::Pawn, CHESS_PIECE_PAWN),
        (Self::Knight, CHESS_PIECE_KNIGHT),
        (Self::Bishop, CHESS_PIECE_BISHOP),
        (Self::Rook, CHESS_PIECE_ROOK),
        (Self::Queen, CHESS_PIECE_QUEEN),
        (Self::King, CHESS_PIECE_KING),
        (Self::Fu, CHESS_PIECE_FU),
        (Self::Tokin, CHESS_PIECE_TOKIN),
        (Self::Princess, CHESS_PIECE_PRINCESS),
        (Self::Soldier, CHESS_PIECE_SOLDIER),
        (Self::Empress, CHESS_PIECE_EMPRESS),
        (Self::General, CHESS_PIECE_GENERAL),
    ];
}

/// What stands on a square. Both fields are 0 for an empty one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ChessPiece {
    /// A `CHESS_PIECE_` constant.
    pub kind: c::PieceKind<u8>,
    /// `CHESS_WHITE` or `CHESS_BLACK`.
    pub side: c::Side<u8>,
}

impl From<Option<Piece>> for ChessPiece {
    fn from(piece: Option<Piece>) -> Self {
        piece.map_or(Self::default(), |piece| Self { kind: piece.kind as u8, side: piece.side as u8 })
    }
}

impl ChessPiece {
    pub(crate) fn decode(self) -> crate::Result<Option<Piece>> {
        if i32::from(self.kind) == CHESS_PIECE_NONE {
            return Ok(None);
        }
        Ok(Some(Piece { side: decode(self.side.into())?, kind: decode(self.kind.into())? }))
    }
}

/// A piece's letter in FEN and FEEN, upper case for White; 0 for an empty square or an invalid piece.
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_letter(piece: ChessPiece) -> c::Letter {
    piece.decode().ok().flatten().map_or(0, |piece| piece.letter() as c_char)
}

/// The name that a `CHESS_ARMY_` constant has for a `CHESS_PIECE_` kind, such as "rook" or "chariot", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_name(kind: c::PieceKind, army: c::Army) -> *const c_char {
    match (decode::<PieceKind>(kind), decode(army)) {
        (Ok(kind), Ok(army)) => kind.c_name(army).as_ptr(),
        _ => c"unknown".as_ptr(),
    }
}
