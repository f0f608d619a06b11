//! Scores and lines: what a search has found.

use crate::board::Move;
use crate::bot::Choice;
use crate::error::Result;
use crate::eval::MAX_EVALUATION;
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{fill_sized, guard};
use crate::search::MAX_LINE_LENGTH;
use crate::search::score::{MATE_SCORE, TABLEBASE_WIN_SCORE};

/// The score of a mate on the board. A mate to come scores this less its distance in plies.
pub const CHESS_MATE_SCORE: c::Centipawns = 32000;
/// The score of a position that a tablebase gives as won. A line that leads to one scores this less its plies.
pub const CHESS_TABLEBASE_WIN_SCORE: c::Centipawns = 31000;
/// The largest score that is neither a mate nor a tablebase win.
pub const CHESS_MAX_EVALUATION: c::Centipawns = 30000;
/// The most moves in a principal variation.
pub const CHESS_MAX_LINE_LENGTH: c::Number<usize> = 64;
const _: () = assert!(
    CHESS_MATE_SCORE == MATE_SCORE
        && CHESS_TABLEBASE_WIN_SCORE == TABLEBASE_WIN_SCORE
        && CHESS_MAX_EVALUATION == MAX_EVALUATION
        && CHESS_MAX_LINE_LENGTH == MAX_LINE_LENGTH
);

/// A move, its score from the mover's side, and the line that is expected after it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessChoice {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// The move. It is all zeros in the assessment of a finished game.
    pub r#move: ChessMove,
    /// The score in centipawns.
    pub score_cp: c::Centipawns,
    /// The moves to mate: negative when the mover is mated, and 0 if no mate is seen.
    pub mate_in: c::Number<i32>,
    /// The last depth that was searched to the end, in plies.
    pub depth: c::Number<u32>,
    /// The length of the longest line that was searched, in plies (UCI's `seldepth`).
    pub selective_depth: c::Number<u32>,
    /// The positions that the whole search has visited.
    pub nodes: c::Number<u64>,
    /// Its place among the lines that were asked for, from 0 for the best.
    pub rank: c::Number<u32>,
    /// How much of the transposition table this search has filled, in thousandths.
    pub hash_permille: c::Number<u32>,
    /// The mover's chance to win against a copy of the engine, in thousandths.
    pub win_permille: c::Number<u32>,
    /// The chance of a draw, in thousandths.
    pub draw_permille: c::Number<u32>,
    /// The chance of a loss, in thousandths. The three add up to 1,000.
    pub loss_permille: c::Number<u32>,
    /// How many moves `pv` has.
    pub pv_length: c::Length<u32>,
    /// The principal variation: legal moves, of which the first is `move`.
    pub pv: [ChessMove; CHESS_MAX_LINE_LENGTH],
    /// The successful probes of the tablebase in the whole search.
    pub tablebase_hits: c::Number<u64>,
}

impl From<&Choice> for ChessChoice {
    #[inline(never)]
    fn from(choice: &Choice) -> Self {
        let &Choice { mv, score_cp, mate_in, depth, selective_depth, nodes, rank, hash_permille, chances, .. } = choice;
        Self {
            size: size_of::<Self>() as u32,
            r#move: mv.into(),
            score_cp,
            mate_in,
            depth,
            selective_depth,
            nodes,
            rank,
            hash_permille,
            win_permille: chances.win,
            draw_permille: chances.draw,
            loss_permille: chances.loss,
            pv_length: choice.pv().len() as u32,
            pv: std::array::from_fn(|ply| choice.pv().get(ply).copied().unwrap_or(Move::NONE).into()),
            tablebase_hits: choice.tablebase_hits,
        }
    }
}

/// The whole of an export that gives a choice.
///
/// # Safety
/// `out` is NULL or as large as its `size` says.
pub(in crate::ffi) unsafe fn give_choice(out: *mut ChessChoice, find: impl FnOnce() -> Result<Choice>) -> ChessStatus {
    // SAFETY: the caller's promise.
    guard(|| unsafe { fill_sized(out, || Ok((&find()?).into())) })
}
