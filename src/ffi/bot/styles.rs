//! Styles.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::bot::Style;
use crate::ffi::bot::strength::ChessWeights;
use crate::ffi::c;
use crate::ffi::support::{Coded, decode, guard, put};

/// The default weights, and the strongest.
pub const CHESS_STYLE_BALANCED: c::Style = 0;
/// Gives material for an attack on the king, and avoids draws.
pub const CHESS_STYLE_ATTACKING: c::Style = 1;
/// Keeps its pawns in order, and is content with a draw.
pub const CHESS_STYLE_SOLID: c::Style = 2;
/// Takes what is offered, whatever it costs in position.
pub const CHESS_STYLE_MATERIALIST: c::Style = 3;
/// Gives material for free and well-placed pieces.
pub const CHESS_STYLE_ACTIVE: c::Style = 4;

impl Coded for Style {
    const NOUN: &str = "a style";
    const CODES: &[(Self, i32)] = &[
        (Self::Balanced, CHESS_STYLE_BALANCED),
        (Self::Attacking, CHESS_STYLE_ATTACKING),
        (Self::Solid, CHESS_STYLE_SOLID),
        (Self::Materialist, CHESS_STYLE_MATERIALIST),
        (Self::Active, CHESS_STYLE_ACTIVE),
    ];
}

/// The weights of a `CHESS_STYLE_` constant. Styles are numbered from 0 with no gap, so a host can list them.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` past the last.
#[unsafe(no_mangle)]
pub extern "C" fn chess_style_weights(style: c::Style, out: Option<&mut MaybeUninit<ChessWeights>>) -> c::Fallible {
    guard(|| put(out, || Ok(decode::<Style>(style)?.weights().into())))
}

/// The name of a `CHESS_STYLE_` constant, such as "attacking", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn chess_style_name(style: c::Style) -> *const c_char {
    decode::<Style>(style).map_or(c"unknown", Style::c_name).as_ptr()
}
