//! The review of a whole game, and its story.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::catalogues::ChessCatalogue;
use super::fields;
use super::messages::ChessMessages;
use super::verdict::ChessVerdict;
use crate::coach::{Catalogue, Oversight, Review, Verdict};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::bot::choose::Request;
use crate::ffi::bot::limits::ChessLimits;
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::endgames::tablebase::ChessTablebase;
use crate::ffi::game::ChessGame;
use crate::ffi::records::pgn::ChessPgn;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{Coded, decode, fill_sized, get, guard, handle, put, required, write_list, write_text};

/// A game under review. The host steps it until no move is left, and so can show progress or stop at any time. Its
/// searches share one transposition table.
pub struct ChessReview(pub(super) Review);

/// How often a side overlooked one motif.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessOversight {
    /// A `CHESS_MOTIF_` constant.
    pub motif: c::Motif,
    /// The times that the side could have used it.
    pub missed: c::Number<u32>,
    /// The times that the side let its opponent use it.
    pub allowed: c::Number<u32>,
}

/// Prepares to review the moves that lead to the game's current position. `strength` and `limits` are optional, and
/// work as in `chess_review_move`.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_new(
    game: *const ChessGame,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    out: Option<&mut MaybeUninit<*mut ChessReview>>,
) -> c::Fallible {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    let new = || unsafe { request.run(|game, strength, limits, _| Review::new(game, strength, limits)) };
    guard(|| put(out, || Ok(handle(ChessReview(new()?)))))
}

/// Prepares to review a record's main line, and begins with the verdicts that `chess_review_annotate` has left in it,
/// as far as they go. So a finished review is read back with no search, and one that was broken off goes on. To review
/// the game anew, call `chess_pgn_remove_review` first. A null move gets a verdict with no move and no loss, and counts
/// in no figure. `strength` and `limits` are optional, and work as in `chess_review_move`.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_from_pgn(
    pgn: Option<&ChessPgn>,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    out: Option<&mut MaybeUninit<*mut ChessReview>>,
) -> c::Fallible {
    get(pgn, out, |pgn| {
        // SAFETY: the header's requirements.
        let (strength, limits) = unsafe { (ChessStrength::read(strength)?, ChessLimits::read(limits)?) };
        Ok(handle(ChessReview(Review::from_record(&pgn.0, &strength, &limits)?)))
    })
}

/// Prepares to review one move in the game's current position, as ply 0, with the mover as the learner. So a single
/// verdict can have messages, a learner's rating and steps. `strength` and `limits` are optional, and work as in
/// `chess_review_move`.
/// Fails as `chess_game_play` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_from_move(
    game: *const ChessGame,
    r#move: ChessMove,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<*const ChessLimits>,
    out: Option<&mut MaybeUninit<*mut ChessReview>>,
) -> c::Fallible {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    let new = || unsafe {
        request.run(|game, strength, limits, _| Review::from_move(game, r#move.decode()?, strength, limits))
    };
    guard(|| put(out, || Ok(handle(ChessReview(new()?)))))
}

/// Releases a review.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_free(review: Option<Box<ChessReview>>) {
    drop(review);
}

/// Names the player to speak to. That side is "you", and the other is called by its colour, as both are by default.
/// The `rating` decides which reasons are given and which moves are praised, for the moves that have no verdict yet.
/// It is on Lichess's scale, and 0 is 1500.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_set_learner(
    review: Option<&mut ChessReview>,
    side: c::Side,
    rating: c::Number<u32>,
) -> c::Infallible {
    guard(|| {
        required(review)?.0.set_learner(fields::learner(decode(side)?, rating));
        Ok(())
    })
}

/// Gives the words for `chess_review_story` and `chess_review_annotate`. The optional `catalogue` is copied, and NULL
/// is English.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_set_catalogue(
    review: Option<&mut ChessReview>,
    catalogue: c::Optional<Option<&ChessCatalogue>>,
) -> c::Infallible {
    guard(|| required(review).map(|review| review.0.set_catalogue(catalogue.map_or(&Catalogue::default(), |it| &it.0))))
}

/// Gives the later steps the optional `tablebase` for the endings that it covers. NULL takes the tables away. A move
/// that is partly reviewed starts again.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_set_tablebase(
    review: Option<&mut ChessReview>,
    tablebase: c::Optional<Option<&ChessTablebase>>,
) -> c::Infallible {
    guard(|| required(review).map(|review| review.0.set_tablebase(tablebase.map(|it| &it.0))))
}

/// Makes each later step, for verdicts or for puzzles, return after about `nodes` nodes, even in the middle of a move,
/// so that a review fits in a frame loop. 0, the default, is no limit. The results are the same for any budget, unless
/// the searches are limited by time. A step may pass its budget by 400 nodes. Depth 1 of a search is never split
/// either, which matters only for a budget of a few hundred nodes or in a wild position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_set_step_nodes(
    review: Option<&mut ChessReview>,
    nodes: c::Number<u64>,
) -> c::Infallible {
    guard(|| required(review).map(|review| review.0.set_step_nodes(nodes)))
}

/// Reviews the next move, or as much of it as `chess_review_set_step_nodes` allows, and gives how many moves still have
/// no verdict. Once none is left it does nothing.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_UNSUPPORTED` for a limit on time where there is no clock.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_step(
    review: Option<&mut ChessReview>,
    remaining: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Fallible {
    guard(|| {
        let review = &mut required(review)?.0;
        put(remaining, || review.step().map(|_| review.length() - review.verdicts().len()))
    })
}

/// The verdict on a move, from ply 0 for the first. Its `text` says "you" only to a learner who has been named.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if that move has not been reviewed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_verdict(
    review: Option<&ChessReview>,
    ply: c::Number<usize>,
    out: *mut ChessVerdict,
) -> c::Fallible {
    let convert = || {
        let review = &required(review)?.0;
        let verdict = verdict_at(review, ply)?;
        let reason = verdict.reason.as_ref().map_or(&[][..], |reason| &reason.messages);
        let text = fields::text(&Catalogue::default().text(reason, review.learner_side()));
        Ok(ChessVerdict { text, ..verdict.into() })
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, convert) })
}

fn verdict_at(review: &Review, ply: usize) -> Result<&Verdict> {
    review
        .verdicts()
        .get(ply)
        .ok_or_else(|| Error::new(ErrorKind::NoSuchPly, format!("ply {ply} has not been reviewed")))
}

/// The whole comment on a move: its class if it is bad, the reason, and the better move with its purpose; or the
/// praise. Most good moves have no message.
/// Fails as `chess_review_verdict` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_verdict_messages(
    review: Option<&ChessReview>,
    ply: c::Number<usize>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Fallible {
    get(review, out, |ChessReview(review)| {
        ChessMessages::handle(verdict_at(review, ply)?.messages(), review.learner_side())
    })
}

/// A side's accuracy in thousandths: the mean of 2^(-loss_permille / 150) over its reviewed moves, in which those that
/// decided the game count the most.
/// Fails with `CHESS_ERR_NOT_FOUND` if none of that side's moves has been reviewed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_accuracy(
    review: Option<&ChessReview>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Fallible {
    get(review, out, |review| review.0.accuracy(decode(side)?).ok_or_else(no_move))
}

fn no_move() -> Error {
    Error::new(ErrorKind::NotFound, "too few moves have been reviewed")
}

/// A side's accuracy in one `CHESS_PHASE_`, in thousandths.
/// Fails with `CHESS_ERR_NOT_FOUND` if fewer than three of its moves there have been reviewed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_phase_accuracy(
    review: Option<&ChessReview>,
    side: c::Side,
    phase: c::Phase,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Lookup {
    get(review, out, |review| review.0.phase_accuracy(decode(side)?, decode(phase)?).ok_or_else(no_move))
}

/// The rating that a side played like in this game. The more accurate side is never rated lower, and nor is the winner.
/// Fails with `CHESS_ERR_NOT_FOUND` unless ten moves of each side have been reviewed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_rating(
    review: Option<&ChessReview>,
    side: c::Side,
    out: Option<&mut MaybeUninit<c::Number<u32>>>,
) -> c::Lookup {
    get(review, out, |review| Ok(review.0.rating(decode(side)?).ok_or_else(no_move)?.rating))
}

/// The plies of the blunders, and of the mistakes that changed who was on top, in order. A side is on top from 150
/// centipawns on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_turning_points(
    review: Option<&ChessReview>,
    plies: *mut c::Number<u32>,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let review = &required(review)?.0;
        // SAFETY: the header's requirements.
        unsafe { write_plies(|| review.turning_points(), plies, capacity, count) }
    })
}

/// They are counted first, so that a long game needs no list of its own.
///
/// # Safety
/// As for [`write_list`].
pub(super) unsafe fn write_plies<I: Iterator<Item = usize>>(
    found: impl Fn() -> I,
    plies: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Result<()> {
    let mut rest = found();
    // SAFETY: the caller's promise.
    unsafe { write_list((0..found().count()).map(|_| rest.next().unwrap_or(0) as u32), plies, capacity, count) }
}

/// The motifs in the reasons for a side's bad moves, the most frequent first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_oversights(
    review: Option<&ChessReview>,
    side: c::Side,
    oversights: *mut ChessOversight,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    let convert = |Oversight { motif, missed, allowed }| ChessOversight { motif: motif.code(), missed, allowed };
    guard(|| {
        let found = required(review)?.0.oversights(decode(side)?);
        // SAFETY: the header's requirements.
        unsafe { write_list(found.into_iter().map(convert), oversights, capacity, count) }
    })
}

/// The story of the reviewed moves in a few sentences: the opening, where the game turned, its result, how
/// each side played, and its lesson.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_story(
    review: Option<&ChessReview>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { write_text(&required(review)?.0.story(), buffer, capacity, length) })
}

/// The messages of that story.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_story_messages(
    review: Option<&ChessReview>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Infallible {
    get(review, out, |ChessReview(review)| ChessMessages::handle(review.story_messages(), review.learner_side()))
}

/// Writes the verdicts so far into a record of the same game, in place of any earlier review. Each move gets an
/// `[%eval]`; a bad one a NAG, the reason, arrows and the lines that show it; and a very good one a NAG. The story
/// comes before the first move, and the tags are `WhiteAccuracy` and `BlackAccuracy`. All of it is marked as ours, for
/// `chess_review_from_pgn` and `chess_pgn_remove_review`. The record's own notes, evaluations, tags and variations
/// stay. Its praise of a bad move goes from the NAGs into the comment, and comes back when the review is removed.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the record is of another game, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`, or as `chess_pgn_convert_to_utf8` does if the record's encoding lacks a letter of the words.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_annotate(review: Option<&ChessReview>, pgn: Option<&mut ChessPgn>) -> c::Fallible {
    guard(|| required(review)?.0.annotate(&mut required(pgn)?.0))
}
