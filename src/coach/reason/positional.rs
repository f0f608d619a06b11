//! The term of the evaluation that fell, for a loss that no tactic explains.

use super::{Comparison, Reason, ReasonKind};
use crate::board::Side;
use crate::coach::material::{PAWN_CP, quiet_points, with_captures_resolved};
use crate::coach::variation::Variation;
use crate::eval::classical;
use crate::rules::Position;

const KINDS: [ReasonKind; 4] =
    [ReasonKind::Placement, ReasonKind::RoyalSafety, ReasonKind::Structure, ReasonKind::Mobility];
/// The lines are compared when each side has moved twice, or as soon after as they are quiet.
const PLIES: usize = 4;
/// A smaller fall is noise.
const LEAST_FALL_CP: i32 = 30;

/// Names a term only if it fell, the best move would have kept it, and it accounts for much of the loss.
pub(in crate::coach) fn reason(comparison: &Comparison<'_>) -> Option<Reason> {
    let side = comparison.side();
    let (played, best) = (until_quiet(&comparison.played_line)?, until_quiet(&comparison.best_line)?);
    let outcome = |line: &Variation| {
        let line = with_captures_resolved(line);
        line.gain(side, line.len())
    };
    let is_sharp = played.steps().any(|step| step.changes_material() && step.ply < 2);
    if is_sharp
        || played.gain(side, played.len()) != best.gain(side, best.len())
        || (outcome(&comparison.played_line) - outcome(&comparison.best_line)).abs() > PAWN_CP
    {
        return None;
    }
    let [now, after, otherwise] = [comparison.game.position(), played.end(), best.end()].map(|it| terms(it, side));
    let falls = (0..KINDS.len()).map(|term| (now[term].min(otherwise[term]) - after[term], term));
    let (fall, term) = falls.max()?;
    let loss = comparison.best.score_cp - comparison.played.score_cp;
    (fall >= LEAST_FALL_CP.max(loss / 4)).then(|| Reason::new(KINDS[term], &played))
}

fn until_quiet(line: &Variation) -> Option<Variation> {
    let plies = quiet_points(line).find(|&plies| (PLIES..2 * PLIES).contains(&plies))?;
    Some(line.prefix(plies))
}

fn terms(position: &Position, side: Side) -> [i32; KINDS.len()] {
    let (terms, sign) = (classical::terms(position), if position.side == side { 1 } else { -1 });
    [terms.placement, terms.royal_safety, terms.structure, terms.mobility].map(|term| sign * term)
}
