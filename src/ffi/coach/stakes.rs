//! What is at stake on the board.
//!
//! These calls search nothing, so a host may make them while a piece is being dragged. Material is in centipawns, as in
//! `chess_position_material_balance`.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::fields;
use super::messages::ChessMessages;
use crate::board::Move;
use crate::coach::{Risk, move_risk};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{decode, fill_sized, get, guard, required};

/// The size of the `text` in the coach's structs, with its NUL. It is English, and its wording may change.
/// `ChessMessages` has the same in every language.
pub const CHESS_COACH_TEXT_SIZE: c::Capacity = 320;

/// What the opponent can do at once after a move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessRisk {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// Whether there is anything to warn of. If not, the other fields are 0, none or empty.
    pub is_risky: c::Bool,
    /// Whether the reply is mate.
    pub is_mate: c::Bool,
    /// The material that is lost, less what the move itself wins. It is 0 for a mate.
    pub loss_cp: c::Centipawns,
    /// The opponent's reply.
    pub reply: c::Optional<ChessMove>,
    /// Where the reply captures, or `CHESS_SQUARE_NONE`.
    pub victim_square: c::Optional<c::Square>,
    /// The `CHESS_PIECE_` that it captures.
    pub victim_piece: c::PieceKind,
    /// A sentence such as "Black can take the queen on e6 with fxe6."
    pub text: [c_char; CHESS_COACH_TEXT_SIZE],
}

impl From<Option<Risk>> for ChessRisk {
    fn from(risk: Option<Risk>) -> Self {
        let (victim_square, victim_piece) = fields::placed(risk.and_then(|risk| risk.victim));
        Self {
            size: 0,
            is_risky: risk.is_some().into(),
            is_mate: risk.is_some_and(|risk| risk.is_mate).into(),
            loss_cp: risk.map_or(0, |risk| risk.loss_cp),
            reply: risk.map_or(Move::NONE, |risk| risk.reply).into(),
            victim_square,
            victim_piece,
            text: fields::text(&risk.map(|risk| risk.to_string()).unwrap_or_default()),
        }
    }
}

/// Static exchange evaluation: the material that a move wins if both sides then capture on its square for as long as it
/// pays, each with its cheapest piece that legally can. It is negative for a loss.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_exchange_value(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<c::Centipawns>>,
) -> c::Fallible {
    get(position, out, |position| position.0.exchange_value(r#move.decode()?))
}

/// The set of the squares of a side's pieces that the other side would win material by capturing, if it were to move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_hanging(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::SquareSet>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.hanging(decode(side)?).0))
}

/// The check before "Are you sure?": the material or the mate in one that a move gives away, if another move gives
/// less. It sees only captures, so it warns of a sound sacrifice and not of a fork.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_move_risk(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: *mut ChessRisk,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || Ok(move_risk(&required(position)?.0, r#move.decode()?)?.into())) })
}

/// The warning of `chess_position_move_risk`, with the mover as "you". There is no message if there is no risk.
/// Fails as `chess_position_move_risk` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_risk_messages(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Fallible {
    get(position, out, |ChessPosition(position)| {
        ChessMessages::handle(move_risk(position, r#move.decode()?)?.map(|risk| risk.message()), Some(position.side))
    })
}
