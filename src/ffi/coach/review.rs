//! Verdicts on moves and games.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::coach::{MoveClass, Review, Verdict, review_move};
use crate::error::{Error, ErrorKind};
use crate::ffi::bot::choose::Request;
use crate::ffi::bot::limits::ChessLimits;
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::game::ChessGame;
use crate::ffi::records::pgn::ChessPgn;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::status::ChessStatus;
use crate::ffi::support::{Coded, decode, fill_sized, get, guard, handle, put, required};

/// No move scores more.
pub const CHESS_CLASS_BEST: i32 = 0;
/// It loses less than 50 thousandths of a point.
pub const CHESS_CLASS_GOOD: i32 = 1;
/// It loses 50 or more.
pub const CHESS_CLASS_INACCURACY: i32 = 2;
/// It loses 100 or more.
pub const CHESS_CLASS_MISTAKE: i32 = 3;
/// It loses 200 or more.
pub const CHESS_CLASS_BLUNDER: i32 = 4;

impl Coded for MoveClass {
    const NOUN: &str = "a class of move";
    const CODES: &[(Self, i32)] = &[
        (Self::Best, CHESS_CLASS_BEST),
        (Self::Good, CHESS_CLASS_GOOD),
        (Self::Inaccuracy, CHESS_CLASS_INACCURACY),
        (Self::Mistake, CHESS_CLASS_MISTAKE),
        (Self::Blunder, CHESS_CLASS_BLUNDER),
    ];
}

/// A played move against the best one. Scores are from the side that played it, and as in `ChessChoice`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessVerdict {
    /// The sizeof of this struct, set by the caller.
    pub size: u32,
    /// A `CHESS_CLASS_` constant.
    pub move_class: i32,
    /// The move that was played.
    pub played: ChessMove,
    /// Its score.
    pub played_score_cp: i32,
    /// Its moves to mate.
    pub played_mate_in: i32,
    /// The best answer to it, or all zeros if the search gives none.
    pub reply: ChessMove,
    /// The best move, which is the played one if none scores more.
    pub best: ChessMove,
    /// Its score.
    pub best_score_cp: i32,
    /// Its moves to mate.
    pub best_mate_in: i32,
    /// The difference of the scores.
    pub loss_cp: u32,
    /// The difference of the expected results in thousandths, where a score of s expects 1 / (1 + 2^(-s / 190)).
    pub loss_permille: u32,
}

impl From<&Verdict> for ChessVerdict {
    fn from(&Verdict { played, best, loss_cp, loss_permille, class }: &Verdict) -> Self {
        Self {
            size: 0,
            move_class: class.code(),
            played: played.mv.into(),
            played_score_cp: played.score_cp,
            played_mate_in: played.mate_in,
            reply: played.pv().get(1).copied().unwrap_or(crate::Move::NONE).into(),
            best: best.mv.into(),
            best_score_cp: best.score_cp,
            best_mate_in: best.mate_in,
            loss_cp,
            loss_permille,
        }
    }
}

/// A game under review. The host steps it once for each move, and so shows progress and stops at will.
pub struct ChessReview(Review);

/// The name of a `CHESS_CLASS_` constant, such as "blunder", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_class_name(move_class: i32) -> *const c_char {
    decode::<MoveClass>(move_class).map_or(c"unknown", MoveClass::c_name).as_ptr()
}

/// Judges a move in the game's current position by up to two searches, each within the optional `limits`. `strength` is
/// optional.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED` for the move, and otherwise as `chess_choose`
/// does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_move(
    game: *const ChessGame,
    r#move: ChessMove,
    strength: *const ChessStrength,
    limits: *const ChessLimits,
    out: *mut ChessVerdict,
) -> ChessStatus {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    guard(|| unsafe {
        let judge = || request.run(|game, strength, limits, _| review_move(game, r#move.decode()?, strength, limits));
        fill_sized(out, || Ok((&judge()?).into()))
    })
}

/// Prepares to review the moves that lead to the game's current position. `strength` and `limits` are optional, and
/// hold for each search.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_new(
    game: *const ChessGame,
    strength: *const ChessStrength,
    limits: *const ChessLimits,
    out: Option<&mut MaybeUninit<*mut ChessReview>>,
) -> ChessStatus {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    let new = || unsafe { request.run(|game, strength, limits, _| Review::new(game, strength, limits)) };
    guard(|| put(out, || Ok(handle(ChessReview(new()?)))))
}

/// Releases a review.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_free(review: Option<Box<ChessReview>>) {
    drop(review);
}

/// Reviews the next move, and gives how many are left after it. Once none is left it does nothing.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_UNSUPPORTED` for a limit on time where there is no clock.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_step(
    review: Option<&mut ChessReview>,
    remaining: Option<&mut MaybeUninit<usize>>,
) -> ChessStatus {
    guard(|| {
        let review = &mut required(review)?.0;
        put(remaining, || review.step().map(|_| review.length() - review.verdicts().len()))
    })
}

/// The verdict on a move, from ply 0 for the first.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if that move has not been reviewed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_verdict(
    review: Option<&ChessReview>,
    ply: usize,
    out: *mut ChessVerdict,
) -> ChessStatus {
    let missing = || Error::new(ErrorKind::NoSuchPly, format!("ply {ply} has not been reviewed"));
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || Ok(required(review)?.0.verdicts().get(ply).ok_or_else(missing)?.into())) })
}

/// The mean accuracy of a side's reviewed moves in thousandths. A move's accuracy is 2^(-loss_permille / 150).
/// Fails with `CHESS_ERR_NOT_FOUND` if none of that side's moves has been reviewed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_accuracy(
    review: Option<&ChessReview>,
    side: i32,
    out: Option<&mut MaybeUninit<u32>>,
) -> ChessStatus {
    let missing = || Error::new(ErrorKind::NotFound, "no move of that side has been reviewed");
    get(review, out, |review| review.0.accuracy(decode(side)?).ok_or_else(missing))
}

/// Adds the verdicts so far to a record of the same game: an `[%eval]` on each move, a NAG, a comment and the better
/// line on each bad one, and the tags `WhiteAccuracy` and `BlackAccuracy`. Its own comments and variations stay, and a
/// repeat adds nothing twice.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the record is of another game, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_review_annotate(review: Option<&ChessReview>, pgn: Option<&mut ChessPgn>) -> ChessStatus {
    guard(|| required(review)?.0.annotate(&mut required(pgn)?.0))
}
