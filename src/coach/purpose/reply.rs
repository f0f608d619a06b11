//! What the opponent's reply is for, when it comes only after the played move.

use super::advice::TRADE_DOWN_CP;
use super::aim::{Aim, Weight};
use super::purposes;
use crate::board::Role;
use crate::coach::learner::Learner;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{NamedMove, NamedPiece};
use crate::coach::reason::{Comparison, Reason, ReasonKind};
use crate::coach::variation::Variation;
use crate::error::Result;
use crate::game::Game;

/// A reply that the opponent plays within so many plies of the best line too is not the played move's fault.
const ANYWAY_PLIES: usize = 6;

/// The reply and its purpose as the reason.
pub(in crate::coach) fn allowed_idea(comparison: &Comparison<'_>, learner: Learner) -> Result<Option<Reason>> {
    let [played, best] = comparison.first_steps();
    let comes_anyway = |mv| best.variation.moves().iter().take(ANYWAY_PLIES).skip(1).step_by(2).any(|&it| it == mv);
    let Some(reply) = played.reply().filter(|it| !played.is_taken() && !played.gives_check() && !comes_anyway(it.mv))
    else {
        return Ok(None);
    };
    // The opponent's ideas are not the point while it is still lost.
    if comparison.is_still_won() {
        return Ok(None);
    }
    let line = Variation::new(played.after, &played.variation.moves()[1..])?;
    let Some(first) = line.step(0) else { return Ok(None) };
    let least = if comparison.unguarded_square().is_some() { Weight::Slight } else { Weight::Plan };
    let found = purposes(&Game::new(*played.after), first, learner).into_iter().find_map(|it| {
        let is_gain = match it.aim {
            Aim::Threaten => reply.victim().is_none_or(|it| it.role() == Role::Foot),
            Aim::ThreatenMate | Aim::DoubleAttack | Aim::Pin | Aim::Pressure | Aim::AttackKing => true,
            Aim::Centre | Aim::Break | Aim::PassedPawn | Aim::Outpost | Aim::SeventhRank => true,
            Aim::DamagePawns | Aim::PressureOnPinned | Aim::Check => true,
            Aim::BishopPair => !best.is_taken(),
            Aim::Trade => best.victim().is_none() && !best.is_taken() && reply.victim().is_some(),
            Aim::TradeDown => best.victim().is_none() && comparison.played.score_cp <= -TRADE_DOWN_CP,
            Aim::File => first.gives_check() || comparison.is_reply_new(),
            Aim::Activity | Aim::Blockade => comparison.is_reply_new(),
            _ => false,
        };
        Some((it.weight, it.why.filter(|_| is_gain && it.weight >= least)?))
    });
    Ok(found.map(|(weight, why)| {
        let kind = if weight == Weight::Forcing { ReasonKind::AllowsForcingMove } else { ReasonKind::Placement };
        let named = NamedMove::new(reply.before, reply.mv);
        let allows = match reply.victim().filter(|_| !reply.is_taken() && comparison.costs_material()) {
            Some(victim) => reasons::allows_capture(played.side(), vec![named], NamedPiece::new(reply.before, victim)),
            None => reasons::allows_move(named),
        };
        Reason::new(kind, &played.variation.prefix(2)).saying(allows).saying(why)
    }))
}
