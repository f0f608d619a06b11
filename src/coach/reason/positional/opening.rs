//! The rules of the opening: bring the pieces out, each once and the queen late, and fight for the centre.

use super::contrast::{Contrast, Outcome, named};
use super::pieces::driven_off;
use crate::board::{Bitboard, Role, Square};
use crate::coach::facts;
use crate::coach::messages::topics::{facts as facts_words, opening as say};
use crate::coach::messages::{Message, NamedPiece};
use crate::coach::phase::Phase;
use crate::coach::placed::pieces_on;
use crate::coach::variation::{Step, is_recapture};
use crate::records::Openings;
use crate::rules::Position;

/// Pieces that are still at home after this move are no longer a matter of the opening.
const LAST_MOVE: u32 = 16;
/// After this move it takes two such pieces to matter.
const LATE_MOVE: u32 = 11;

fn at_home(it: &Contrast<'_>) -> Vec<NamedPiece> {
    let after = it.played.step.after;
    NamedPiece::all(after, pieces_on(after, facts::undeveloped(it.before, it.side)))
}

/// Whether a move develops a piece, castles, advances a centre pawn from its first square, or lets a bishop out.
fn builds_position(outcome: &Outcome<'_>) -> bool {
    let Step { before, after, mv, .. } = outcome.step;
    let centre_pawns = facts::pawns(before, before.side) & facts::CENTRE.files() & Bitboard::own_rank(before.side, 1);
    let mut bishops = (facts::undeveloped(before, before.side) & before.pieces(before.side, Role::Bishop)).into_iter();
    facts::develops(before, mv)
        || outcome.castles()
        || centre_pawns.contains(mv.from())
        || bishops.any(|bishop| facts::reach(before, bishop).is_empty() && facts::reach(after, bishop).any())
}

/// Whether pieces wait at home, and only the better move does something about it.
fn neglects_development(it: &Contrast<'_>) -> bool {
    let waiting = |position: &Position| facts::undeveloped(position, it.side).len();
    it.before.fullmove_number() <= LAST_MOVE
        && it.phase != Phase::Endgame
        && waiting(it.before) > u32::from(it.before.fullmove_number() > LATE_MOVE)
        && !it.before.is_check()
        && !builds_position(&it.played)
        && builds_position(&it.best)
        && it.best.step.victim().is_none()
}

/// Whether the piece that moved was in danger, or the move guards something that was.
fn meets_threat(it: &Contrast<'_>) -> bool {
    (it.before.hanging(it.side) & !it.played.step.after.hanging(it.side)).any()
}

pub(super) fn early_queen(it: &Contrast<'_>) -> Option<Message> {
    let (mv, home) = (it.played.step.mv, Bitboard::own_rank(it.side, 0));
    let is_out = home.contains(mv.from()) && mv.to().relative_to(it.side).rank() >= 2;
    let is_early = facts::undeveloped(it.before, it.side).several() && it.phase == Phase::Opening;
    if !(it.played.role() == Role::Chief
        && is_out
        && is_early
        && it.best.role() != Role::Chief
        && facts::has_chess_armies(it.before))
        || it.played.step.victim().is_some() && it.played.gain() != it.best.gain()
    {
        return None;
    }
    let chase = it
        .played
        .replies()
        .take(2)
        .find(|&step| driven_off(step) == Some(it.played.step.mover()) && step.victim().is_none());
    match chase {
        Some(step) => Some(say::queen_chased(it.played.mover(), it.played.sequel(step.ply + 1))),
        None => (neglects_development(it) && it.played.step.victim().is_none())
            .then(|| say::early_queen(it.played.mover(), at_home(it))),
    }
}

pub(super) fn same_piece_again(it: &Contrast<'_>) -> Option<Message> {
    let from = it.played.step.mv.from();
    let has_moved = facts::times_moved(it.game, from) > 0
        || it.played.role() != Role::Chief && !Bitboard::own_rank(it.side, 0).contains(from);
    (matches!(it.played.role(), Role::Knight | Role::Bishop | Role::Chief)
        && neglects_development(it)
        && has_moved
        && it.played.step.victim().is_none()
        && it.best.step.mv.from() != from
        && it.played.step.mv.dropped().is_none()
        && !it.before.hanging(it.side).contains(from))
    .then(|| say::same_piece(it.played.mover(), at_home(it)))
}

/// A piece stands in front of a centre pawn that has not moved, and so keeps a bishop in as well.
pub(super) fn blocks_centre_pawn(it: &Contrast<'_>) -> Option<Message> {
    let (step, settled) = (it.played.step, it.played.settled());
    let unmoved = facts::pawns(settled, it.side) & facts::CENTRE.files() & Bitboard::own_rank(it.side, 1);
    let pawn = (facts::step_ahead(!it.side, step.mv.to().bit()) & unmoved).first()?;
    let bishops = facts::undeveloped(settled, it.side) & settled.pieces(it.side, Role::Bishop);
    let bishop = pieces_on(settled, bishops)
        .find(|bishop| bishop.attacks(settled).contains(pawn) && facts::reach(settled, bishop.square).is_empty())?;
    (it.played.role() != Role::Foot && step.victim().is_none() && !it.is_played_anyway()).then(|| {
        say::centre_pawn_blocked(it.played.mover(), NamedPiece::on(settled, pawn), NamedPiece::new(settled, bishop))
    })
}

/// The move takes the square on which the better line develops a knight, and leaves that knight none as good.
pub(super) fn takes_knights_square(it: &Contrast<'_>) -> Option<Message> {
    let to = it.played.step.mv.to();
    let develops = |step: &Step<'_>| step.mv.to() == to && facts::develops(step.before, step.mv);
    let knight = it.best.steps().step_by(2).find(develops)?.origin().filter(|it| it.role() == Role::Knight)?;
    (matches!(to.relative_to(it.side), Square::C3 | Square::F3)
        && it.played.role() != Role::Knight
        && it.played.step.victim().is_none()
        && it.played.settled().piece_at(to) == Some(it.played.step.mover().piece))
    .then(|| say::knight_square_taken(to, NamedPiece::new(it.before, knight)))
}

/// A knight or a bishop that has come out is traded for one that has not.
pub(super) fn trades_for_undeveloped(it: &Contrast<'_>) -> Option<Message> {
    let step = it.played.step;
    let target = step.victim().filter(|victim| facts::undeveloped(it.before, !it.side).contains(victim.square))?;
    let piece = step.origin().filter(|piece| facts::minor_pieces(it.before, it.side).contains(piece.square))?;
    (it.before.fullmove_number() <= LAST_MOVE
        && facts::times_moved(it.game, target.square) == 0
        && it.played.gain() == 0
        && it.best.step.victim() != Some(target))
    .then(|| facts_words::trade_wastes_time(NamedPiece::new(it.before, piece), NamedPiece::new(it.before, target)))
}

/// A pawn is taken, and the opponent gets ahead in development for it.
pub(super) fn grabs_pawn(it: &Contrast<'_>) -> Option<Message> {
    let victim = it.played.step.victim().filter(|victim| victim.role() == Role::Foot)?;
    (neglects_development(it)
        && it.played.role() != Role::Foot
        && !it.played.step.is_taken()
        && it.played.gain() > it.best.gain()
        && it.played.later_gain() > it.best.later_gain()
        && !is_recapture(it.game, it.played.step.mv))
    .then(|| say::pawn_grab(NamedPiece::new(it.before, victim), at_home(it)))
}

/// A pawn on a wing moves, where the better move develops or takes the centre.
pub(super) fn wing_pawn(it: &Contrast<'_>) -> Option<Message> {
    let from = it.played.step.mv.from();
    (facts::pawns(it.before, it.side).contains(from)
        && !(2..=5).contains(&from.file())
        && it.played.is_quiet()
        && neglects_development(it)
        && !it.played.attacks_something()
        && !meets_threat(it))
    .then(|| say::wing_pawn(at_home(it)))
}

/// Any other quiet move, where the better one brings a piece out and the line does not catch up.
pub(super) fn delays_development(it: &Contrast<'_>) -> Option<Message> {
    let waiting = |position: &Position| facts::undeveloped(position, it.side).len();
    (neglects_development(it)
        && it.played.is_quiet()
        && it.played.step.mv.dropped().is_none()
        && facts::develops(it.before, it.best.step.mv)
        && !meets_threat(it)
        && waiting(it.played.later()) > waiting(it.best.later()))
    .then(|| say::undeveloped(at_home(it)))
}

/// A centre pawn takes one step, where the better move takes two.
pub(super) fn timid_pawn(it: &Contrast<'_>) -> Option<Message> {
    let mv = it.best.step.mv;
    let count = |position: &Position| facts::centre_pawns(position, it.side).len();
    (it.phase == Phase::Opening
        && it.played.is_quiet()
        && it.best.is_quiet()
        && count(it.best.step.after) > count(it.before)
        && count(it.played.step.after) == count(it.before)
        && it.played.role() == Role::Foot
        && it.played.step.mv.from() == mv.from())
    .then(|| say::timid_pawn(it.played.mover(), named(it.best.step)))
}

/// The game was in the built-in openings, and the better move would have kept it there.
pub(super) fn leaves_theory(it: &Contrast<'_>) -> Option<Message> {
    let is_known = |position: &Position| Openings::built_in().contains(position);
    (is_known(it.before) && is_known(it.best.step.after) && !is_known(it.played.step.after)).then(say::theory_left)
}
