//! The opening moves that a player has prepared.

use std::mem::MaybeUninit;

use super::pgn::ChessPgn;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, decode, get, guard, handle, put, required, write_list};
use crate::records::{Departure, Repertoire};

/// The opening moves that a player has prepared for one side, with the replies that they expect. It is kept by position,
/// so a line that is reached by another order of moves is the same line.
pub struct ChessRepertoire(pub(in crate::ffi) Repertoire);

/// The move with which a game left a repertoire for good. The struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessDeparture {
    /// The move's ply in the game, from 0.
    pub ply: c::Number<u32>,
    /// Who played it.
    pub side: c::Side,
    /// The move.
    pub r#move: ChessMove,
    /// Whether the repertoire has no move there, so that nobody deviated from it.
    pub is_past_end: c::Bool,
}

/// An empty repertoire for the player of `side`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_repertoire_new(
    side: c::Side,
    out: Option<&mut MaybeUninit<*mut ChessRepertoire>>,
) -> c::Infallible {
    guard(|| put(out, || Ok(handle(ChessRepertoire(Repertoire::new(decode(side)?))))))
}

/// Releases a repertoire.
#[unsafe(no_mangle)]
pub extern "C" fn chess_repertoire_free(repertoire: Option<Box<ChessRepertoire>>) {
    drop(repertoire);
}

/// Adds a record's main line and variations. A line stops before a null move, and before a move of the player's that is
/// marked `?` or `??`. The lines that a review has added are left out.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_repertoire_add_pgn(
    repertoire: Option<&mut ChessRepertoire>,
    pgn: Option<&ChessPgn>,
) -> c::Fallible {
    guard(|| required(repertoire)?.0.add_record(&required(pgn)?.0))
}

/// Copies the moves that it has in a position, for whichever side is to move, in the order in which they were added.
/// `CHESS_MAX_MOVES` suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_repertoire_moves(
    repertoire: Option<&ChessRepertoire>,
    position: Option<&ChessPosition>,
    moves: *mut ChessMove,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let found = required(repertoire)?.0.moves(&required(position)?.0);
        // SAFETY: the header requires `capacity` items at `moves`.
        unsafe { write_list(found.iter().map(|&mv| mv.into()), moves, capacity, count) }
    })
}

/// The move after the last of a game's positions that the repertoire has, or the first move if it has none of them.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game's current position is in the repertoire, or no move has been played.
#[unsafe(no_mangle)]
pub extern "C" fn chess_repertoire_departure(
    repertoire: Option<&ChessRepertoire>,
    game: Option<&ChessGame>,
    out: Option<&mut MaybeUninit<ChessDeparture>>,
) -> c::Lookup {
    get(repertoire, out, |repertoire| {
        let inside = || Error::new(ErrorKind::NotFound, "the game has not left the repertoire");
        let Departure { ply, side, mv, is_past_end } = repertoire.0.departure(&required(game)?.0).ok_or_else(inside)?;
        Ok(ChessDeparture { ply: ply as u32, side: side.code(), r#move: mv.into(), is_past_end: is_past_end.into() })
    })
}
