//! Why the opponent's reply is possible after the played move, and not after the best one.

use super::{Comparison, Reason, ReasonKind};
use crate::board::Role;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};

impl Comparison<'_> {
    /// Whether the reply is safe, and after the best move would be illegal or lose material.
    pub fn is_reply_new(&self) -> bool {
        let [played, best] = self.first_steps();
        played.reply().is_some_and(|reply| {
            let is_stopped = !best.after.is_legal(reply.mv) || best.after.exchanged(reply.mv) < 0;
            played.after.exchanged(reply.mv) >= 0 && is_stopped && !best.gives_check()
        })
    }

    /// That the piece which moved was guarding the square of the reply, as it still does after the best move.
    pub fn unguarded_square(&self) -> Option<Message> {
        let [played, best] = self.first_steps();
        let (guard, reply) = (played.origin()?, played.reply()?);
        let square = reply.mv.to();
        (self.is_reply_new()
            && best.after.is_legal(reply.mv)
            && (reply.mover().role() != Role::Foot || reply.gives_check())
            && best.after.attackers(square, self.side()).contains(guard.square)
            && guard.attacks(played.before).contains(square)
            && !played.mover().attacks(played.after).contains(square)
            && played.mover().square != square)
            .then(|| reasons::guard_leaves(NamedPiece::new(played.before, guard), square))
    }

    /// The reply takes a piece to a square that the move has stopped guarding.
    pub fn allowed_entry(&self) -> Option<Reason> {
        let reply = self.played_line.step(1).filter(|it| it.victim().is_none() && !it.is_taken())?;
        self.unguarded_square()?;
        let message = reasons::allows_move(NamedMove::new(reply.before, reply.mv));
        Some(Reason::new(ReasonKind::Placement, &self.played_line.prefix(2)).saying(message))
    }

    /// Says first what made the reply possible, if the reason is about that reply and it does not simply take something.
    pub fn with_cause(&self, mut reason: Reason) -> Reason {
        let [played, _] = self.first_steps();
        let is_about_it =
            matches!(reason.kind, ReasonKind::Allows | ReasonKind::AllowsForcingMove | ReasonKind::Placement)
                && played.reply().is_some_and(|reply| {
                    reason.names(reply.mv) && (reply.victim().is_none() || reply.after.is_checkmate())
                });
        if let Some(cause) = self.unguarded_square().filter(|_| is_about_it) {
            reason.messages.insert(0, cause);
        }
        reason
    }
}
