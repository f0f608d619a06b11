//! The English for pieces, moves and tactics, which the coach's sentences share.

use super::motifs::{Motif, Tactic};
use super::placed::Placed;
use super::variation::Variation;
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

/// The moves from a ply on, in SAN.
pub(super) fn moves_from(variation: &Variation, ply: usize) -> String {
    variation.steps().skip(ply).map(|step| san(step.before, step.mv)).collect::<Vec<_>>().join(" ")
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

/// A tactic with its pieces: "a fork of the king and the rook".
pub(super) fn tactic(position: &Position, tactic: &Tactic) -> String {
    let [target, second] = [tactic.target, tactic.second].map(|placed| placed.map(|placed| name(position, placed)));
    let checks = tactic.target.is_some_and(Placed::is_royal);
    match (tactic.motif, target, second) {
        (Motif::Fork, Some(target), Some(second)) if target == second => format!("a fork of two {}", plural(target)),
        (Motif::Fork, Some(target), Some(second)) => format!("a fork of the {target} and the {second}"),
        (Motif::Pin, Some(target), Some(second)) => {
            format!("a tactic that uses the pin of the {target} to the {second}")
        }
        (Motif::Skewer, Some(target), Some(second)) => format!("a skewer of the {target} and the {second} behind it"),
        (Motif::DiscoveredAttack, ..) if checks => "a discovered check".into(),
        (Motif::DiscoveredAttack, Some(target), _) => format!("a discovered attack on the {target}"),
        (Motif::TrappedPiece, Some(target), _) => format!("a way to trap the {target}"),
        (Motif::Deflection, Some(target), Some(second)) => {
            format!("a way to force the {target} from its defence of the {second}")
        }
        (Motif::CapturingDefender, Some(target), Some(second)) => {
            format!("the capture of the {target} that defends the {second}")
        }
        (Motif::Promotion, ..) => "a promotion that can be met only by giving up material".into(),
        (other, ..) => motif(other).into(),
    }
}

pub(super) fn plural(noun: &str) -> String {
    match noun {
        "fu" => noun.into(),
        _ if noun.ends_with('s') => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

pub(super) fn times(count: u32) -> String {
    if count == 2 { "twice".into() } else { format!("{count} times") }
}
