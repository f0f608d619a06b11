//! Why a position is judged as it is.

use std::mem::MaybeUninit;

use crate::bot::evaluate;
use crate::coach::{Breakdown, evaluate_terms, threat};
use crate::ffi::bot::choice::{ChessChoice, give_choice};
use crate::ffi::bot::choose::Request;
use crate::ffi::bot::limits::{ChessLimits, ChessStopFn};
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{fill_sized, get, guard, required};

/// The static evaluation in parts, in centipawns from the mover's side. Each term is multiplied by its weight.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessBreakdown {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// The sum of all the rest, which is what `chess_evaluate` gives.
    pub total: c::Centipawns,
    /// The pieces on the board.
    pub material: c::Centipawns,
    /// The pieces that can be dropped.
    pub hand: c::Centipawns,
    /// Where the pieces stand.
    pub placement: c::Centipawns,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: c::Centipawns,
    /// The pawn structure.
    pub structure: c::Centipawns,
    /// The pieces' mobility, and their threats.
    pub mobility: c::Centipawns,
    /// The total less the six terms: what the network sees beyond them, and any clamping of the total.
    pub residual: c::Centipawns,
}

impl From<Breakdown> for ChessBreakdown {
    fn from(parts: Breakdown) -> Self {
        let Breakdown { material, hand, placement, royal_safety, structure, mobility, residual, total } = parts;
        Self { size: 0, total, material, hand, placement, royal_safety, structure, mobility, residual }
    }
}

/// The static evaluation under the base and weights of the optional `strength`, in centipawns from the mover's side. It
/// searches nothing, so it sees no mate, stalemate or pending capture.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_evaluate(
    position: Option<&ChessPosition>,
    strength: c::Optional<*const ChessStrength>,
    out: Option<&mut MaybeUninit<c::Centipawns>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    get(position, out, |position| evaluate(&position.0, &unsafe { ChessStrength::read(strength) }?))
}

/// Splits `chess_evaluate` into its terms.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_evaluate_terms(
    position: Option<&ChessPosition>,
    strength: c::Optional<*const ChessStrength>,
    out: *mut ChessBreakdown,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe {
        fill_sized(out, || Ok(evaluate_terms(&required(position)?.0, &ChessStrength::read(strength)?)?.into()))
    })
}

/// As `chess_choose`, for what the opponent would play if it could move again now, scored from its side.
/// Fails as `chess_choose` does for the opponent, or with `CHESS_ERR_NOT_FOUND` in check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_threat(
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    should_stop: c::Optional<ChessStopFn>,
    user: c::UserData,
    out: *mut ChessChoice,
) -> c::Fallible {
    let request = Request { should_stop, user, ..Request::new(game, strength, limits) };
    // SAFETY: the header's requirements.
    unsafe { give_choice(out, || request.run(threat)) }
}
