//! Status, result and declared endings.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::ChessGame;
use crate::board::Side;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, decode, get, guard, required};
use crate::game::{Outcome, Status};

/// Play goes on.
pub const CHESS_GAME_ONGOING: c::GameStatus = 0;
/// The side to move has lost.
pub const CHESS_GAME_CHECKMATE: c::GameStatus = 1;
/// The side to move has no legal move, and is not in check.
pub const CHESS_GAME_STALEMATE: c::GameStatus = 2;
/// FIDE: neither side has the material to mate.
pub const CHESS_GAME_INSUFFICIENT_MATERIAL: c::GameStatus = 3;
/// FIDE: the position has occurred five times.
pub const CHESS_GAME_FIVEFOLD_REPETITION: c::GameStatus = 4;
/// FIDE: 75 moves with no capture or pawn move.
pub const CHESS_GAME_SEVENTYFIVE_MOVES: c::GameStatus = 5;
/// FIDE: play goes on, but a draw by repetition can be claimed.
pub const CHESS_GAME_THREEFOLD_CLAIMABLE: c::GameStatus = 6;
/// FIDE: play goes on, but a draw by the fifty-move rule can be claimed.
pub const CHESS_GAME_FIFTY_MOVES_CLAIMABLE: c::GameStatus = 7;
/// Sanki: the side to move is walled in by its own pieces. It is a draw, even in check.
pub const CHESS_GAME_NOMOVE: c::GameStatus = 8;
/// Sanki: a dead position, by the pairing's list of material.
pub const CHESS_GAME_INSUFFICIENT: c::GameStatus = 9;
/// Sanki: the position has occurred three times.
pub const CHESS_GAME_REPETITION: c::GameStatus = 10;
/// Sanki: 100 plies with no capture or move of a foot soldier.
pub const CHESS_GAME_MOVELIMIT: c::GameStatus = 11;
/// Sanki: 600 plies have been played.
pub const CHESS_GAME_MOVECAP: c::GameStatus = 12;
/// Declared: a side resigned. In chess it is a draw if the other side cannot mate.
pub const CHESS_GAME_RESIGNATION: c::GameStatus = 13;
/// Declared: the players agreed to a draw.
pub const CHESS_GAME_AGREEMENT: c::GameStatus = 14;
/// Declared: a draw by repetition was claimed.
pub const CHESS_GAME_THREEFOLD_CLAIMED: c::GameStatus = 15;
/// Declared: a draw by the fifty-move rule was claimed.
pub const CHESS_GAME_FIFTY_MOVES_CLAIMED: c::GameStatus = 16;
/// Declared: a side ran out of time, and lost.
pub const CHESS_GAME_TIMEOUT_LOSS: c::GameStatus = 17;
/// Declared: a side ran out of time, but the other cannot mate.
pub const CHESS_GAME_TIMEOUT_DRAW: c::GameStatus = 18;
/// FIDE: no series of moves leads to mate, by a proof that is quick enough to try after every move.
pub const CHESS_GAME_DEAD_POSITION: c::GameStatus = 19;
/// Declared: the game was called off, and has no result.
pub const CHESS_GAME_ABORTED: c::GameStatus = 20;
/// Declared: an arbiter decided the result.
pub const CHESS_GAME_ADJUDICATION: c::GameStatus = 21;

impl Coded for Status {
    const NOUN: &str = "a game status";
    const CODES: &[(Self, i32)] = &[
        (Self::Ongoing, CHESS_GAME_ONGOING),
        (Self::Checkmate, CHESS_GAME_CHECKMATE),
        (Self::Stalemate, CHESS_GAME_STALEMATE),
        (Self::InsufficientMaterial, CHESS_GAME_INSUFFICIENT_MATERIAL),
        (Self::FivefoldRepetition, CHESS_GAME_FIVEFOLD_REPETITION),
        (Self::SeventyFiveMoves, CHESS_GAME_SEVENTYFIVE_MOVES),
        (Self::ThreefoldClaimable, CHESS_GAME_THREEFOLD_CLAIMABLE),
        (Self::FiftyMovesClaimable, CHESS_GAME_FIFTY_MOVES_CLAIMABLE),
        (Self::NoMove, CHESS_GAME_NOMOVE),
        (Self::Insufficient, CHESS_GAME_INSUFFICIENT),
        (Self::Repetition, CHESS_GAME_REPETITION),
        (Self::MoveLimit, CHESS_GAME_MOVELIMIT),
        (Self::MoveCap, CHESS_GAME_MOVECAP),
        (Self::Resignation, CHESS_GAME_RESIGNATION),
        (Self::Agreement, CHESS_GAME_AGREEMENT),
        (Self::ThreefoldClaimed, CHESS_GAME_THREEFOLD_CLAIMED),
        (Self::FiftyMovesClaimed, CHESS_GAME_FIFTY_MOVES_CLAIMED),
        (Self::TimeoutLoss, CHESS_GAME_TIMEOUT_LOSS),
        (Self::TimeoutDraw, CHESS_GAME_TIMEOUT_DRAW),
        (Self::DeadPosition, CHESS_GAME_DEAD_POSITION),
        (Self::Aborted, CHESS_GAME_ABORTED),
        (Self::Adjudication, CHESS_GAME_ADJUDICATION),
    ];
}

/// The game has not ended, or was aborted.
pub const CHESS_RESULT_NONE: c::Outcome = 0;
/// 1-0.
pub const CHESS_RESULT_WHITE_WINS: c::Outcome = 1;
/// 0-1.
pub const CHESS_RESULT_BLACK_WINS: c::Outcome = 2;
/// 1/2-1/2.
pub const CHESS_RESULT_DRAW: c::Outcome = 3;

impl Coded for Option<Outcome> {
    const NOUN: &str = "a result";
    const CODES: &[(Self, i32)] = &[
        (None, CHESS_RESULT_NONE),
        (Some(Outcome::Win(Side::White)), CHESS_RESULT_WHITE_WINS),
        (Some(Outcome::Win(Side::Black)), CHESS_RESULT_BLACK_WINS),
        (Some(Outcome::Draw), CHESS_RESULT_DRAW),
    ];
}

/// The `CHESS_GAME_` constant for the ending that was declared at the current ply, or else for the first that applies
/// in the order of the constants, with a dead position next after insufficient material. A draw that can be claimed has
/// not ended the game.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_status(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::GameStatus>>,
) -> c::Infallible {
    get(game, out, |game| Ok(game.0.status().code()))
}

/// A `CHESS_GAME_` constant as one word, such as "checkmate" or "threefold_claimable", or "unknown". No release changes
/// a name.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_status_name(status: c::GameStatus) -> *const c_char {
    decode(status).map_or(c"unknown", Status::c_name).as_ptr()
}

/// The `CHESS_RESULT_` constant at the current ply, which is `CHESS_RESULT_NONE` while play goes on, and after
/// `chess_game_abort`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_result(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Outcome>>,
) -> c::Infallible {
    get(game, out, |game| Ok(game.0.outcome().code()))
}

/// Sets whether the game is strict, which a new one is not. In a strict game every ending by rule stops play.
/// A repeat changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_strict(game: Option<&mut ChessGame>, is_strict: c::Bool) -> c::Infallible {
    guard(|| required(game).map(|game| game.0.set_strict(is_strict != 0)))
}

/// Whether the game is strict.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_strict(
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(game, out, |game| Ok(game.0.is_strict().into()))
}

/// Ends the game at the current ply as a loss for `side`, and discards the undone moves. Outside Sanki it is a draw if
/// the other side cannot mate, by `chess_position_may_mate`.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, other than by a dead position in a game that is not strict,
/// or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_resign(game: Option<&mut ChessGame>, side: c::Side) -> c::Fallible {
    guard(|| required(game)?.0.resign(decode(side)?))
}

/// Ends the game at the current ply because the flag of `side` has fallen, and discards the undone moves. It is a loss,
/// or a draw if the other side cannot mate, by `chess_position_may_mate`.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, other than by a dead position in a game that is not strict,
/// or with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_time_out(game: Option<&mut ChessGame>, side: c::Side) -> c::Fallible {
    guard(|| required(game)?.0.time_out(decode(side)?))
}

/// Calls the game off at the current ply, and discards the undone moves. It is over, and has no result.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_abort(game: Option<&mut ChessGame>) -> c::Fallible {
    guard(|| required(game)?.0.abort())
}

/// Ends the game at the current ply with an arbiter's decision, such as a forfeit, and discards the undone moves.
/// `result` is a `CHESS_RESULT_` constant.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for `CHESS_RESULT_NONE`, or `CHESS_ERR_GAME_OVER` if the game has ended.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_adjudicate(game: Option<&mut ChessGame>, result: c::Outcome) -> c::Fallible {
    let no_result = || Error::new(ErrorKind::InvalidArgument, "an adjudication needs a result");
    guard(|| required(game)?.0.adjudicate(decode::<Option<Outcome>>(result)?.ok_or_else(no_result)?))
}

/// Whether `side` may yet mate with the other side's help. A no is certain, and a yes means that no proof was found.
/// It weighs the material and where each piece can ever go, and searches up to 100,000 positions. That takes
/// microseconds as a rule, and a fraction of a second at worst. Sanki's rules judge by material alone.
/// With no memory for the search it says yes, where `chess_game_time_out` and `chess_game_resign` would refuse.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_may_mate(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.may_mate(decode(side)?).into()))
}

/// Whether it is certain that neither side may mate, by `chess_position_may_mate`. It proves more than
/// `chess_game_status` does. In Sanki, whether the material is insufficient.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_is_dead(
    position: Option<&ChessPosition>,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.is_dead().into()))
}

/// Whether `side` could mate with the other side's help, judged by material alone.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_has_mating_material(
    position: Option<&ChessPosition>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(position, out, |position| Ok(position.0.has_mating_material(decode(side)?).into()))
}
