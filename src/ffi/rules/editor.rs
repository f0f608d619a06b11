//! A position editor.
//!
//! An editor holds a board that need not be legal. Change it freely, show its faults, and make a position of it at
//! the end.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::setup::ChessSetup;
use crate::board::{PieceKind, Side};
use crate::error::{Error, ErrorKind};
use crate::ffi::board::pieces::ChessPiece;
use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::status::ChessError;
use crate::ffi::support::{
    self, decode, get, guard, guard_with, handle, put, read_sized, read_text, required, write_list, write_sized,
    write_text,
};
use crate::rules::{Setup, check_counters};

/// The pieces, hands and `ChessSetup` of a board that need not be legal.
pub struct ChessEditor(pub(in crate::ffi) Setup);

/// A buffer of this size holds the text of any editor.
pub const CHESS_EDITOR_TEXT_SIZE: c::Capacity = 320;

/// An empty board for standard chess, with White to move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_new(out: Option<&mut MaybeUninit<*mut ChessEditor>>) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessEditor(Setup::default())))))
}

/// Opens a copy of a position for editing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_from_position(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<*mut ChessEditor>>,
) -> c::Infallible {
    get(position, out, |position| Ok(handle(ChessEditor(position.0.to_setup()))))
}

/// Reads a FEN or a FEEN that need not be legal, or the word "startpos". A FEN's board alone is enough, and then White
/// is to move. Castling rights that the board does not bear out are kept, and show among the faults.
/// Fails, only for malformed text, with `CHESS_ERR_BOARD`, `CHESS_ERR_SIDE`, `CHESS_ERR_CASTLING`,
/// `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_COUNTER`, `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_HAND` or `CHESS_ERR_STYLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_from_text(
    text: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessEditor>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires terminated text.
    guard_with(error, || put(out, || Ok(handle(ChessEditor(unsafe { read_text(text) }?.parse()?)))))
}

/// Releases an editor.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_free(editor: Option<Box<ChessEditor>>) {
    drop(editor);
}

/// Copies the board's FEN, legal or not; `CHESS_EDITOR_TEXT_SIZE` suffices. Under Sanki rules, or with pieces or hands
/// that FEN has no place for, it is the FEEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_to_text(
    editor: Option<&ChessEditor>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_text(&required(editor)?.0.to_string(), buffer, capacity, length) })
}

/// The position on the board, if none of its faults is an error.
/// Fails as `chess_position_from_board` does, for the first error.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_to_position(
    editor: Option<&ChessEditor>,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    guard_with(error, || put(out, || required(editor)?.0.build().map(position_handle)))
}

/// Copies what stands on all 64 squares, from a1 to h8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_board(
    editor: Option<&ChessEditor>,
    squares: *mut c::Optional<ChessPiece>,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` pieces at `squares`.
    guard(|| unsafe { write_list(required(editor)?.0.squares.into_iter().map(Into::into), squares, capacity, count) })
}

/// Puts a piece on a square, in place of whatever is there. A piece of the kind `CHESS_PIECE_NONE` empties it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_set_piece(
    editor: Option<&mut ChessEditor>,
    square: c::Square,
    piece: c::Optional<ChessPiece>,
) -> c::Infallible {
    guard(|| {
        required(editor)?.0.squares[support::square(square)?.index()] = piece.decode()?;
        Ok(())
    })
}

/// What the board holds beside its pieces: the rules, the armies, the side to move, the rights and the counters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_setup(editor: Option<&ChessEditor>, out: *mut ChessSetup) -> c::Infallible {
    // SAFETY: the header requires `size` bytes at `out`.
    guard(|| unsafe { write_sized(out, &ChessSetup::new(&required(editor)?.0)) })
}

/// Replaces what the board holds beside its pieces and hands. `setup` is optional, and NULL gives the defaults.
/// Fails with `CHESS_ERR_COUNTER` if the half-move clock or the move number is above `CHESS_MAX_COUNTER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_editor_set_setup(
    editor: Option<&mut ChessEditor>,
    setup: c::Optional<*const ChessSetup>,
) -> c::Fallible {
    guard(|| {
        let board = &mut required(editor)?.0;
        // SAFETY: the header requires `size` bytes at `setup`.
        let settings = unsafe { read_sized(setup, ChessSetup::defaults()) }?.decode()?;
        check_counters(settings.halfmove_clock, settings.plies)?;
        *board = Setup { squares: board.squares, hands: board.hands, ..settings };
        Ok(())
    })
}

/// How many pieces of a `CHESS_PIECE_` kind `side` holds in its Sanki hand or tray.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_hand_count(
    editor: Option<&ChessEditor>,
    side: c::Side,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(editor, out, |editor| Ok(editor.0.hands[decode::<Side>(side)?][decode::<PieceKind>(kind)? as usize - 1].into()))
}

/// Sets how many pieces of a `CHESS_PIECE_` kind `side` holds, from 0 to 64.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_set_hand_count(
    editor: Option<&mut ChessEditor>,
    side: c::Side,
    kind: c::PieceKind,
    number: c::Number<u32>,
) -> c::Infallible {
    guard(|| {
        let held = &mut required(editor)?.0.hands[decode::<Side>(side)?][decode::<PieceKind>(kind)? as usize - 1];
        if number > 64 {
            return Err(Error::new(ErrorKind::InvalidArgument, "a hand holds at most 64 pieces"));
        }
        *held = number as u8;
        Ok(())
    })
}

/// Swaps the colours, as `chess_position_flipped` does. A repeat swaps them back.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_flip(editor: Option<&mut ChessEditor>) -> c::Infallible {
    guard(|| required(editor).map(|editor| editor.0 = editor.0.flipped()))
}

/// Reverses the files, as `chess_position_mirrored` does. A repeat brings back all but the castling rights.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_mirror(editor: Option<&mut ChessEditor>) -> c::Infallible {
    guard(|| required(editor).map(|editor| editor.0 = editor.0.mirrored()))
}
