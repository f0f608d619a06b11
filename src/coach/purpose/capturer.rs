//! Why one piece is the better one to capture with.

use super::{Aim, PLANS, Scene};
use crate::board::{Bitboard, Role};
use crate::coach::facts;
use crate::coach::messages::Message;
use crate::coach::messages::topics::purposes as words;
use crate::coach::placed::pieces_on;
use crate::coach::reason::Comparison;

/// What the best move does that the played one does not, when both take the same piece.
pub(super) fn better_capturer(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps().map(|step| Scene::new(comparison.game, step));
    let side = best.side;
    let weak_pawns = |it: &Scene<'_>| {
        let exchange = it.step.variation.steps().take_while(|step| step.mv.to() == it.mv.to());
        let settled = exchange.last().map_or(it.after, |step| step.after);
        (facts::doubled_pawns(settled, side) | facts::isolated_pawns(settled, side)).len()
    };
    let leaves_shield = |it: &Scene<'_>| {
        facts::is_king_on_wing(it.before, side)
            && it.can_attack(!side)
            && facts::open_files_at_king(it.after, side).len() > facts::open_files_at_king(it.before, side).len()
    };
    let opened_rook = |it: &Scene<'_>| {
        let file = Bitboard::file(it.mv.from().file()) & !it.after.pieces(side, Role::Foot).files();
        pieces_on(it.after, it.after.pieces(side, Role::Rook) & file).next().filter(|_| it.moves_a(Role::Foot))
    };
    let from_edge = |it: &Scene<'_>| it.mv.from().file().min(7 - it.mv.from().file());
    let placement = || {
        let plans = |scene| PLANS.iter().filter_map(move |detect| detect(scene));
        plans(&best)
            .filter(|it| best.stays() && it.aim != Aim::KeepPieces && plans(&played).all(|other| other.aim != it.aim))
            .find_map(|it| it.why)
    };
    match opened_rook(&best).filter(|_| opened_rook(&played).is_none()) {
        _ if leaves_shield(&played) && !leaves_shield(&best) && best.stays() => {
            Some(words::keeps_shield(best.royal(side)))
        }
        _ if weak_pawns(&best) < weak_pawns(&played) && played.stays() => Some(words::fewer_weak_pawns(side)),
        Some(rook) => Some(words::opens_file(best.piece(rook))),
        None => placement().or_else(|| {
            let is_inwards = |it: &Scene<'_>| {
                let to = it.mv.to().file();
                facts::pawns(it.before, side).contains(it.mv.from()) && to.min(7 - to) > from_edge(it).max(1)
            };
            let are_pawns = [&played, &best].iter().all(|it| facts::pawns(it.before, side).contains(it.mv.from()));
            let is_towards_centre = if are_pawns { from_edge(&best) < from_edge(&played) } else { is_inwards(&best) };
            is_towards_centre.then(words::takes_towards_centre)
        }),
    }
}
