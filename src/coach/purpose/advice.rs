//! What the better move is for, after a bad one.

use super::aim::{Aim, Purpose, Weight};
use super::purposes;
use super::threat::targets;
use crate::board::{Bitboard, Role};
use crate::coach::learner::Learner;
use crate::coach::messages::topics::purposes as words;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::reason::{Comparison, Reason, ReasonKind};
use crate::coach::{endings, facts};
use crate::error::Result;

/// A plan does not account for a greater loss than this. Some tactic does, even if it is too deep to name.
const PLAN_CP: i32 = 200;
/// Nor does a slight purpose account for more than this.
const SLIGHT_CP: i32 = 100;
/// Nor does a plan matter to a side that is this far behind.
const HOPELESS_CP: i32 = 450;
/// A move that fewer than this many in a million play is hard to find.
const HARD_PPM: u32 = 100_000;

/// The better move's purpose as the reason, for when nothing is wrong with the played move but what it leaves undone.
/// `better` is the sentence that names that move.
pub(in crate::coach) fn better_idea(comparison: &Comparison<'_>, better: Message, learner: Learner) -> Option<Reason> {
    let (_, why) = difference(comparison, Weight::Plan, learner)?;
    Some(Reason::new(ReasonKind::MissesIdea, &comparison.best_line.prefix(1)).saying(better).saying(why))
}

/// What to say once the better move has been named: what it is for, unless the reason is about it already, and then
/// whether the learner could be expected to find it.
pub(in crate::coach) fn advice(
    comparison: &Comparison<'_>,
    reason: Option<&Reason>,
    learner: Learner,
) -> Result<Option<Message>> {
    let least = match reason {
        Some(reason) if reason.kind == ReasonKind::MissesIdea => return Ok(None),
        Some(reason) if reason.is_missed() => {
            let is_hard = learner.chance_ppm(comparison.game, comparison.best.mv)? < HARD_PPM;
            return Ok(is_hard.then(words::hard_to_find));
        }
        Some(reason) if reason.mate_in > 0 || reason.material_cp > 0 => Weight::Forcing,
        None if comparison.best.score_cp - comparison.played.score_cp <= SLIGHT_CP => Weight::Slight,
        _ => Weight::Plan,
    };
    let names_the_threat = reason.is_some_and(|it| it.kind == ReasonKind::IgnoresThreat);
    let mates = reason.is_some_and(|it| it.mate_in > 0);
    Ok(difference(comparison, least, learner).map(|(aim, why)| match aim {
        Aim::StopMate if names_the_threat && mates => words::meets_that_threat(),
        Aim::StopTactic if names_the_threat && !mates => words::meets_that_threat(),
        _ => why,
    }))
}

/// What the best move does that the played one does not, if that has at least this weight.
fn difference(comparison: &Comparison<'_>, least: Weight, learner: Learner) -> Option<(Aim, Message)> {
    let [played, mut best] = comparison.first_steps().map(|step| purposes(comparison.game, step, learner));
    let is_done_anyway =
        |it: &Purpose| played.iter().any(|other| other.aim == it.aim && !(1..it.stake_cp).contains(&other.stake_cp));
    let wins = |it: &Purpose| matches!(it.aim, Aim::Mate | Aim::WinMaterial);
    // If both moves win, they differ in how much or how fast, and nothing lesser is the point.
    if best.iter().any(|it| wins(it) && is_done_anyway(it)) {
        return None;
    }
    let (best_cp, played_cp) = (comparison.best.score_cp, comparison.played.score_cp);
    let needs_more = best_cp - played_cp > PLAN_CP || best_cp < -HOPELESS_CP;
    let may_decide = |it: &Purpose| {
        let is_for_king_or_pawn = matches!(it.aim, Aim::Ending(_) | Aim::PassedPawn | Aim::Blockade);
        it.weight == Weight::Forcing || is_for_king_or_pawn && endings::is_simple(comparison.game.position())
    };
    best.retain(|it| it.weight >= least && (may_decide(it) || !needs_more) && !is_done_anyway(it));
    let told = best.into_iter().find(|it| it.why.is_some());
    let may_prevent =
        least < Weight::Forcing && !needs_more && told.as_ref().is_none_or(|it| it.weight == Weight::Slight);
    let prevention = may_prevent.then(|| prevents_reply(comparison)).flatten();
    prevention.map(|why| (Aim::Prevent, why)).or_else(|| told.and_then(|it| Some((it.aim, it.why?))))
}

/// The best move takes the square from the piece that answers the played one with an attack or an invasion.
fn prevents_reply(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|reply| reply.victim().is_none() && !best.gives_check())?;
    let (to, mover) = (reply.mv.to(), reply.mover());
    let is_active = targets(reply.after, mover).iter().any(|it| it.role() != Role::Foot)
        || facts::pins(reply.after, played.side()).any(|pin| pin.pinner == mover)
        || Bitboard::far_half(reply.side()).contains(to);
    let could_anyway =
        played.before.pass().is_some_and(|passed| passed.is_legal(reply.mv) && passed.exchanged(reply.mv) == 0);
    let is_stopped = best.after.is_legal(reply.mv)
        && best.after.exchanged(reply.mv) < 0
        && best.mover().attacks(best.after).contains(to);
    (is_active && could_anyway && is_stopped && !best.changes_material())
        .then(|| words::prevents(NamedMove::new(reply.before, reply.mv)))
}
