//! Diagrams.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, decode, guard, required, write_text};
use crate::notation::DiagramStyle;

/// The letters of FEN and FEEN, upper case for White.
pub const CHESS_DIAGRAM_ASCII: c::DiagramStyle = 0;
/// Chess figurines in UTF-8. The pieces that only ogi or xiongqi has keep their letters.
pub const CHESS_DIAGRAM_UNICODE: c::DiagramStyle = 1;
/// A buffer of this size holds any diagram.
pub const CHESS_DIAGRAM_SIZE: c::Capacity = 512;

impl Coded for DiagramStyle {
    const NOUN: &str = "a style of diagram";
    const CODES: &[(Self, i32)] = &[(Self::Ascii, CHESS_DIAGRAM_ASCII), (Self::Unicode, CHESS_DIAGRAM_UNICODE)];
}

/// Copies the board as lines of text, in a `CHESS_DIAGRAM_` style and with the side `bottom` below;
/// `CHESS_DIAGRAM_SIZE` suffices. Sanki's hands follow the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_to_diagram(
    position: Option<&ChessPosition>,
    style: c::DiagramStyle,
    bottom: c::Side,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let diagram = required(position)?.0.to_diagram(decode(style)?, decode(bottom)?);
        // SAFETY: the header requires `capacity` bytes at `buffer`.
        unsafe { write_text(&diagram, buffer, capacity, length) }
    })
}
