//! Puzzles from a user's own games.
//!
//! `chess_game_find_puzzle` searches one position in one call. A `ChessReview` searches a whole game in small steps.

use std::mem::MaybeUninit;

use super::fields::{self, read_line};
use super::review::ChessReview;
use super::verdict::CHESS_MAX_PROOF_LENGTH;
use crate::coach::{Puzzle, check_solution, puzzle_rating};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::bot::choose::Request;
use crate::ffi::bot::limits::ChessLimits;
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::endgames::tablebase::ChessTablebase;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{fill_sized, get, guard, put, required};

/// A position in which one line wins and nothing else does.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPuzzle {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// The moves to mate, or 0 if the solution wins material.
    pub mate_in: c::Number<u32>,
    /// The motifs of the solution, as `chess_line_motifs` gives them.
    pub motifs: c::MotifSet,
    /// Its difficulty, as `chess_game_puzzle_rating` gives it.
    pub rating: c::Number<u32>,
    /// How many moves `solution` has.
    pub solution_length: c::Length<u32>,
    /// The solver's moves and the replies. It ends with one of the solver's.
    pub solution: [ChessMove; CHESS_MAX_PROOF_LENGTH],
}

/// What comes of a solver's move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessAttempt {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// Whether the move is right.
    pub is_right: c::Bool,
    /// How many moves `rest` has. After a right move, 0 means that the puzzle is solved.
    pub rest_length: c::Length<u32>,
    /// What is left of the solution after a right move, the opponent's reply first.
    pub rest: [ChessMove; CHESS_MAX_PROOF_LENGTH],
}

fn convert(found: Option<Puzzle>) -> Result<ChessPuzzle> {
    let puzzle = found.ok_or_else(|| Error::new(ErrorKind::NotFound, "the position is no puzzle"))?;
    let (solution, solution_length) = fields::line(puzzle.solution());
    let (mate_in, motifs, rating) = (puzzle.mate_in, puzzle.motifs.0, puzzle.rating);
    Ok(ChessPuzzle { size: 0, mate_in, motifs, rating, solution_length, solution })
}

/// The puzzle in the game's current position. Most positions take two very short searches, and the rest two more for
/// each of the solver's moves, each within the optional `limits`. `strength` and `tablebase` are optional.
/// Fails with `CHESS_ERR_NOT_FOUND` if it is no puzzle, `CHESS_ERR_CANCELLED`, or as `chess_choose` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_find_puzzle(
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<c::Cancellable<*const ChessLimits>>,
    tablebase: c::Optional<Option<&ChessTablebase>>,
    out: *mut ChessPuzzle,
) -> c::Lookup {
    let (request, tablebase) = (Request::new(game, strength, limits), tablebase.map(|it| &it.0));
    let find = |game: &_, strength: &_, limits: &_| convert(Puzzle::find(game, strength, limits, tablebase)?);
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || request.run_cancellable(find)) })
}

/// Looks for a puzzle in the next position of a review's game, or searches as much of it as
/// `chess_review_set_step_nodes` allows, and gives how many positions are left. The one after the last move counts too.
/// It finds what `chess_game_find_puzzle` does, except that a combination gives only its first puzzle. It is
/// independent of `chess_review_step`.
/// Fails as `chess_review_step` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_step_puzzles(
    review: Option<&mut ChessReview>,
    remaining: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Fallible {
    guard(|| {
        let review = &mut required(review)?.0;
        put(remaining, || review.step_puzzles().map(|_| review.length() + 1 - review.puzzles().len()))
    })
}

/// The puzzle in the position after `ply` moves.
/// Fails with `CHESS_ERR_NOT_FOUND` if it is no puzzle, or `CHESS_ERR_NO_SUCH_PLY` if `chess_review_step_puzzles` has
/// not searched it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_puzzle(
    review: Option<&ChessReview>,
    ply: c::Number<usize>,
    out: *mut ChessPuzzle,
) -> c::Lookup {
    let missing = || Error::new(ErrorKind::NoSuchPly, format!("ply {ply} has not been searched for a puzzle"));
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || convert(*required(review)?.0.puzzles().get(ply).ok_or_else(missing)?)) })
}

/// The difficulty of any solution from the game's current position, by how rarely people find its moves. It is on the
/// scale of Lichess's puzzles, from 400 to 3000.
/// Fails as `chess_game_hint` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_puzzle_rating(
    game: Option<&ChessGame>,
    solution: *const ChessMove,
    count: c::Length,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    get(game, out, |game| puzzle_rating(&game.0, &unsafe { read_line(solution, count) }?))
}

/// Checks a solver's move against what is left of a solution in this position. Any mate that is as quick as the
/// solution's is right too, and gives its own line. Finding one takes up to two searches within the nodes and the time
/// of the optional `limits`. With none, that is enough to prove every mate in 3, and nearly every longer one.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` unless the solution has 1 to `CHESS_MAX_PROOF_LENGTH` moves, with
/// `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED` for any of the moves, with `CHESS_ERR_CANCELLED`, or as
/// `chess_choose` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_position_check_solution(
    position: Option<&ChessPosition>,
    solution: *const ChessMove,
    count: c::Length,
    r#move: ChessMove,
    limits: c::Optional<c::Cancellable<*const ChessLimits>>,
    out: *mut ChessAttempt,
) -> c::Fallible {
    let check = || {
        // SAFETY: the header's requirements.
        let (solution, limits) = unsafe { (read_line(solution, count)?, ChessLimits::read_cancellable(limits)?) };
        let left = check_solution(&required(position)?.0, &solution, r#move.decode()?, &limits)?;
        let (rest, rest_length) = fields::line(left.as_deref().unwrap_or_default());
        Ok(ChessAttempt { size: 0, is_right: left.is_some().into(), rest_length, rest })
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, check) })
}
