//! The one thing that a side should learn from a game: the kind of error that cost it the most.

use super::figures::counted_loss;
use super::{MoveClass, Review};
use crate::board::Side;
use crate::coach::motifs::Motif;
use crate::coach::reason::{Reason, ReasonKind};

/// A kind of error, and the worst move of that kind.
pub(super) struct Lesson {
    /// A keyword of the message `story-lesson`.
    pub theme: &'static str,
    pub ply: usize,
    /// How many of the side's moves are of that kind.
    pub moves: usize,
}

impl Review {
    /// There is none unless a mistake or a blunder has a reason. Inaccuracies add to a theme, but do not make one.
    pub(super) fn lesson(&self, side: Side) -> Option<Lesson> {
        let errors =
            || self.moves_of(side).filter_map(|(ply, verdict)| Some((theme(verdict.reason.as_ref()?)?, ply, verdict)));
        let of_theme = |theme| errors().filter(move |error| error.0 == theme);
        let mut themes = Vec::new();
        for (theme, ..) in errors().filter(|(.., verdict)| verdict.class >= MoveClass::Mistake) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        let cost = |theme| of_theme(theme).map(|(.., verdict)| u64::from(counted_loss(verdict))).sum::<u64>();
        let theme = themes.into_iter().max_by_key(|&theme| cost(theme))?;
        let (_, ply, _) = of_theme(theme).max_by_key(|(.., verdict)| counted_loss(verdict))?;
        Some(Lesson { theme, ply, moves: of_theme(theme).count() })
    }
}

pub(in crate::coach) fn theme(reason: &Reason) -> Option<&'static str> {
    let (is_mate, motif) = (reason.mate_in > 0, reason.tactic.map(|tactic| tactic.motif));
    // The first move of each side in the line is what a look at the captures would have found.
    let is_capture_at =
        |ply: usize| reason.victim.zip(reason.line().get(ply)).is_some_and(|(it, mv)| it.square == mv.to());
    Some(match (reason.kind, motif) {
        (ReasonKind::Misses, _) if is_mate => "mates",
        (ReasonKind::Allows | ReasonKind::IgnoresThreat, _) if is_mate => "king_safety",
        (_, Some(Motif::Fork)) => "forks",
        (_, Some(Motif::Pin | Motif::Skewer)) => "pins",
        (_, Some(Motif::DiscoveredAttack | Motif::DoubleCheck)) => "discovered_attacks",
        (ReasonKind::IgnoresThreat, _) => "threats",
        (ReasonKind::Allows, _) if is_capture_at(1) => "safe_pieces",
        (ReasonKind::Allows | ReasonKind::AllowsForcingMove | ReasonKind::PerpetualCheck, _) => "forcing_replies",
        (ReasonKind::Misses | ReasonKind::MissesRecapture, _) if is_capture_at(0) => "captures",
        (ReasonKind::Misses | ReasonKind::MissesRecapture | ReasonKind::MissesPerpetualCheck, _) => "forcing_moves",
        (ReasonKind::MissesForcingMove, _) => "forcing_moves",
        (ReasonKind::WrongCapture, _) => "captures",
        (ReasonKind::Stalemate, _) => "stalemate",
        (ReasonKind::Endgame, _) => "endings",
        (ReasonKind::Repetition, _) => return None,
        (ReasonKind::RoyalSafety, _) => "king_safety",
        (ReasonKind::Structure, _) => "pawns",
        (ReasonKind::Placement | ReasonKind::Mobility | ReasonKind::MissesIdea, _) => "activity",
        (ReasonKind::Trade, _) => "trades",
        (ReasonKind::Opening, _) => "opening",
    })
}
