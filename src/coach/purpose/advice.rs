//! What the better move is for, after a bad one.

use super::aim::{Aim, Purpose, Weight};
use super::capturer::better_capturer;
use super::threat::targets;
use super::{purposes, sequel};
use crate::board::{Bitboard, Role};
use crate::coach::expectation::WINNING_CP;
use crate::coach::learner::Learner;
use crate::coach::material::PAWN_CP;
use crate::coach::messages::topics::purposes as words;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::reason::{Comparison, Reason, ReasonKind};
use crate::coach::variation::Step;
use crate::coach::{endings, facts};
use crate::error::Result;

/// A plan does not account for a greater loss than this. Some tactic does, even if it is too deep to name.
const PLAN_CP: i32 = 200;
/// Nor does a slight purpose account for more than this.
const SLIGHT_CP: i32 = 100;
/// Nor does a plan matter to a side that is this far behind.
const HOPELESS_CP: i32 = 450;
/// What happens within so many plies of a line is the doing of its first move.
const ANYWAY_PLIES: usize = 6;
/// Trades bring the win closer only if the score says that there is one.
pub(super) const TRADE_DOWN_CP: i32 = 150;
/// A move that fewer than this many in a million play is hard to find.
const HARD_PPM: u32 = 100_000;

/// The better move's purposes as the reason, for when nothing is wrong with the played move but what it leaves undone.
/// `better` is the sentence that names that move.
pub(in crate::coach) fn better_idea(comparison: &Comparison<'_>, better: Message, learner: Learner) -> Option<Reason> {
    let mut found = differences(comparison, Weight::Plan, None, learner).into_iter();
    let (aim, why) = found.next()?;
    let reason = Reason::new(ReasonKind::MissesIdea, &comparison.best_line.prefix(1)).saying(better).saying(why);
    // A threat that is easily met gains only the time for whatever else the move does.
    let second = found.find(|it| aim == Aim::Threaten && !matches!(it.0, Aim::Threaten | Aim::Develop));
    Some(reason.saying_if(second.map(|it| it.1)))
}

/// What follows the reason: the sentence `better` and what that move is for, unless the reason is about it already. Then
/// it is whether the learner could be expected to find it.
pub(in crate::coach) fn advice(
    comparison: &Comparison<'_>,
    reason: Option<&Reason>,
    better: Message,
    learner: Learner,
) -> Result<Vec<Message>> {
    let says_no_more = reason.is_some_and(|it| it.kind == ReasonKind::WrongCapture);
    if comparison.wrong_capturer().is_some()
        && let Some(why) = better_capturer(comparison)
            .filter(|_| !comparison.costs_material() || says_no_more && comparison.material_gap() <= PAWN_CP)
    {
        return Ok(vec![better, why]);
    }
    let least = match reason {
        Some(reason) if reason.kind == ReasonKind::MissesIdea => return Ok(Vec::new()),
        Some(reason) if reason.is_missed() => {
            let is_hard = learner.chance_ppm(comparison.game, comparison.best.mv)? < HARD_PPM;
            return Ok(is_hard.then(words::hard_to_find).into_iter().collect());
        }
        Some(reason) if reason.is_proved() => Weight::Forcing,
        None if comparison.best.score_cp - comparison.played.score_cp <= SLIGHT_CP => Weight::Slight,
        _ => Weight::Plan,
    };
    let names_the_threat = reason.is_some_and(|it| it.kind == ReasonKind::IgnoresThreat);
    let mates = reason.is_some_and(|it| it.mate_in > 0);
    let why = differences(comparison, least, reason, learner).into_iter().next().map(|(aim, why)| match aim {
        Aim::StopMate if names_the_threat && mates => words::meets_that_threat(),
        Aim::StopTactic if names_the_threat && !mates => words::meets_that_threat(),
        _ => why,
    });
    Ok([better].into_iter().chain(why).collect())
}

/// What the best move does that the played one does not, with at least this weight, the most telling first.
fn differences(
    comparison: &Comparison<'_>,
    least: Weight,
    reason: Option<&Reason>,
    learner: Learner,
) -> Vec<(Aim, Message)> {
    let [played, mut best] = comparison.first_steps().map(|step| purposes(comparison.game, step, learner));
    let is_done_anyway = |it: &Purpose| {
        let is_as_good = |other: &Purpose| other.weight >= it.weight && !(1..it.stake_cp).contains(&other.stake_cp);
        played.iter().any(|other| other.aim == it.aim && is_as_good(other))
    };
    let wins = |it: &Purpose| matches!(it.aim, Aim::Mate | Aim::WinMaterial);
    // If both moves win, they differ in how much or how fast, and nothing lesser is the point.
    if best.iter().any(|it| wins(it) && is_done_anyway(it)) {
        return Vec::new();
    }
    let (best_cp, played_cp) = (comparison.best.score_cp, comparison.played.score_cp);
    // Where a fact has explained the loss, the better move's plan need not.
    let is_explained = reason.is_some() && !comparison.costs_material();
    let needs_more = best_cp - played_cp > PLAN_CP && !is_explained || best_cp < -HOPELESS_CP;
    let may_decide = |it: &Purpose| {
        let is_for_king_or_pawn = matches!(it.aim, Aim::Ending(_) | Aim::PassedPawn | Aim::Blockade | Aim::TradeDown);
        let is_tactical = it.aim == Aim::PressureOnPinned;
        it.weight == Weight::Forcing
            || is_tactical
            || is_for_king_or_pawn && endings::is_simple(comparison.game.position())
    };
    let [played_step, step] = comparison.first_steps();
    let is_lost = |it: &Purpose| {
        let capture = it.saved.and_then(|square| comparison.played_line.capture_of(square));
        capture.is_some_and(|ply| {
            comparison.costs_material() && ply <= ANYWAY_PLIES
                || ply == 1
                    && played_step.victim().is_none()
                    && played_step.after.exchanged(comparison.played_line.moves()[1]) > 0
        })
    };
    let is_lost_anyway = |it: &Purpose| {
        let capture = it.saved.and_then(|square| comparison.best_line.capture_of(square));
        capture.is_some_and(|ply| (2..4).contains(&ply) && step.variation.gain(step.side(), ply + 1) < -PAWN_CP)
    };
    let is_about_a_loss = reason.is_some_and(|it| {
        it.kind != ReasonKind::IgnoresThreat && it.victim.is_some_and(|it| it.role() != Role::Foot) || it.mate_in > 0
    });
    let is_offered = step.reply().is_some_and(|it| it.is_taken() && it.victim().is_none());
    best.retain(|it| match it.aim {
        Aim::WinMaterial | Aim::Capture if comparison.only_puts_off_capture() => false,
        // Beside a reason, a pawn that takes long to win is not worth the risk of being wrong.
        Aim::WinMaterial => {
            comparison.costs_material() && (it.stake_cp > PAWN_CP || it.plies <= 3 && !is_offered || reason.is_none())
        }
        Aim::TradeDown => best_cp >= TRADE_DOWN_CP,
        // If it is taken in turn, it only offers one more trade.
        Aim::Recapture => step.before.exchanged(step.mv) > 0 || comparison.costs_material(),
        // A threat that the played line never carries out was none.
        Aim::SavePiece => is_lost(it) && !is_lost_anyway(it),
        // A count of squares teaches nothing.
        Aim::Activity => it.weight > Weight::Slight,
        Aim::StopTactic => !is_about_a_loss,
        // In a lost game a sacrifice only puts the end off.
        Aim::Sacrifice => best_cp > -WINNING_CP,
        Aim::PassedPawn => {
            let passers = facts::passed_pawns(played_step.after, played_step.side());
            played_step.is_taken() || !passers.contains(played_step.mover().square)
        }
        _ => true,
    });
    best.retain(|it| it.weight >= least && it.why.is_some() && (may_decide(it) || !needs_more) && !is_done_anyway(it));
    let forcing = best.iter().take_while(|it| it.weight == Weight::Forcing).count();
    let mut found: Vec<(Aim, Message)> = best.into_iter().filter_map(|it| Some((it.aim, it.why?))).collect();
    if found.is_empty() && least <= Weight::Plan && !needs_more {
        found.extend(sequel::harm(comparison, reason.is_none()));
    }
    let names_reply = played_step.reply().zip(reason).is_some_and(|(reply, reason)| reason.names(reply.mv));
    if let Some(why) = prevents_reply(comparison).filter(|_| !reason.is_some_and(Reason::is_proved)) {
        found.insert(forcing, (Aim::Prevent, why));
    } else if let Some(why) = comparison.parry(names_reply).filter(|_| names_reply || reason.is_none()) {
        let is_sharp = names_reply || played_step.reply().is_some_and(|it| it.victim().is_some());
        found.insert(if is_sharp { forcing } else { found.len() }, (Aim::Prevent, why));
    }
    found
}

/// The best move takes the square from the piece that answers the played one with an attack, an invasion or a pawn's advance.
fn prevents_reply(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|reply| reply.victim().is_none() && !best.gives_check())?;
    let (to, mover) = (reply.mv.to(), reply.mover());
    let harasses = |step: Step<'_>| targets(step.after, step.mover()).iter().any(|it| it.role() != Role::Foot);
    let is_first_there = mover.role() == Role::Foot && to == best.mover().square;
    let is_active = harasses(reply)
        || facts::pins(reply.after, played.side()).any(|pin| pin.pinner == mover)
        || Bitboard::far_half(reply.side()).contains(to)
        || reply.follow_up().is_some_and(|next| mover.role() == Role::Foot && next.mv.from() == to && harasses(next))
        || is_first_there;
    let could_anyway =
        played.before.pass().is_some_and(|passed| passed.is_legal(reply.mv) && passed.exchanged(reply.mv) == 0);
    let is_stopped = match best.after.is_legal(reply.mv) {
        true => best.after.exchanged(reply.mv) < 0 && best.mover().attacks(best.after).contains(to),
        false => !best.is_taken(),
    };
    let is_put_off = best.variation.moves().iter().take(ANYWAY_PLIES).any(|&mv| mv == reply.mv);
    (is_active && could_anyway && is_stopped && !is_put_off && !best.changes_material()).then(|| match is_first_there {
        true => words::gets_there_first(reply.side(), to),
        false => words::prevents(NamedMove::new(reply.before, reply.mv)),
    })
}
