//! Offers and claims of a draw.

use std::mem::MaybeUninit;

use super::ChessGame;
use super::history::write_moves;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{decode, get, guard, put, required};

/// Offers a draw for `side`, on either side's turn. The offer stands until the other side answers it or moves, or a
/// move is undone or redone. If the other side's offer stands, the game is drawn by agreement. A repeat changes nothing.
/// Fails as `chess_game_agree_draw` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_offer_draw(game: Option<&mut ChessGame>, side: c::Side) -> c::Fallible {
    guard(|| required(game)?.0.offer_draw(decode(side)?))
}

/// Whether an offer of a draw that `side` made still stands.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_offering_draw(
    game: Option<&ChessGame>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Infallible {
    get(game, out, |game| Ok((game.0.draw_offer() == Some(decode(side)?)).into()))
}

/// `side` accepts the other side's offer, and the game ends as by `chess_game_agree_draw`.
/// Fails as `chess_game_agree_draw` does, or with `CHESS_ERR_INVALID_CLAIM` if no such offer stands.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_accept_draw(game: Option<&mut ChessGame>, side: c::Side) -> c::Fallible {
    guard(|| required(game)?.0.accept_draw(decode(side)?))
}

/// `side` turns down the other side's offer.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, or `CHESS_ERR_INVALID_CLAIM` if no such offer stands.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_decline_draw(game: Option<&mut ChessGame>, side: c::Side) -> c::Fallible {
    guard(|| required(game)?.0.decline_draw(decode(side)?))
}

/// Ends the game at the current ply as a draw by agreement, with or without an offer, and discards the undone moves.
/// Fails with `CHESS_ERR_GAME_OVER` if it has ended, or in a strict game of chess with `CHESS_ERR_INVALID_CLAIM` until
/// each side has moved (FIDE 5.2.3).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_agree_draw(game: Option<&mut ChessGame>) -> c::Fallible {
    guard(|| required(game)?.0.agree_draw())
}

/// Ends the game at the current ply as a draw by threefold repetition or the fifty-move rule, and discards the undone
/// moves.
/// Fails with `CHESS_ERR_GAME_OVER` if it has ended, or with `CHESS_ERR_INVALID_CLAIM` if no draw can be claimed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_claim_draw(game: Option<&mut ChessGame>) -> c::Fallible {
    guard(|| required(game)?.0.claim_draw())
}

/// Claims a draw for the position that `move` would bring about. A correct claim plays the move and ends the game. A
/// wrong one plays nothing, and FIDE's rules then have the host play the move. In a strict game of chess it also stands
/// as the mover's offer of a draw (FIDE 9.1.2.3), although the call fails.
/// Fails as `chess_game_play` does, or with `CHESS_ERR_INVALID_CLAIM` if no draw could be claimed after the move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_claim_draw_with_move(game: Option<&mut ChessGame>, r#move: ChessMove) -> c::Fallible {
    guard(|| required(game)?.0.claim_draw_with_move(r#move.decode()?))
}

/// As `chess_game_claim_draw_with_move` for a move that took `spent_ms` since the turn began, and says whether it was in
/// time. A late claim is not judged: the game ends as by `chess_game_time_out`.
/// Fails as `chess_game_claim_draw_with_move` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_claim_draw_timed(
    game: Option<&mut ChessGame>,
    r#move: ChessMove,
    spent_ms: c::Milliseconds,
    out: Option<&mut MaybeUninit<c::Bool>>,
) -> c::Fallible {
    guard(|| put(out, || Ok(required(game)?.0.claim_draw_timed(r#move.decode()?, spent_ms)?.into())))
}

/// Copies the moves that `chess_game_claim_draw_with_move` would accept; `CHESS_MAX_MOVES` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_claiming_moves(
    game: Option<&ChessGame>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header requires `capacity` moves at `moves`.
    guard(|| unsafe { write_moves(&required(game)?.0.claiming_moves(), moves, capacity, count) })
}
