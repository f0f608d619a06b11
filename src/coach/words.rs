//! The English for pieces, moves and tactics, which the coach's sentences share.

use super::motifs::Motif;
use super::placed::Placed;
use crate::board::Move;
use crate::notation::Notation;
use crate::rules::Position;

pub(super) fn name(position: &Position, placed: Placed) -> &'static str {
    placed.piece.kind.name(position.army(placed.piece.side))
}

/// "the knight on f6".
pub(super) fn at(position: &Position, placed: Placed) -> String {
    format!("the {} on {}", name(position, placed), placed.square)
}

/// "a knight", "an empress".
pub(super) fn one(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// "a, b and c".
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A legal move in SAN.
pub(super) fn san(position: &Position, mv: Move) -> String {
    position.format_move(mv, Notation::San).unwrap_or_else(|_| mv.to_string())
}

/// A motif with its article: "a fork".
pub(super) fn motif(motif: Motif) -> &'static str {
    match motif {
        Motif::Fork => "a fork",
        Motif::Pin => "a pin",
        Motif::Skewer => "a skewer",
        Motif::DiscoveredAttack => "a discovered attack",
        Motif::DoubleCheck => "a double check",
        Motif::HangingPiece => "an undefended piece",
        Motif::TrappedPiece => "a way to trap a piece",
        Motif::Deflection => "a way to lure a defender away",
        Motif::Attraction => "a way to lure a piece to a bad square",
        Motif::Sacrifice => "a sacrifice",
        Motif::BackRankMate => "a back-rank mate",
        Motif::SmotheredMate => "a smothered mate",
        Motif::Promotion => "a promotion",
        Motif::CapturingDefender => "a way to capture a defender",
    }
}

pub(super) fn times(count: u32) -> String {
    if count == 2 { "twice".into() } else { format!("{count} times") }
}
