//! Motifs: the tactical ideas in a line.
//!
//! A `CHESS_MOTIF_` constant is the number of a bit in a set of motifs. Its comment says what the actor, the target and
//! the second piece of a `ChessTactic` are.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::fields::{self, read_line};
use crate::board::Move;
use crate::coach::{Motif, Tactic, line_motifs, line_tactics};
use crate::ffi::c;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, decode, get, guard, required, write_list};

/// No motif, where a struct has no tactic.
pub const CHESS_MOTIF_NONE: c::Motif = -1;
/// The actor attacks the target and the second piece at once.
pub const CHESS_MOTIF_FORK: c::Motif = 0;
/// The target cannot leave the actor's line, because the second piece stands behind it.
pub const CHESS_MOTIF_PIN: c::Motif = 1;
/// The target must leave the actor's line, and the second piece, behind it, is taken.
pub const CHESS_MOTIF_SKEWER: c::Motif = 2;
/// The second piece moves out of the actor's line to the target.
pub const CHESS_MOTIF_DISCOVERED_ATTACK: c::Motif = 3;
/// The actor and the second piece both check the target.
pub const CHESS_MOTIF_DOUBLE_CHECK: c::Motif = 4;
/// The actor takes the target, an undefended piece and no pawn, with the line's first move.
pub const CHESS_MOTIF_HANGING_PIECE: c::Motif = 5;
/// The actor attacks the target, which has no safe square.
pub const CHESS_MOTIF_TRAPPED_PIECE: c::Motif = 6;
/// The actor draws the target away from what it defends: the second piece, or an empty square.
pub const CHESS_MOTIF_DEFLECTION: c::Motif = 7;
/// The actor is given up to draw the target to its square, where it is attacked.
pub const CHESS_MOTIF_ATTRACTION: c::Motif = 8;
/// The actor is given up to the target for less than it is worth.
pub const CHESS_MOTIF_SACRIFICE: c::Motif = 9;
/// The actor mates the target along its first rank, behind its own pieces.
pub const CHESS_MOTIF_BACK_RANK_MATE: c::Motif = 10;
/// The actor mates the target by a leap, when its own pieces fill every square around it.
pub const CHESS_MOTIF_SMOTHERED_MATE: c::Motif = 11;
/// A pawn promotes. The actor is the new piece.
pub const CHESS_MOTIF_PROMOTION: c::Motif = 12;
/// The actor takes the target, which defended the second piece.
pub const CHESS_MOTIF_CAPTURING_DEFENDER: c::Motif = 13;

impl Coded for Motif {
    const NOUN: &str = "a motif";
    const CODES: &[(Self, i32)] = &[
        (Self::Fork, CHESS_MOTIF_FORK),
        (Self::Pin, CHESS_MOTIF_PIN),
        (Self::Skewer, CHESS_MOTIF_SKEWER),
        (Self::DiscoveredAttack, CHESS_MOTIF_DISCOVERED_ATTACK),
        (Self::DoubleCheck, CHESS_MOTIF_DOUBLE_CHECK),
        (Self::HangingPiece, CHESS_MOTIF_HANGING_PIECE),
        (Self::TrappedPiece, CHESS_MOTIF_TRAPPED_PIECE),
        (Self::Deflection, CHESS_MOTIF_DEFLECTION),
        (Self::Attraction, CHESS_MOTIF_ATTRACTION),
        (Self::Sacrifice, CHESS_MOTIF_SACRIFICE),
        (Self::BackRankMate, CHESS_MOTIF_BACK_RANK_MATE),
        (Self::SmotheredMate, CHESS_MOTIF_SMOTHERED_MATE),
        (Self::Promotion, CHESS_MOTIF_PROMOTION),
        (Self::CapturingDefender, CHESS_MOTIF_CAPTURING_DEFENDER),
    ];
}

/// One use of a motif. Its pieces are where they stand after its move, or where that move captured them. An absent one
/// has `CHESS_SQUARE_NONE` and `CHESS_PIECE_NONE`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessTactic {
    /// A `CHESS_MOTIF_` constant.
    pub motif: c::Motif,
    /// The place of its move in the line, from 0.
    pub ply: c::Number<u32>,
    /// The move that plays it.
    pub r#move: ChessMove,
    /// The square of the piece that carries it out.
    pub actor_square: c::Optional<c::Square>,
    /// The actor's `CHESS_PIECE_`.
    pub actor_piece: c::PieceKind,
    /// The square of the enemy piece that it is aimed at.
    pub target_square: c::Optional<c::Square>,
    /// The target's `CHESS_PIECE_`.
    pub target_piece: c::PieceKind,
    /// The square of the other piece that it concerns.
    pub second_square: c::Optional<c::Square>,
    /// The second piece's `CHESS_PIECE_`.
    pub second_piece: c::PieceKind,
}

impl From<Option<Tactic>> for ChessTactic {
    fn from(tactic: Option<Tactic>) -> Self {
        let (actor_square, actor_piece) = fields::placed(tactic.map(|it| it.actor));
        let (target_square, target_piece) = fields::placed(tactic.and_then(|it| it.target));
        let (second_square, second_piece) = fields::placed(tactic.and_then(|it| it.second));
        Self {
            motif: tactic.map_or(CHESS_MOTIF_NONE, |it| it.motif.code()),
            ply: tactic.map_or(0, |it| it.ply as u32),
            r#move: tactic.map_or(Move::NONE, |it| it.mv).into(),
            actor_square,
            actor_piece,
            target_square,
            target_piece,
            second_square,
            second_piece,
        }
    }
}

/// The motifs that the side to move uses in a line, as bits. One counts only if the line goes on far enough to show
/// that it works.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_OUT_OF_MEMORY`, or
/// `CHESS_ERR_LIMIT_EXCEEDED` for more than `CHESS_MAX_LINE_LENGTH` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_line_motifs(
    position: Option<&ChessPosition>,
    line: *const ChessMove,
    count: c::Length,
    motifs: Option<&mut MaybeUninit<c::MotifSet>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    get(position, motifs, |position| Ok(line_motifs(&position.0, &unsafe { read_line(line, count) }?)?.0))
}

/// Each use of those motifs, in the order of the plies, with the squares and pieces that a host draws arrows between.
/// Fails as `chess_line_motifs` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_line_tactics(
    position: Option<&ChessPosition>,
    line: *const ChessMove,
    line_count: c::Length,
    tactics: *mut ChessTactic,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe {
        let found = line_tactics(&required(position)?.0, &read_line(line, line_count)?)?;
        write_list(found.into_iter().map(|tactic| Some(tactic).into()), tactics, capacity, count)
    })
}

/// The name of a `CHESS_MOTIF_`, such as "back_rank_mate", or NULL for a bit that has none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_motif_name(bit: c::Motif) -> c::Optional<*const c_char> {
    decode::<Motif>(bit).map_or(std::ptr::null(), |motif| motif.c_name().as_ptr())
}
