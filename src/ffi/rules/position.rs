//! Positions: making them, printing them and reading what they hold.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::board::Square;
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::board::squares::square_code;
use crate::ffi::status::{ChessError, ChessStatus};
use crate::ffi::support::{
    self, Coded, decode, get, guard, guard_with, handle, put, read_text, required, write_list, write_text,
};
use crate::rules::{Position, Rules, Wing};

/// A legal position. It never changes, so any number of threads may use it at once.
// cbindgen does not read `cfg_attr`, and so keeps the type opaque.
#[cfg_attr(true, repr(transparent))]
pub struct ChessPosition(pub(crate) Position);

pub(crate) fn position_handle(position: Position) -> *mut ChessPosition {
    handle(ChessPosition(position))
}

/// Standard chess.
pub const CHESS_RULES_FIDE: i32 = 0;
/// Standard chess with Chess960 castling, which is written as king takes rook.
pub const CHESS_RULES_CHESS960: i32 = 1;
/// Any two armies, with Sanki's automatic endings.
pub const CHESS_RULES_SANKI: i32 = 2;

impl Coded for Rules {
    const NOUN: &str = "a set of rules";
    const CODES: &[(Self, i32)] =
        &[(Self::Fide, CHESS_RULES_FIDE), (Self::Chess960, CHESS_RULES_CHESS960), (Self::Sanki, CHESS_RULES_SANKI)];
}

/// Castling towards the h-file.
pub const CHESS_WING_KING: i32 = 0;
/// Castling towards the a-file.
pub const CHESS_WING_QUEEN: i32 = 1;

impl Coded for Wing {
    const NOUN: &str = "a wing";
    const CODES: &[(Self, i32)] = &[(Self::King, CHESS_WING_KING), (Self::Queen, CHESS_WING_QUEEN)];
}

/// The longest FEN, FEEN or move text that is read, in bytes.
pub const CHESS_MAX_TEXT_LENGTH: usize = 4096;
/// The largest half-move clock or move number. Counters stop there.
pub const CHESS_MAX_COUNTER: u32 = 1000000;
/// A buffer of this size holds any FEN.
pub const CHESS_FEN_SIZE: usize = 128;

const _: () = assert!(CHESS_MAX_TEXT_LENGTH == crate::MAX_TEXT_LENGTH && CHESS_MAX_COUNTER == crate::MAX_COUNTER);

/// The start of a standard game.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start(out: Option<&mut MaybeUninit<*mut ChessPosition>>) -> ChessStatus {
    guard(|| put(out, || Ok(position_handle(Position::start()))))
}

/// The Chess960 start position with this number; 518 is the standard array.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` above 959.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start_chess960(
    number: u32,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    guard(|| put(out, || Position::start_chess960(number).map(position_handle)))
}

/// Reads a FEN. The fields after the side to move may be left out, and any material is accepted. Rook-file castling
/// letters that standard chess cannot explain mean Chess960, and stale `KQkq` flags are dropped.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_BOARD`, `_SIDE`, `_CASTLING`, `_EN_PASSANT`, `_COUNTER`, `_FIELD_COUNT`, `_KINGS`,
/// `_PAWN_RANK` or `_OPPONENT_IN_CHECK`; and with `CHESS_ERR_AMBIGUOUS_CASTLING` for `KQkq` flags that all fit
/// Chess960 but not standard chess, which `chess_position_from_fen_with_rules` settles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_fen(
    fen: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Position::from_fen(unsafe { read_text(fen) }?).map(position_handle)))
}

/// Reads a FEN as a position under `rules`, a `CHESS_RULES_` constant. Under Sanki rules it is chess against chess.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails as `chess_position_from_fen` does, but castling flags are never ambiguous: outside Chess960, flags that fit
/// only Chess960 are dropped, and such rook-file letters give `CHESS_ERR_CASTLING`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_from_fen_with_rules(
    fen: *const c_char,
    rules: i32,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> ChessStatus {
    // SAFETY: the header requires terminated text.
    let read = || Position::from_fen_with_rules(unsafe { read_text(fen) }?, decode(rules)?);
    guard_with(error, || put(out, || read().map(position_handle)))
}

/// A copy of a position.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_clone(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position_handle(position.0)))
}

/// A copy of a position with another half-move clock, and another count of the plies played before it. A FEEN holds
/// neither, so this is how a Sanki game starts from given counters. Outside Sanki, `plies / 2 + 1` becomes the move
/// number.
/// The caller frees `*out` with `chess_position_free`. Any thread may call it.
/// Fails with `CHESS_ERR_COUNTER` if the clock or the move number is above `CHESS_MAX_COUNTER`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_with_counters(
    position: Option<&ChessPosition>,
    halfmove_clock: u32,
    plies: u32,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> ChessStatus {
    get(position, out, |position| position.0.with_counters(halfmove_clock, plies).map(position_handle))
}

/// Releases a position that no other thread is using. It accepts NULL, and cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_free(position: Option<Box<ChessPosition>>) {
    drop(position);
}

/// Copies the six-field FEN to the caller's buffer; `CHESS_FEN_SIZE` suffices. The en passant square is given after
/// every double push, and Chess960 is written as X-FEN. Any thread may call it.
/// Fails with `CHESS_ERR_BUFFER_TOO_SMALL`, or with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_fen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_fen()?, buffer, capacity, length) })
}

/// As `chess_position_to_fen`, with each castling right named by its rook's file. Any thread may call it.
/// Fails with `CHESS_ERR_BUFFER_TOO_SMALL`, or with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_shredder_fen(
    position: Option<&ChessPosition>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(position)?.0.to_shredder_fen()?, buffer, capacity, length) })
}

/// 1 if two positions are the same in everything, their rules and counters included, and 0 if not.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_equals(
    position: Option<&ChessPosition>,
    other: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok((position.0 == required(other)?.0).into()))
}

/// A hash that is equal for positions that count as a repetition of each other. It may change between releases, so do
/// not store it.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_key(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<u64>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.key()))
}

/// The `CHESS_RULES_` constant that a position is played under.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_rules(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.rules().code()))
}

/// `CHESS_WHITE` or `CHESS_BLACK`.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_side_to_move(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.side_to_move().code()))
}

/// What stands on a square.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` if `square` is not from 0 to 63.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_piece_at(
    position: Option<&ChessPosition>,
    square: i32,
    out: Option<&mut MaybeUninit<ChessPiece>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.piece_at(support::square(square)?).into()))
}

/// Copies what stands on all 64 squares, from a1 to h8, to the caller's array.
/// Any thread may call it. Fails with `CHESS_ERR_BUFFER_TOO_SMALL` if `capacity` is below 64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_board(
    position: Option<&ChessPosition>,
    squares: *mut ChessPiece,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    guard(|| {
        let position = &required(position)?.0;
        let pieces = Square::all().map(|square| position.piece_at(square).into());
        // SAFETY: the header requires `capacity` pieces at `squares`.
        unsafe { write_list(pieces, squares, capacity, count) }
    })
}

/// A castling right: the square of the rook that `side` may still castle with on `wing`, a `CHESS_WING_` constant, or
/// `CHESS_SQUARE_NONE` if the right is lost.
/// Any thread may call it. Fails with `CHESS_ERR_INVALID_ARGUMENT` for another side or wing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_castling_rook(
    position: Option<&ChessPosition>,
    side: i32,
    wing: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(square_code(position.0.castling_rook(decode(side)?, decode(wing)?))))
}

/// The square that the last move skipped, if it was a double step, or `CHESS_SQUARE_NONE`. No capture need be
/// possible.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_en_passant_square(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(square_code(position.0.en_passant_square())))
}

/// The plies since the last capture or move of a pawn, fu or soldier.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_halfmove_clock(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<u32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.halfmove_clock()))
}

/// The move number, which starts at 1.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_fullmove_number(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<u32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.fullmove_number()))
}

/// The plies played since the start of the game, which Sanki's move cap counts.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_plies(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<u32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.plies()))
}

/// 1 if the side to move is in check, and 0 if not.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_check(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.is_check().into()))
}

/// 1 if the side to move is checkmated, and 0 if not.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_checkmate(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.is_checkmate().into()))
}

/// 1 if the side to move is stalemated, and 0 if not.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_stalemate(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.is_stalemate().into()))
}

/// The mover's material less the opponent's, in centipawns. A pawn or soldier counts 100 and a fu 80; a knight, bishop
/// or tokin 300; a rook 500; a princess 800, an empress 850 and a queen 900. An ogi hand counts, and a tray does not.
/// Any thread may call it. Fails only for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_material_balance(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<i32>>,
) -> ChessStatus {
    get(position, out, |position| Ok(position.0.material_balance()))
}
