//! The term of the evaluation that fell, for a loss that no tactic explains.

use super::{Case, Reason, ReasonKind};
use crate::board::Side;
use crate::coach::payoff::{PAWN_CP, calm_points, settled};
use crate::coach::play::Play;
use crate::eval::classical;
use crate::rules::Position;

const KINDS: [ReasonKind; 4] =
    [ReasonKind::Placement, ReasonKind::RoyalSafety, ReasonKind::Structure, ReasonKind::Mobility];
/// The lines are compared when each side has moved twice, or as soon after as they are calm.
const PLIES: usize = 4;
/// A smaller fall is noise.
const LEAST_FALL_CP: i32 = 30;

/// Names a term only if it fell, the best move would have kept it, and it accounts for much of the loss.
pub(super) fn reason(case: &Case<'_>) -> Option<Reason> {
    let side = case.side();
    let (played, best) = (until_calm(&case.played_line)?, until_calm(&case.best_line)?);
    let outcome = |line: &Play| {
        let line = settled(line);
        line.gain(side, line.len())
    };
    let is_sharp = played.steps().any(|step| step.changes_material() && step.ply < 2);
    if is_sharp
        || played.gain(side, played.len()) != best.gain(side, best.len())
        || (outcome(&case.played_line) - outcome(&case.best_line)).abs() > PAWN_CP
    {
        return None;
    }
    let [now, after, otherwise] = [case.game.position(), played.end(), best.end()].map(|it| terms(it, side));
    let falls = (0..KINDS.len()).map(|term| (now[term].min(otherwise[term]) - after[term], term));
    let (fall, term) = falls.max()?;
    let loss = case.best.score_cp - case.played.score_cp;
    (fall >= LEAST_FALL_CP.max(loss / 4)).then(|| Reason::new(KINDS[term], &played))
}

fn until_calm(line: &Play) -> Option<Play> {
    let plies = calm_points(line).find(|&plies| (PLIES..2 * PLIES).contains(&plies))?;
    Some(line.prefix(plies))
}

fn terms(position: &Position, side: Side) -> [i32; KINDS.len()] {
    let (terms, sign) = (classical::terms(position), if position.side == side { 1 } else { -1 });
    [terms.placement, terms.royal_safety, terms.structure, terms.mobility].map(|term| sign * term)
}
