//! The verdict on a move, and the reason for it.

use std::ffi::c_char;

use super::fields;
use super::motifs::ChessTactic;
use super::stakes::CHESS_COACH_TEXT_SIZE;
use crate::board::Move;
use crate::coach::{
    MAX_PROOF_LENGTH, MoveClass, Phase, Reason, ReasonKind, Verdict, review_move, review_move_with_tablebase,
};
use crate::ffi::bot::choose::Request;
use crate::ffi::bot::limits::ChessLimits;
use crate::ffi::bot::strength::ChessStrength;
use crate::ffi::c;
use crate::ffi::endgames::tablebase::ChessTablebase;
use crate::ffi::game::ChessGame;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::support::{Coded, decode, fill_sized, guard, required};

/// No move scores more.
pub const CHESS_CLASS_BEST: c::MoveClass = 0;
/// It loses less than 50 thousandths of a point.
pub const CHESS_CLASS_GOOD: c::MoveClass = 1;
/// It loses 50 thousandths of a point or more.
pub const CHESS_CLASS_INACCURACY: c::MoveClass = 2;
/// It loses 100 thousandths of a point or more, misses a mate in 1, allows a mate in 1 or 2, or gives a piece away.
pub const CHESS_CLASS_MISTAKE: c::MoveClass = 3;
/// It loses 200 thousandths of a point or more.
pub const CHESS_CLASS_BLUNDER: c::MoveClass = 4;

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

/// The move is good, or its lines show no clear cause.
pub const CHESS_REASON_NONE: c::Reason = 0;
/// It lets the opponent mate or win material.
pub const CHESS_REASON_ALLOWS: c::Reason = 1;
/// It does not stop a mate or a win of material that the opponent already threatened.
pub const CHESS_REASON_IGNORES_THREAT: c::Reason = 2;
/// It misses a mate or a win of material.
pub const CHESS_REASON_MISSES: c::Reason = 3;
/// It does not take back on the square where the opponent has just captured.
pub const CHESS_REASON_MISSES_RECAPTURE: c::Reason = 4;
/// It leads to stalemate.
pub const CHESS_REASON_STALEMATE: c::Reason = 5;
/// It lets the opponent draw by perpetual check.
pub const CHESS_REASON_PERPETUAL_CHECK: c::Reason = 6;
/// It misses a draw by perpetual check.
pub const CHESS_REASON_MISSES_PERPETUAL_CHECK: c::Reason = 7;
/// No tactic explains it, but it leaves a piece loose or badly placed, or gives the opponent's a good square.
pub const CHESS_REASON_PLACEMENT: c::Reason = 8;
/// No tactic explains it, but it weakens the safety of the king.
pub const CHESS_REASON_ROYAL_SAFETY: c::Reason = 9;
/// No tactic explains it, but it weakens the pawn structure or gives up the centre.
pub const CHESS_REASON_STRUCTURE: c::Reason = 10;
/// No tactic explains it, but it shuts a piece in, or loses time with one.
pub const CHESS_REASON_MOBILITY: c::Reason = 11;
/// It allows a check, a capture or a threat. No loss of material is proved.
pub const CHESS_REASON_ALLOWS_FORCING_MOVE: c::Reason = 12;
/// It misses a check, a capture or a threat. No win of material is proved.
pub const CHESS_REASON_MISSES_FORCING_MOVE: c::Reason = 13;
/// It makes the right capture with the wrong piece.
pub const CHESS_REASON_WRONG_CAPTURE: c::Reason = 14;
/// It goes against the theory of the endgame, or changes an ending's result.
pub const CHESS_REASON_ENDGAME: c::Reason = 15;
/// No tactic explains it, but it neglects development or breaks another rule of the opening.
pub const CHESS_REASON_OPENING: c::Reason = 16;
/// No tactic explains it, but it makes a trade that helps the opponent.
pub const CHESS_REASON_TRADE: c::Reason = 17;
/// Nothing is wrong with it but what it leaves undone: the better move has a purpose that it lacks.
pub const CHESS_REASON_MISSES_IDEA: c::Reason = 18;
/// It allows a draw by threefold repetition.
pub const CHESS_REASON_REPETITION: c::Reason = 19;

impl Coded for ReasonKind {
    const NOUN: &str = "a reason";
    const CODES: &[(Self, i32)] = &[
        (Self::Allows, CHESS_REASON_ALLOWS),
        (Self::IgnoresThreat, CHESS_REASON_IGNORES_THREAT),
        (Self::Misses, CHESS_REASON_MISSES),
        (Self::MissesRecapture, CHESS_REASON_MISSES_RECAPTURE),
        (Self::Stalemate, CHESS_REASON_STALEMATE),
        (Self::Repetition, CHESS_REASON_REPETITION),
        (Self::PerpetualCheck, CHESS_REASON_PERPETUAL_CHECK),
        (Self::MissesPerpetualCheck, CHESS_REASON_MISSES_PERPETUAL_CHECK),
        (Self::Placement, CHESS_REASON_PLACEMENT),
        (Self::RoyalSafety, CHESS_REASON_ROYAL_SAFETY),
        (Self::Structure, CHESS_REASON_STRUCTURE),
        (Self::Mobility, CHESS_REASON_MOBILITY),
        (Self::AllowsForcingMove, CHESS_REASON_ALLOWS_FORCING_MOVE),
        (Self::MissesForcingMove, CHESS_REASON_MISSES_FORCING_MOVE),
        (Self::WrongCapture, CHESS_REASON_WRONG_CAPTURE),
        (Self::Endgame, CHESS_REASON_ENDGAME),
        (Self::Opening, CHESS_REASON_OPENING),
        (Self::Trade, CHESS_REASON_TRADE),
        (Self::MissesIdea, CHESS_REASON_MISSES_IDEA),
    ];
}

/// The first ten moves, while at least 11 pieces other than kings and pawns are left.
pub const CHESS_PHASE_OPENING: c::Phase = 0;
/// Neither the opening nor the endgame.
pub const CHESS_PHASE_MIDDLEGAME: c::Phase = 1;
/// At most six pieces other than kings and pawns are left, on the board and in hand.
pub const CHESS_PHASE_ENDGAME: c::Phase = 2;

impl Coded for Phase {
    const NOUN: &str = "a phase";
    const CODES: &[(Self, i32)] = &[
        (Self::Opening, CHESS_PHASE_OPENING),
        (Self::Middlegame, CHESS_PHASE_MIDDLEGAME),
        (Self::Endgame, CHESS_PHASE_ENDGAME),
    ];
}

/// The most moves in the line that proves a reason or solves a puzzle.
pub const CHESS_MAX_PROOF_LENGTH: c::Number<usize> = 20;
const _: () = assert!(CHESS_MAX_PROOF_LENGTH == MAX_PROOF_LENGTH);

/// A played move against the best one. Scores are from the side that played it, and as in `ChessChoice`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessVerdict {
    /// The sizeof of this struct, set by the caller.
    pub size: c::StructSize,
    /// A `CHESS_CLASS_` constant.
    pub move_class: c::MoveClass,
    /// The move that was played.
    pub played: ChessMove,
    /// The score of the played move.
    pub played_score_cp: c::Centipawns,
    /// The moves to mate with the played move.
    pub played_mate_in: c::Number<i32>,
    /// The best reply to the played move, or no move if the search gives none.
    pub reply: c::Optional<ChessMove>,
    /// The best move, which is the played one if none scores more.
    pub best: ChessMove,
    /// The score of the best move.
    pub best_score_cp: c::Centipawns,
    /// The moves to mate with the best move.
    pub best_mate_in: c::Number<i32>,
    /// The difference of the scores.
    pub loss_cp: c::Centipawns<u32>,
    /// The difference of the expected results in thousandths, where a score of s expects 1 / (1 + 2^(-s / 190)).
    pub loss_permille: c::Number<u32>,
    /// The `CHESS_PHASE_` that it was played in.
    pub phase: c::Phase,
    /// Whether it keeps to a known opening line, and is no mistake.
    pub is_book: c::Bool,
    /// Whether it is the one legal move.
    pub is_forced: c::Bool,
    /// Whether there are other moves, and each loses 150 thousandths of a point or more.
    pub is_only_move: c::Bool,
    /// Whether it is a sound sacrifice, better than any other move, that people rarely find.
    pub is_brilliant: c::Bool,
    /// Whether the best move scores 300 centipawns or more, and it scores 100 or less.
    pub is_missed_win: c::Bool,
    /// Why it is an inaccuracy or worse: a `CHESS_REASON_`. With no reason, the fields below are 0, none or empty.
    pub reason: c::Reason,
    /// The moves to the mate that is allowed or missed, or 0.
    pub reason_mate_in: c::Number<u32>,
    /// The material that is lost or missed by the end of the line, in centipawns, or 0. It leaves out what the played
    /// move takes, if that is a recapture or the best move takes as much.
    pub reason_material_cp: c::Centipawns,
    /// Where the line captures the most valuable piece of that material, or `CHESS_SQUARE_NONE`.
    pub victim_square: c::Optional<c::Square>,
    /// The `CHESS_PIECE_` that is captured there.
    pub victim_piece: c::PieceKind,
    /// The tactic that wins the material or gives the mate, if there is one. Its ply counts in `line`.
    pub tactic: c::Optional<ChessTactic>,
    /// How many moves `line` has.
    pub line_length: c::Length<u32>,
    /// The line that shows it, from the position before the move. It starts with the best move if something was
    /// missed, and otherwise with the played one.
    pub line: [ChessMove; CHESS_MAX_PROOF_LENGTH],
    /// The reason in words: "This leaves the knight on f6 undefended. White can win a knight with Qxf6."
    pub text: [c_char; CHESS_COACH_TEXT_SIZE],
}

impl From<&Verdict> for ChessVerdict {
    fn from(&Verdict { played, best, loss_cp, loss_permille, class, marks, phase, ref reason, .. }: &Verdict) -> Self {
        let reason = reason.as_ref();
        let (victim_square, victim_piece) = fields::placed(reason.and_then(|it| it.victim));
        let (line, line_length) = fields::line(reason.map_or(&[], Reason::line));
        Self {
            size: 0,
            move_class: class.code(),
            played: played.mv.into(),
            played_score_cp: played.score_cp,
            played_mate_in: played.mate_in,
            reply: played.pv().get(1).copied().unwrap_or(Move::NONE).into(),
            best: best.mv.into(),
            best_score_cp: best.score_cp,
            best_mate_in: best.mate_in,
            loss_cp,
            loss_permille,
            phase: phase.code(),
            is_book: marks.is_book.into(),
            is_forced: marks.is_forced.into(),
            is_only_move: marks.is_only_move.into(),
            is_brilliant: marks.is_brilliant.into(),
            is_missed_win: marks.is_missed_win.into(),
            reason: reason.map_or(CHESS_REASON_NONE, |it| it.kind.code()),
            reason_mate_in: reason.map_or(0, |it| it.mate_in),
            reason_material_cp: reason.map_or(0, |it| it.material_cp),
            victim_square,
            victim_piece,
            tactic: reason.and_then(|it| it.tactic).into(),
            line_length,
            line,
            text: fields::text(&reason.map(|it| it.to_string()).unwrap_or_default()),
        }
    }
}

/// The name of a `CHESS_CLASS_`, such as "blunder", or "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_class_name(move_class: c::MoveClass) -> *const c_char {
    decode::<MoveClass>(move_class).map_or(c"unknown", MoveClass::c_name).as_ptr()
}

/// Judges a move in the game's current position by a few searches, each within the optional `limits`. With no limit of
/// any kind the searches are short, and are repeated longer if the move seems bad or very good. Of the optional
/// `strength` only `max_depth`, `hash_kb` and `base` are read, so an opponent's rating and style bend no verdict.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_CANCELLED`, or as `chess_choose` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_review_move(
    game: *const ChessGame,
    r#move: ChessMove,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<c::Cancellable<*const ChessLimits>>,
    out: *mut ChessVerdict,
) -> c::Fallible {
    let request = Request::new(game, strength, limits);
    // SAFETY: the header's requirements.
    guard(|| unsafe {
        let judge =
            || request.run_cancellable(|game, strength, limits| review_move(game, r#move.decode()?, strength, limits));
        fill_sized(out, || Ok((&judge()?).into()))
    })
}

/// As `chess_review_move`, with Syzygy tables for the endings that they cover. `strength` and `limits` are optional.
/// Fails as `chess_review_move` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_review_move(
    tablebase: Option<&ChessTablebase>,
    game: *const ChessGame,
    r#move: ChessMove,
    strength: c::Optional<*const ChessStrength>,
    limits: c::Optional<c::Cancellable<*const ChessLimits>>,
    out: *mut ChessVerdict,
) -> c::Fallible {
    let judge = |game: &_, strength: &_, limits: &_| {
        review_move_with_tablebase(game, r#move.decode()?, strength, limits, &required(tablebase)?.0)
    };
    // SAFETY: the header's requirements.
    guard(|| unsafe { fill_sized(out, || Ok((&Request::new(game, strength, limits).run_cancellable(judge)?).into())) })
}
