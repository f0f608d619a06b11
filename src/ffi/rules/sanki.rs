//! Sanki: armies, hands and trays.

use std::mem::MaybeUninit;

use crate::ffi::c;
use crate::ffi::rules::position::{ChessPosition, position_handle};
use crate::ffi::support::{Coded, decode, get, guard, put};
use crate::rules::Position;

/// The start of a Sanki game between two armies, each a `CHESS_ARMY_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_start_sanki(
    white_army: c::Army,
    black_army: c::Army,
    out: Option<&mut MaybeUninit<*mut ChessPosition>>,
) -> c::Infallible {
    guard(|| put(out, || Ok(position_handle(Position::start_sanki(decode(white_army)?, decode(black_army)?)))))
}

/// The `CHESS_ARMY_` constant that `side` plays. Outside Sanki it is always `CHESS_ARMY_CHESS`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_army(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Army>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.army(decode(side)?).code()))
}

/// How many pieces of a `CHESS_PIECE_` kind `side` holds. An ogi side's are its hand, and it may drop them. Another
/// army's are its tray: the enemy pieces that it has captured, which nobody can use. Outside Sanki the count is 0.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_hand_count(
    position: Option<&ChessPosition>,
    side: c::Side,
    kind: c::PieceKind,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.hand_count(decode(side)?, decode(kind)?).into()))
}
