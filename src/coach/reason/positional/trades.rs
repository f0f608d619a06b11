//! Trades that are even by the count of points, and bad all the same.

use super::contrast::{Contrast, Outcome, even_trade};
use crate::board::{Army, Role, Side};
use crate::coach::facts;
use crate::coach::messages::topics::facts as say;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::phase::Phase;
use crate::coach::variation::{Step, is_recapture};
use crate::rules::Position;

/// With this much more material, and a score to match, a side wants trades.
const CLEAR_LEAD_CP: i32 = 200;
/// The most that giving two pieces for a rook costs by itself.
const TWO_PIECES_CP: i32 = 400;

/// How many pieces of a kind a side has lost since `before`.
#[inline(never)]
fn lost(before: &Position, after: &Position, side: Side, role: Role) -> i32 {
    before.pieces(side, role).len() as i32 - after.pieces(side, role).len() as i32
}

/// Two minor pieces go for a rook, and at most a pawn.
pub(super) fn two_pieces_for_rook(it: &Contrast<'_>) -> Option<Message> {
    let net = |position: &Position, role| {
        lost(it.before, position, it.side, role) - lost(it.before, position, !it.side, role)
    };
    let is_made = |position: &Position| {
        net(position, Role::Knight) + net(position, Role::Bishop) == 2
            && net(position, Role::Rook) == -1
            && net(position, Role::Chief) == 0
            && (-1..=0).contains(&net(position, Role::Foot))
    };
    let line = &it.played.line.moves()[..it.played.plies_until(&is_made)];
    let pawns = -net(it.played.settled(), Role::Foot);
    let is_the_cause = it.played.step.victim().is_some() && it.best_cp - it.played_cp <= TWO_PIECES_CP;
    (facts::has_chess_armies(it.before) && is_the_cause && it.brings_about(&is_made))
        .then(|| say::two_pieces_for_rook(pawns, NamedMove::line(it.before, line)))
}

/// The even trade of officers that a move makes or allows.
fn trade<'a>(outcome: &Outcome<'a>) -> Option<Step<'a>> {
    // A check may be blocked by the piece that is then traded.
    let plies = outcome.settled_plies.max(2 + usize::from(outcome.step.gives_check()));
    let step = outcome.steps().take(plies).find(|it| it.victim().is_some())?;
    even_trade(step).filter(|victim| victim.role() != Role::Foot && outcome.gain() == 0).map(|_| step)
}

fn officers(position: &Position, side: Side) -> u32 {
    position.officers_of(side).len()
}

/// Where a captured piece can be dropped again, a trade simplifies nothing.
fn trades_simplify(position: &Position) -> bool {
    Side::ALL.iter().all(|&side| position.army(side) != Army::Ogi)
}

pub(super) fn trades_when_behind(it: &Contrast<'_>) -> Option<Message> {
    // Until it takes back, a side only seems to be behind.
    if is_recapture(it.game, it.played.step.mv) {
        return None;
    }
    let has_queens = |position: &Position| {
        position.pieces(it.side, Role::Chief).any() || position.pieces(!it.side, Role::Chief).any()
    };
    let loses_queens = has_queens(it.before) && !has_queens(it.played.settled()) && has_queens(it.best.later());
    let deficit_cp = -(it.before.material_balance() + it.played.gain().max(0));
    let is_first_trade = it.played.steps().find_map(Step::victim).is_some_and(|victim| victim.role() == Role::Chief);
    if loses_queens
        && is_first_trade
        && deficit_cp > 0
        && it.played.gain() >= it.best.gain()
        && it.played_cp < 0
        && trades_simplify(it.before)
    {
        let plies = it.played.plies_until(&|position| !has_queens(position));
        return Some(match it.played.step.victim().is_some() || it.played.step.is_taken() {
            true => say::trade_when_behind(it.side),
            false => say::trade_allowed_when_behind(it.side, it.played.sequel(plies.min(it.played.settled_plies))),
        });
    }
    let step = trade(&it.played)?;
    let keeps_more = officers(it.best.later(), it.side) > officers(it.played.later(), it.side);
    (it.before.material_balance() + it.best.gain().max(0) <= -CLEAR_LEAD_CP
        && it.played_cp <= -CLEAR_LEAD_CP
        && trades_simplify(it.before)
        && trade(&it.best).is_none()
        && keeps_more)
        .then(|| match step.ply {
            0 => say::trade_when_behind(it.side),
            ply => say::trade_allowed_when_behind(it.side, it.played.sequel(ply + 2)),
        })
}

/// The queens come off while the opponent's king is the one in danger.
pub(super) fn trades_attacker(it: &Contrast<'_>) -> Option<Message> {
    trade(&it.played).filter(|step| step.mover().role() == Role::Chief)?;
    let (best, enemy) = (it.best.later(), !it.side);
    let is_exposed = facts::open_files_at_king(it.before, enemy).any()
        || facts::is_king_in_centre(it.before, enemy) && !facts::may_castle(it.before, enemy);
    let is_attacked = facts::king_attackers(it.best.step.after, enemy).several()
        || it.best.steps().step_by(2).any(|step| step.gives_check());
    (facts::has_chess_armies(it.before)
        && is_exposed
        && is_attacked
        && it.best_cp > 0
        && best.pieces(it.side, Role::Chief).any())
    .then(|| say::attacker_traded(NamedPiece::on(it.before, it.before.king_square(enemy))))
}

pub(super) fn gives_up_bishop_pair(it: &Contrast<'_>) -> Option<Message> {
    let is_gone = |position: &Position| !facts::has_bishop_pair(position, it.side);
    let settled = it.played.settled();
    let step = it
        .played
        .steps()
        .take(2)
        .find(|&step| even_trade(step).is_some() && is_gone(step.variation.position(step.ply + 2)))?;
    (facts::has_chess_armies(it.before)
        && it.phase != Phase::Endgame
        && lost(it.before, settled, !it.side, Role::Bishop) == 0
        && lost(it.before, settled, !it.side, Role::Knight) == 1
        && it.brings_about(&is_gone))
    .then(|| {
        if step.ply == 0 {
            say::bishop_pair_given(it.side)
        } else {
            say::bishop_pair_lost(it.side, it.played.sequel(3))
        }
    })
}
