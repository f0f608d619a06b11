//! A move in words, for a screen reader or a voice.

use super::messages::topics::moves;
use super::messages::{Message, NamedPiece};
use crate::board::Move;
use crate::error::Result;
use crate::rules::{Position, Wing};

/// A legal move in words. Its origin is named only if another piece of its kind can go to the same square.
///
/// ```
/// let position = chess::Position::from_fen("4k3/8/8/8/3n4/5P2/8/4K3 b - - 0 1")?;
/// let message = chess::coach::describe_move(&position, "d4f3".parse()?)?;
/// assert_eq!(message.to_string(), "knight takes f3, check");
/// # Ok::<(), chess::Error>(())
/// ```
pub fn describe_move(position: &Position, mv: Move) -> Result<Message> {
    let (after, effect, to) = (position.play(mv)?, position.effect(mv), mv.to());
    let check = match after.is_check() {
        true if after.is_checkmate() => "mate",
        true => "check",
        false => "none",
    };
    if let Some(castle) = effect.castle {
        return Ok(moves::castling(if castle.wing() == Wing::King { "kingside" } else { "queenside" }, check));
    } else if mv.dropped().is_some() {
        return Ok(moves::drop(NamedPiece::of_role(position, position.side, effect.role), to, check));
    }
    let (piece, arrived) = (NamedPiece::on(position, mv.from()), NamedPiece::on(&after, to));
    let is_rival = |other: &Move| {
        other.to() == to
            && other.from() != mv.from()
            && position.piece_at(other.from()) == Some(piece.piece)
            && other.dropped().is_none()
    };
    let origin = if position.legal_moves().iter().any(is_rival) { "ambiguous" } else { "plain" };
    let action = match effect.victim {
        Some((_, square)) if square != to => "takes-en-passant",
        Some(_) => "takes",
        None => "moves",
    };
    Ok(if arrived.piece == piece.piece {
        moves::piece(piece, origin, action, to, check)
    } else {
        moves::promotion(piece, origin, action, to, arrived, check)
    })
}
