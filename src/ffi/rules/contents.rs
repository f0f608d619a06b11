//! What a position holds.

use std::mem::MaybeUninit;

use crate::board::{Piece, Square};
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::board::squares::square_code;
use crate::ffi::c;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{self, Coded, decode, get, guard, required, write_list};
use crate::rules::Wing;

/// The side to move: `CHESS_WHITE` or `CHESS_BLACK`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_side_to_move(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Side>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.side_to_move().code()))
}

/// What stands on a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_piece_at(
    position: Option<&ChessPosition>,
    square: c::Square,
    out: Option<&mut MaybeUninit<c::Optional<ChessPiece>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.piece_at(support::square(square)?).into()))
}

/// Copies what stands on all 64 squares, from a1 to h8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_board(
    position: Option<&ChessPosition>,
    squares: *mut c::Optional<ChessPiece>,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let position = &required(position)?.0;
        let pieces = Square::all().map(|square| position.piece_at(square).into());
        // SAFETY: the header requires `capacity` pieces at `squares`.
        unsafe { write_list(pieces, squares, capacity, count) }
    })
}

/// The set of the squares of all the pieces of `side`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_occupied_by(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.occupied_by(decode(side)?).0))
}

/// The set of the squares on which `side` has a piece of `kind`, a `CHESS_PIECE_` constant. It is empty if its army has
/// no such kind.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_pieces_of(
    position: Option<&ChessPosition>,
    side: c::Side,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.pieces_of(Piece { side: decode(side)?, kind: decode(kind)? }).0))
}

/// How many pieces of `kind`, a `CHESS_PIECE_` constant, `side` has on the board.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_piece_count(
    position: Option<&ChessPosition>,
    side: c::Side,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.pieces_of(Piece { side: decode(side)?, kind: decode(kind)? }).len()))
}

/// Castling towards the h-file.
pub const CHESS_WING_KING: c::Wing = 0;
/// Castling towards the a-file.
pub const CHESS_WING_QUEEN: c::Wing = 1;

impl Coded for Wing {
    const NOUN: &str = "a wing";
    const CODES: &[(Self, i32)] = &[(Self::King, CHESS_WING_KING), (Self::Queen, CHESS_WING_QUEEN)];
}

/// A castling right: the square of the rook that `side` may still castle with on `wing`, a `CHESS_WING_` constant, or
/// `CHESS_SQUARE_NONE` if the right is lost.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_castling_rook(
    position: Option<&ChessPosition>,
    side: c::Side,
    wing: c::Wing,
    out: Option<&mut MaybeUninit<c::Optional<c::Square>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(square_code(position.0.castling_rook(decode(side)?, decode(wing)?))))
}

/// The square that the last move skipped, if it was a double step, or `CHESS_SQUARE_NONE`. No capture need be possible.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_en_passant_square(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Optional<c::Square>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(square_code(position.0.en_passant_square())))
}

/// The plies since the last capture or move of a pawn, fu or soldier.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_halfmove_clock(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.halfmove_clock()))
}

/// The move number, which starts at 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_fullmove_number(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.fullmove_number()))
}

/// The plies played since the start of the game, which Sanki's move cap counts.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_plies(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.plies()))
}

/// The mover's material less the opponent's, in centipawns. A pawn or soldier counts 100 and a fu 80; a knight, bishop
/// or tokin 300; a rook 500; a princess 800, an empress 850 and a queen 900. An ogi hand counts, and a tray does not.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_material_balance(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Centipawns>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.material_balance()))
}
