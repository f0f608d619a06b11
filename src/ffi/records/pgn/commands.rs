//! Notes as data: text, arrows, evaluations and times.
//!
//! Programs keep these in a node's comment, as commands such as `[%clk 0:05:00]`. Setting one replaces the earlier one,
//! and leaves the rest of the comment as it is.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::time::Duration;

use super::nodes::find;
use super::{ChessPgn, node_id};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{
    Coded, decode, fill_sized, guard, guard_with, put, read_bytes, read_slice, read_text, required, square,
    write_bytes, write_list,
};
use crate::memory::{collected, reserved};
use crate::records::pgn::{Arrow, Color, Evaluation, MAX_COMMENT_LENGTH};

/// An arrow on the board, or a circle if its two squares are the same.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessArrow {
    /// The square of its tail.
    pub from: c::Square,
    /// The square of its head.
    pub to: c::Square,
    /// A `CHESS_COLOR_` constant.
    pub color: c::ArrowColor,
}

/// The colour that most programs use unless told otherwise.
pub const CHESS_COLOR_GREEN: c::ArrowColor = 0;
/// Red.
pub const CHESS_COLOR_RED: c::ArrowColor = 1;
/// Yellow.
pub const CHESS_COLOR_YELLOW: c::ArrowColor = 2;
/// Blue.
pub const CHESS_COLOR_BLUE: c::ArrowColor = 3;

impl Coded for Color {
    const NOUN: &str = "a colour";
    const CODES: &[(Self, i32)] = &[
        (Self::Green, CHESS_COLOR_GREEN),
        (Self::Red, CHESS_COLOR_RED),
        (Self::Yellow, CHESS_COLOR_YELLOW),
        (Self::Blue, CHESS_COLOR_BLUE),
    ];
}

impl From<Arrow> for ChessArrow {
    fn from(arrow: Arrow) -> Self {
        Self { from: arrow.from.index() as i32, to: arrow.to.index() as i32, color: arrow.color.code() }
    }
}

/// The score of a node's position, from White's side.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessPgnEvaluation {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// In centipawns. It is 0 with a mate.
    pub score_cp: c::Centipawns,
    /// The moves to mate, negative if Black mates, or 0 for no mate.
    pub mate_in: c::Number<i32>,
    /// The depth of the search, or 0 if it is not known.
    pub depth: c::Number<u32>,
}

fn present<T>(note: Option<T>) -> Result<T> {
    note.ok_or_else(|| Error::new(ErrorKind::NotFound, "the comment has no such command"))
}

fn milliseconds(time: Option<Duration>) -> Result<u64> {
    Ok(present(time)?.as_millis().try_into().unwrap_or(u64::MAX))
}

/// Copies what a node's comment says to a person: all of it but its commands.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_comment_text(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    buffer: *mut c::RawText,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header requires `capacity` bytes at `buffer`.
    guard(|| unsafe { write_bytes(&find(pgn, node)?.try_text()?, buffer, capacity, length) })
}

/// Replaces that by any NUL-terminated text, and keeps the commands. Text that looks like a command stays text.
/// Fails as `chess_pgn_set_comment` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_comment_text(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    text: *const c::RawText,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || required(pgn)?.0.set_text(node_id(node), unsafe { read_bytes(text, MAX_COMMENT_LENGTH) }?))
}

/// Copies the arrows of `[%cal]` and the circles of `[%csl]` in a node's comment, and those that chess.com writes. One
/// of a colour that has no `CHESS_COLOR_` is left out.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_arrows(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    arrows: *mut ChessArrow,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let found = collected(find(pgn, node)?.arrows())?;
        // SAFETY: the header requires `capacity` items at `arrows`.
        unsafe { write_list(found.into_iter().map(ChessArrow::from), arrows, capacity, count) }
    })
}

/// Replaces the arrows and circles that `chess_pgn_arrows` gives by `count` others, and keeps those that it leaves out.
/// One that is given twice is kept once, and the circles come first.
/// Fails as `chess_pgn_set_comment` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_set_arrows(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    arrows: *const ChessArrow,
    count: c::Length,
) -> c::Fallible {
    guard(|| {
        // SAFETY: the header requires `count` items at `arrows`.
        let given = unsafe { read_slice(arrows, count) }?;
        let mut arrows = reserved(given.len())?;
        for arrow in given {
            arrows.push(Arrow { from: square(arrow.from)?, to: square(arrow.to)?, color: decode(arrow.color)? });
        }
        required(pgn)?.0.set_arrows(node_id(node), &arrows)
    })
}

/// The `[%eval]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no evaluation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_evaluation(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: *mut ChessPgnEvaluation,
) -> c::Lookup {
    let describe = |Evaluation { score_cp, mate_in, depth }| ChessPgnEvaluation { size: 0, score_cp, mate_in, depth };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || present(find(pgn, node)?.evaluation()).map(describe)) })
}

/// Writes an `[%eval]` into a node's comment. The numbers are those of a `ChessPgnEvaluation`, from White's side.
/// Fails as `chess_pgn_set_comment` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_evaluation(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    score_cp: c::Centipawns,
    mate_in: c::Number<i32>,
    depth: c::Number<u32>,
) -> c::Fallible {
    guard(|| required(pgn)?.0.set_evaluation(node_id(node), Evaluation { score_cp, mate_in, depth }))
}

/// The milliseconds that the mover has left, from the `[%clk]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no clock.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_clock(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: Option<&mut MaybeUninit<c::Milliseconds>>,
) -> c::Lookup {
    guard(|| put(out, || milliseconds(find(pgn, node)?.clock())))
}

/// Writes a `[%clk]` into a node's comment.
/// Fails as `chess_pgn_set_comment` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_clock(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    milliseconds: c::Milliseconds,
) -> c::Fallible {
    guard(|| required(pgn)?.0.set_clock(node_id(node), Duration::from_millis(milliseconds)))
}

/// The milliseconds that the move took, from the `[%emt]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no such time.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_elapsed(
    pgn: Option<&ChessPgn>,
    node: c::Node,
    out: Option<&mut MaybeUninit<c::Milliseconds>>,
) -> c::Lookup {
    guard(|| put(out, || milliseconds(find(pgn, node)?.elapsed())))
}

/// Writes an `[%emt]` into a node's comment.
/// Fails as `chess_pgn_set_comment` does.
#[unsafe(no_mangle)]
pub extern "C" fn chess_pgn_set_elapsed(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    milliseconds: c::Milliseconds,
) -> c::Fallible {
    guard(|| required(pgn)?.0.set_elapsed(node_id(node), Duration::from_millis(milliseconds)))
}

/// Removes the commands with a name, such as "clk" or "eval", from a node's comment. It does nothing if there are none.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_pgn_remove_command(
    pgn: Option<&mut ChessPgn>,
    node: c::Node,
    name: *const c_char,
    error: Option<&mut MaybeUninit<ChessError>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated name.
    guard_with(error, || required(pgn)?.0.remove_command(node_id(node), unsafe { read_text(name) }?))
}
