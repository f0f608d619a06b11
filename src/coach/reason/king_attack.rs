//! An attack on the king that a move allows or misses.

use super::{Comparison, Reason, ReasonKind};
use crate::board::{Role, Side};
use crate::coach::facts;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{NamedMove, NamedPiece};
use crate::coach::placed::Placed;
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation};

/// An attack on the king has two checks or threats of mate among this many of the attacker's moves.
const ATTACK_MOVES: usize = 4;

impl Comparison<'_> {
    /// An attack that only one of the two lines has, by the side that is ahead in it.
    pub(super) fn attack_on_the_king(&self) -> Option<Reason> {
        let (side, position) = (self.side(), self.game.position());
        let king = |side| NamedPiece::new(position, Placed::royal(position, side));
        let is_new = |_: &Step<'_>| self.played.score_cp < 0 && attack_in(&self.best_line, !side).is_none();
        if let Some(first) = attack_in(&self.played_line, !side).filter(is_new) {
            let message = reasons::allows_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(side));
            return Some(Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(message));
        }
        let first = attack_in(&self.best_line, side)
            .filter(|_| self.best.score_cp > 0 && attack_in(&self.played_line, side).is_none())?;
        let message = reasons::misses_king_attack(side, vec![NamedMove::new(first.before, first.mv)], king(!side));
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }
}

/// The first move of a side's attack on the king. Without its queen and a second piece, checks are only a nuisance.
fn attack_in(line: &Variation, attacker: Side) -> Option<Step<'_>> {
    let own = || line.steps().filter(move |step| step.side() == attacker).take(ATTACK_MOVES);
    let strikes = |step: &Step<'_>| step.after.pass().is_none_or(|passed| mate_in_one(&passed).is_some());
    let has_queen = own().all(|step| step.after.pieces(attacker, Role::Chief).any());
    let is_prompt = own().next().is_some_and(|first| strikes(&first) || first.victim().is_some());
    let has_help = own().any(|step| facts::king_attackers(step.after, !attacker).several());
    let is_attack = has_queen && has_help && is_prompt && own().filter(strikes).count() >= 2 && !line.repeats();
    own().next().filter(|first| is_attack && !first.is_taken())
}
