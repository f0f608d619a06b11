//! The lasting harm that the better move's line does to the opponent, a few moves on.

use super::aim::Aim;
use super::trades::damage;
use crate::coach::facts;
use crate::coach::messages::topics::purposes as words;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::phase::Phase;
use crate::coach::reason::Comparison;
use crate::coach::variation::{Step, Variation};

/// The harm must come within so many plies, or nobody would follow the line.
const SHOWN_PLIES: usize = 6;
/// It must not come within so many plies of the played line.
const ANYWAY_PLIES: usize = 10;

/// A recapture that damages the opponent's pawns, or a check that costs it the right to castle. Beside a
/// reason, it is worth a word only if it comes at once.
pub(super) fn harm(comparison: &Comparison<'_>, is_alone: bool) -> Option<(Aim, Message)> {
    let (line, opponent) = (&comparison.best_line, !comparison.side());
    let shown = |reply: Step<'_>| NamedMove::line(line.position(0), &line.moves()[..=reply.ply]);
    let first = |line, plies, holds: &dyn Fn(Step<'_>) -> bool| replies(line, plies).find(|&it| holds(it));
    let only_here = |holds: &dyn Fn(Step<'_>) -> bool| {
        first(line, if is_alone { SHOWN_PLIES } else { 2 }, holds)
            .filter(|_| first(&comparison.played_line, ANYWAY_PLIES, holds).is_none())
    };
    let gives_up_castling = |reply: Step<'_>| {
        reply.before.is_check()
            && facts::may_castle(reply.before, opponent)
            && !facts::may_castle(reply.after, opponent)
    };
    if let Some(reply) = only_here(&gives_up_castling).filter(|it| facts::major_pieces(it.after, !opponent).len() > 2) {
        return Some((Aim::Check, words::spoils_castling(shown(reply), opponent)));
    }
    // An isolated pawn matters where rooks can get at it, and while they have help.
    let is_harmless =
        |reply: Step<'_>| !(2..=5).contains(&reply.mv.to().file()) || Phase::of(reply.after) == Phase::Endgame;
    let is_intended = |reply: &Step<'_>| {
        let mut on_the_way = line.steps().take(reply.ply).step_by(2);
        on_the_way.all(Step::is_forcing)
            || line.step(0).and_then(|it| it.capture_of(it.mover().square)) == Some(reply.ply)
    };
    let reply = only_here(&|reply| damage(reply).is_some_and(|it| it != "isolated" || !is_harmless(reply)))
        .filter(is_intended)?;
    Some((Aim::DamagePawns, words::damages_pawns(shown(reply), opponent, damage(reply)?)))
}

fn replies(line: &Variation, plies: usize) -> impl Iterator<Item = Step<'_>> {
    line.steps().take(plies).skip(1).step_by(2)
}
