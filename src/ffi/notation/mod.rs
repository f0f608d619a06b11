//! Positions and moves as text.

mod fen;
mod move_text;
mod diagram;
mod feen;

use crate::ffi::c;

/// The longest FEN, FEEN or move text that is read, in bytes.
pub const CHESS_MAX_TEXT_LENGTH: c::Number<usize> = 4096;
const _: () = assert!(CHESS_MAX_TEXT_LENGTH == crate::notation::MAX_TEXT_LENGTH);
