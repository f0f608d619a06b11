//! An attack on the king that a move allows or misses.

use super::{Comparison, Reason, ReasonKind};
use crate::board::{Role, Side};
use crate::coach::facts;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::placed::Placed;
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation};

/// An attack on the king is followed for so many of the attacker's moves. It needs two checks or threats of mate, or three
/// with no queen, and may have one quiet move between them.
const ATTACK_MOVES: usize = 4;
const SHOWN_STRIKES: usize = 3;

impl Comparison<'_> {
    /// An attack that only one of the two lines has, by the side that is ahead in it.
    pub(super) fn attack_on_the_king(&self) -> Option<Reason> {
        let (side, position) = (self.side(), self.game.position());
        let king = |side| NamedPiece::new(position, Placed::royal(position, side));
        let is_new = |_: &Step<'_>| self.played.score_cp < 0 && attack_in(&self.best_line, !side).is_none();
        if let Some(first) = attack_in(&self.played_line, !side).filter(is_new) {
            let message = reasons::allows_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(side));
            return Some(shown(ReasonKind::AllowsForcingMove, first, message));
        }
        let first = attack_in(&self.best_line, side)
            .filter(|_| self.best.score_cp > 0 && attack_in(&self.played_line, side).is_none())?;
        let message = reasons::misses_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(!side));
        Some(shown(ReasonKind::MissesForcingMove, first, message))
    }
}

/// A reason with the attack's line, up to the last of its first checks and threats of mate.
fn shown(kind: ReasonKind, first: Step<'_>, message: Message) -> Reason {
    let own = first.variation.steps().skip(first.ply).step_by(2).take(ATTACK_MOVES);
    let last = own.filter(strikes).take(SHOWN_STRIKES).last().unwrap_or(first);
    Reason::new(kind, first.variation).saying(message).with_likely_line(first.variation, last.ply + 1)
}

fn strikes(step: &Step<'_>) -> bool {
    step.after.pass().is_none_or(|passed| mate_in_one(&passed).is_some())
}

/// The first move of a side's attack on the king. Without a second piece, checks are only a nuisance.
fn attack_in(line: &Variation, attacker: Side) -> Option<Step<'_>> {
    let own = || line.steps().filter(move |step| step.side() == attacker).take(ATTACK_MOVES);
    let has_queen = own().all(|step| step.after.pieces(attacker, Role::Chief).any());
    let is_prompt = own().next().is_some_and(|first| strikes(&first) || first.victim().is_some());
    let has_help = own().any(|step| facts::king_attackers(step.after, !attacker).several());
    let least_strikes = if has_queen { 2 } else { 3 };
    let is_attack = has_help
        && (has_queen || line.position(0).officers_of(attacker).len() > 2)
        && is_prompt
        && own().take(least_strikes + 1).filter(strikes).count() >= least_strikes
        && !line.repeats();
    own().next().filter(|first| {
        is_attack && (!first.is_taken() || first.victim().is_some() && first.follow_up().is_some_and(Step::gives_check))
    })
}
