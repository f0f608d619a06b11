//! A report on a player.

use std::mem::MaybeUninit;

use super::messages::ChessMessages;
use crate::coach::{Report, ReportExercise};
use crate::ffi::c;
use crate::ffi::records::pgn::ChessPgn;
use crate::ffi::support::{decode, get, guard, handle, put, required, write_list};

/// What a player's reviewed games have in common, beside what is usual at the player's rating, and what to train next.
/// It makes no search.
pub struct ChessReport(Report);

/// A position from the player's games that a report gives to train with. The struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessReportExercise {
    /// Which of the things to train it is for, from 0.
    pub lesson: c::Number<u32>,
    /// The number that its game was added with.
    pub game: c::Number<u32>,
    /// The ply of the player's mistake, which is one of the exercises of that game's review.
    pub ply: c::Number<u32>,
}

/// A report with no games, on a player with a rating on Lichess's scale.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` unless that is from `CHESS_MIN_RATING` to `CHESS_MAX_RATING`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_report_new(
    rating: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessReport>>,
) -> c::Fallible {
    guard(|| put(out, || Ok(handle(ChessReport(Report::new(rating)?)))))
}

/// Releases a report.
#[unsafe(no_mangle)]
pub extern "C" fn chess_report_free(report: Option<Box<ChessReport>>) {
    drop(report);
}

/// Adds a game in which the player had `side`, from a record that `chess_review_annotate` has annotated. The report calls
/// the game by `number`. A game that is added again changes nothing, and nor does one in which the player made no move.
/// Fails with `CHESS_ERR_NOT_REVIEWED` unless every move has its verdict, `CHESS_ERR_UNSUPPORTED` unless it is standard
/// chess from the usual start, or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_report_add_pgn(
    report: Option<&mut ChessReport>,
    pgn: Option<&ChessPgn>,
    side: c::Side,
    number: c::Number<u32>,
) -> c::Fallible {
    guard(|| required(report)?.0.add_record(&required(pgn)?.0, decode(side)?, number))
}

/// The whole report, with a message for each line. Each section begins with a `report-heading`, and the last says what
/// to train.
#[unsafe(no_mangle)]
pub extern "C" fn chess_report_messages(
    report: Option<&ChessReport>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Infallible {
    get(report, out, |report| ChessMessages::handle(report.0.messages(), None))
}

/// Copies the positions to train with, one for each message `report-position`, in the same order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_report_exercises(
    report: Option<&ChessReport>,
    exercises: *mut ChessReportExercise,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Infallible {
    guard(|| {
        let found = required(report)?.0.exercises();
        let items = found.iter().map(|&ReportExercise { lesson, game, ply }| ChessReportExercise {
            lesson: lesson as u32,
            game,
            ply: ply as u32,
        });
        // SAFETY: the header requires `capacity` items at `exercises`.
        unsafe { write_list(items, exercises, capacity, count) }
    })
}
