//! The pieces that change hands in a line.

use super::placed::Placed;
use super::variation::{Step, Variation};
use crate::board::Side;
use crate::sort::sort_short_by_key;

/// The greatest come first, and it leaves out those that are traded for their equals.
pub(super) struct NetCaptures {
    pub won: Vec<Placed>,
    pub given: Vec<Placed>,
    /// A piece that the winner promotes to and keeps.
    pub promotion: Option<Placed>,
}

impl NetCaptures {
    /// Those of the moves from `ply` on.
    pub fn since(variation: &Variation, ply: usize, winner: Side) -> Self {
        let (mut won, mut given, mut promotion) = (Vec::new(), Vec::new(), None);
        // An even capture and its recapture are a trade, which is no part of what is won.
        let mut steps = variation.steps().skip(ply);
        while let Some(step) = steps.next() {
            let Some(victim) = step.victim() else { continue };
            if step.is_taken()
                && victim.worth(step.before) == step.mover().worth(step.after)
                && step.mv.promotion().is_none()
            {
                steps.next();
                continue;
            }
            let promoted = |earlier: &Step<'_>| {
                earlier.mv.promotion().is_some() && earlier.capture_of(earlier.mv.to()) == Some(step.ply)
            };
            // A new piece that is taken was only a foot soldier when the line began.
            let victim = variation.steps().find(promoted).map_or(victim, |it| Placed::on(it.before, it.mv.from()));
            if step.side() == winner { won.push(victim) } else { given.push(victim) }
        }
        for step in variation.steps().skip(ply).filter(|step| step.side() == winner && step.mv.promotion().is_some()) {
            promotion = promotion.or(step.capture_of(step.mv.to()).is_none().then(|| step.mover()));
        }
        let worth = |placed: &Placed| placed.worth(variation.end());
        // Other trades cancel out too: first pieces of one kind, then pieces of one worth, such as a knight and a bishop.
        let like_kinds = |a: &Placed, b: &Placed| a.role() == b.role();
        let like_worths = |a: &Placed, b: &Placed| worth(a) == worth(b);
        for is_like in [&like_kinds as &dyn Fn(&Placed, &Placed) -> bool, &like_worths] {
            for lost in std::mem::take(&mut given) {
                match won.iter().position(|taken| is_like(taken, &lost)) {
                    Some(traded) => _ = won.remove(traded),
                    None => given.push(lost),
                }
            }
        }
        sort_short_by_key(&mut won, |placed| (-worth(placed), placed.piece.kind));
        sort_short_by_key(&mut given, |placed| (-worth(placed), placed.piece.kind));
        Self { won, given, promotion }
    }
}
