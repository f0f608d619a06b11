//! Hints in steps.
//!
//! Search as you like, in slices or not, and pass the `pv` of the choice. A hint searches nothing itself.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::fields::{self, read_line};
use super::messages::ChessMessages;
use super::motifs::ChessTactic;
use super::stakes::CHESS_COACH_TEXT_SIZE;
use crate::coach::{Hint, HintStep, Idea};
use crate::ffi::board::squares::CHESS_SQUARE_NONE;
use crate::ffi::c;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{Coded, decode, fill_sized, get, guard, required};

/// What to look for.
pub const CHESS_HINT_IDEA: c::HintStep = 0;
/// Which piece to move.
pub const CHESS_HINT_PIECE: c::HintStep = 1;
/// The move.
pub const CHESS_HINT_MOVE: c::HintStep = 2;

impl Coded for HintStep {
    const NOUN: &str = "a step of a hint";
    const CODES: &[(Self, i32)] =
        &[(Self::Idea, CHESS_HINT_IDEA), (Self::Piece, CHESS_HINT_PIECE), (Self::Move, CHESS_HINT_MOVE)];
}

/// It leads to mate.
pub const CHESS_IDEA_MATE: c::Idea = 0;
/// It takes back on the square where the opponent has just captured.
pub const CHESS_IDEA_RECAPTURE: c::Idea = 1;
/// It wins material.
pub const CHESS_IDEA_WIN_MATERIAL: c::Idea = 2;
/// It gets out of check.
pub const CHESS_IDEA_ANSWER_CHECK: c::Idea = 3;
/// It stops a mate in 1.
pub const CHESS_IDEA_STOP_MATE: c::Idea = 4;
/// It stops the loss of a piece that hangs.
pub const CHESS_IDEA_SAVE_PIECE: c::Idea = 5;
/// It castles.
pub const CHESS_IDEA_CASTLE: c::Idea = 6;
/// It captures, and wins nothing at once.
pub const CHESS_IDEA_TRADE: c::Idea = 7;
/// It brings a knight or a bishop off the first rank.
pub const CHESS_IDEA_DEVELOP: c::Idea = 8;
/// None of these.
pub const CHESS_IDEA_IMPROVE: c::Idea = 9;

impl Coded for Idea {
    const NOUN: &str = "an idea";
    const CODES: &[(Self, i32)] = &[
        (Self::Mate, CHESS_IDEA_MATE),
        (Self::Recapture, CHESS_IDEA_RECAPTURE),
        (Self::WinMaterial, CHESS_IDEA_WIN_MATERIAL),
        (Self::AnswerCheck, CHESS_IDEA_ANSWER_CHECK),
        (Self::StopMate, CHESS_IDEA_STOP_MATE),
        (Self::SavePiece, CHESS_IDEA_SAVE_PIECE),
        (Self::Castle, CHESS_IDEA_CASTLE),
        (Self::Trade, CHESS_IDEA_TRADE),
        (Self::Develop, CHESS_IDEA_DEVELOP),
        (Self::Improve, CHESS_IDEA_IMPROVE),
    ];
}

/// A hint at the first move of a line. Only `text` depends on the step.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessHint {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// What the move is for: the first `CHESS_IDEA_` that holds.
    pub idea: c::Idea,
    /// The moves to mate, or 0.
    pub mate_in: c::Number<u32>,
    /// The tactic that wins the material or gives the mate, if there is one.
    pub tactic: c::Optional<ChessTactic>,
    /// The `CHESS_PIECE_` to move or drop.
    pub piece: c::PieceKind,
    /// Where it stands, or `CHESS_SQUARE_NONE` in the hand.
    pub square: c::Optional<c::Square>,
    /// The move.
    pub r#move: ChessMove,
    /// The step, as in "Look for a fork.", "Move the knight on d5." or "Play Nc7+."
    pub text: [c_char; CHESS_COACH_TEXT_SIZE],
}

/// The hint for a line from the game's current position, at a `CHESS_HINT_` step.
/// Fails as `chess_line_motifs` does, or with `CHESS_ERR_INVALID_ARGUMENT` for a line with no move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_hint(
    game: Option<&ChessGame>,
    line: *const ChessMove,
    count: c::Length,
    step: c::HintStep,
    out: *mut ChessHint,
) -> c::Fallible {
    let hint = || {
        // SAFETY: the header's requirements.
        let hint = Hint::new(&required(game)?.0, &unsafe { read_line(line, count) }?)?;
        Ok(ChessHint {
            size: 0,
            idea: hint.idea.code(),
            mate_in: hint.mate_in,
            tactic: hint.tactic.into(),
            piece: hint.piece.kind.code(),
            square: hint.square.map_or(CHESS_SQUARE_NONE, |square| square.index() as i32),
            r#move: hint.mv.into(),
            text: fields::text(&hint.text(decode(step)?)),
        })
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, hint) })
}

/// One step of that hint as messages, with the mover as "you". It keeps within the reach of a player of this `rating`,
/// which is on Lichess's scale; 0 is 1500.
/// Fails as `chess_game_hint` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_hint_messages(
    game: Option<&ChessGame>,
    line: *const ChessMove,
    count: c::Length,
    step: c::HintStep,
    rating: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Fallible {
    get(game, out, |ChessGame(game)| {
        let learner = fields::learner(game.position().side, rating);
        // SAFETY: the header's requirements.
        let hint = Hint::for_learner(game, &unsafe { read_line(line, count) }?, learner)?;
        ChessMessages::handle([hint.message(decode(step)?).clone()], learner.side)
    })
}
