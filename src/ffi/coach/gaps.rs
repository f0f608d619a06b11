//! What a repertoire does not cover.

use std::mem::MaybeUninit;

use crate::board::Move;
use crate::coach::Gap;
use crate::ffi::bot::choice::CHESS_MAX_LINE_LENGTH;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::records::repertoire::ChessRepertoire;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{guard, required, write_list};

/// A position that the player of a repertoire may well meet, and has no move for. The struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessGap {
    /// The chance, in millionths, that the opponent plays its moves of the line if the player does.
    pub ppm: c::Number<u32>,
    /// How many moves `line` has.
    pub line_length: c::Length<u32>,
    /// The likeliest way to the position. The last move is the opponent's reply that has no answer.
    pub line: [ChessMove; CHESS_MAX_LINE_LENGTH],
}

/// Copies at most `most` of a repertoire's gaps from the game's current position on, the likeliest first, against people
/// rated `rating`. The chances are those of `chess_predict_moves`. A reply that transposes to a position with a prepared
/// move is no gap, and each position is given once. A capacity of `most` suffices.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or `CHESS_ERR_LIMIT_EXCEEDED` if the game is too long to go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_repertoire_gaps(
    repertoire: Option<&ChessRepertoire>,
    game: Option<&ChessGame>,
    rating: c::Number<u32>,
    most: c::Number<u32>,
    gaps: *mut ChessGap,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let found = required(repertoire)?.0.gaps(&required(game)?.0, rating, most as usize)?;
        let items = found.iter().map(|Gap { line, ppm }| ChessGap {
            ppm: *ppm,
            line_length: line.len() as u32,
            line: std::array::from_fn(|ply| line.get(ply).copied().unwrap_or(Move::NONE).into()),
        });
        // SAFETY: the header requires `capacity` items at `gaps`.
        unsafe { write_list(items, gaps, capacity, count) }
    })
}
