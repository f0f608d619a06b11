//! How a move endangers its own king.

use super::contrast::{Contrast, Outcome, even_trade, named};
use super::pieces::driven_off;
use crate::board::{Bitboard, Role, Side, Square, attacks};
use crate::coach::facts;
use crate::coach::messages::topics::facts as say;
use crate::coach::messages::{Message, NamedPiece};
use crate::coach::phase::Phase;
use crate::rules::{Position, Wing};

/// A sentence shows at most so many plies of the way to a broken shield.
const MAX_SHOWN_PLIES: usize = 7;

fn king(position: &Position, side: Side) -> NamedPiece {
    NamedPiece::on(position, position.king_square(side))
}

/// Whether the opponent has more pieces aimed at the king than after the better move, or checks only after this one.
fn invites_attack(it: &Contrast<'_>) -> bool {
    let attackers = |outcome: &Outcome<'_>| facts::king_attackers(outcome.later(), it.side).len();
    attackers(&it.played) > attackers(&it.best).max(1) || checks(&it.played) > checks(&it.best)
}

/// Whether the king has settled on a wing. In Chess960 it may start on one, and still castle away.
fn is_behind_pawns(it: &Contrast<'_>) -> bool {
    facts::has_chess_armies(it.before)
        && facts::is_king_on_wing(it.before, it.side)
        && !facts::may_castle(it.before, it.side)
}

fn checks(outcome: &Outcome<'_>) -> usize {
    outcome.replies().filter(|step| step.gives_check()).count()
}

/// A pawn in front of a castled king advances.
pub(super) fn loosens_shield(it: &Contrast<'_>) -> Option<Message> {
    let (mv, shield) = (it.played.step.mv, facts::pawn_shield(it.before, it.side));
    let is_push = it.played.is_quiet() && it.played.role() == Role::Foot && shield.contains(mv.from());
    let leaves = !facts::pawn_shield(it.played.step.after, it.side).contains(mv.to());
    let is_in_front = mv.from().file() == it.before.king_square(it.side).file().clamp(1, 6);
    let weakens = if leaves { is_in_front || invites_attack(it) } else { is_in_front && invites_attack(it) };
    (is_push
        && weakens
        && is_behind_pawns(it)
        && it.faces_queen()
        && !shield.contains(it.best.step.mv.from())
        && !it.is_played_anyway())
    .then(|| say::shield_loosened(king(it.before, it.side), mv.from()))
}

/// The knight's pawn in front of a castled king takes one step, and only the opponent has a bishop for the squares that
/// it leaves unguarded.
pub(super) fn weakens_colour(it: &Contrast<'_>) -> Option<Message> {
    let from = it.played.step.mv.from();
    let shade = if Bitboard::DARK.contains(from) { Bitboard::DARK } else { !Bitboard::DARK };
    let bishops = |position: &Position, side| position.pieces(side, Role::Bishop) & shade;
    (matches!(from.relative_to(it.side), Square::B2 | Square::G2)
        && facts::pawn_shield(it.before, it.side).contains(from)
        && it.played.is_quiet()
        && bishops(it.before, it.side).is_empty()
        && bishops(it.played.later(), !it.side).any()
        && is_behind_pawns(it)
        && it.faces_queen()
        && !it.is_played_anyway())
    .then(|| say::colour_weakened(king(it.before, it.side), from))
}

/// A capture drags a pawn away from in front of the king, or removes it.
pub(super) fn breaks_shield(it: &Contrast<'_>) -> Option<Message> {
    let open = |position: &Position| facts::open_files_at_king(position, it.side);
    let files = open(it.played.settled()) & !open(it.before);
    let is_open = |position: &Position| (open(position) & files).any();
    let stays = it.played.settled().king_square(it.side) == it.before.king_square(it.side);
    let is_near = (files & (Bitboard::file(1) | Bitboard::file(6))).any() || invites_attack(it);
    let (file, plies) = (files.first()?, it.played.plies_until(&is_open));
    let could_take_otherwise = it.played.steps().take(plies).skip(2).step_by(2).any(|step| {
        let others = step.before.attackers(step.mv.to(), it.side) & step.before.officers_of(it.side);
        step.victim().is_some()
            && step.mover().role() == Role::Foot
            && others.any()
            && step.after.attackers(step.mv.to(), !it.side).is_empty()
    });
    (stays
        && !could_take_otherwise
        && is_near
        && plies <= MAX_SHOWN_PLIES
        && is_behind_pawns(it)
        && it.faces_queen()
        && it.brings_about(&is_open))
    .then(|| say::shield_broken(king(it.before, it.side), file, it.played.sequel(plies)))
}

/// A pawn in front of a castled king advances, and an enemy pawn strikes at it.
pub(super) fn gives_hook(it: &Contrast<'_>) -> Option<Message> {
    let (step, reply) = (it.played.step, it.played.reply);
    (facts::pawn_shield(it.before, it.side).contains(step.mv.from())
        && it.played.is_quiet()
        && reply.mover().role() == Role::Foot
        && reply.victim().is_none()
        && reply.mover().attacks(reply.after).contains(step.mv.to())
        && is_behind_pawns(it)
        && it.faces_queen())
    .then(|| say::pawn_target(!it.side, named(reply), it.played.mover()))
}

/// A pawn's move trades pawns in the centre, while only the mover's king is still there.
pub(super) fn opens_centre(it: &Contrast<'_>) -> Option<Message> {
    let file = Bitboard::file(it.before.king_square(it.side).file());
    let cover =
        |position: &Position| ((facts::pawns(position, it.side) | facts::pawns(position, !it.side)) & file).len();
    let is_behind = !facts::is_king_in_centre(it.played.settled(), !it.side)
        || facts::undeveloped(it.before, it.side).len() > facts::undeveloped(it.before, !it.side).len() + 1;
    let is_clear = |wing| {
        it.before.castle(it.side, wing).is_some_and(|castle| (castle.clearance() & it.before.occupied()).is_empty())
    };
    let can_castle_now = is_clear(Wing::King) || is_clear(Wing::Queen);
    (it.played.role() == Role::Foot
        && (it.played.step.victim().is_some() || it.played.step.is_taken())
        && facts::is_king_in_centre(it.before, it.side)
        && facts::is_king_in_centre(it.played.later(), it.side)
        && is_behind
        && (checks(&it.played) > 0 || !can_castle_now)
        && it.faces_queen()
        && cover(it.played.settled()) < cover(it.before).min(cover(it.best.settled()))
        && (facts::pawns(it.played.settled(), !it.side) & file).is_empty())
    .then(|| say::centre_opened(king(it.before, it.side)))
}

/// A pawn uncovers the short diagonal of a king that has not castled, as 1. f3 does.
pub(super) fn opens_diagonal(it: &Contrast<'_>) -> Option<Message> {
    let (royal, after) = (it.before.king_square(it.side), it.played.step.after);
    let seen = |position: &Position| attacks::bishop(royal, position.occupied());
    let end = (seen(after) & !seen(it.before) & Bitboard::file(7) & !after.occupied()).first()?;
    let is_checked = it.played.replies().any(|step| step.gives_check() && step.mv.to() == end);
    let is_first_step = Bitboard::own_rank(it.side, 2).contains(it.played.step.mv.to());
    let may_block = (facts::pawns(after, it.side) & Bitboard::file(6) & Bitboard::own_rank(it.side, 1)).any();
    (it.played.role() == Role::Foot
        && it.played.is_quiet()
        && facts::has_chess_armies(it.before)
        && facts::is_king_in_centre(it.before, it.side)
        && it.faces_queen()
        && !seen(it.best.step.after).contains(end)
        && !it.is_played_anyway()
        && (is_checked
            || !may_block
            || is_first_step && it.played.reply.victim().is_none() && !it.played.attacks_something()))
    .then(|| say::diagonal_opened(king(it.before, it.side), end))
}

/// The g-pawn runs ahead while the king could still castle behind it, as in 1. g4.
pub(super) fn weakens_kingside(it: &Contrast<'_>) -> Option<Message> {
    let to = it.played.step.mv.to().relative_to(it.side);
    let castle = it.before.castle(it.side, Wing::King)?;
    let goes_long = it.played.later().king_square(it.side).file() < 3;
    (it.played.role() == Role::Foot
        && it.played.is_quiet()
        && facts::has_chess_armies(it.before)
        && (to.file(), to.rank()) == (castle.royal_to.file(), 3)
        && it.faces_queen()
        && !goes_long
        && !it.is_played_anyway())
    .then(|| say::kingside_weakened(king(it.before, it.side)))
}

/// The king moves, or is made to, before it has castled.
pub(super) fn loses_castling(it: &Contrast<'_>) -> Option<Message> {
    let is_stranded =
        |position: &Position| !facts::may_castle(position, it.side) && facts::is_king_in_centre(position, it.side);
    let plies = it.played.plies_until(&is_stranded);
    (it.faces_queen()
        && facts::may_castle(it.before, it.side)
        && plies <= 5
        && (it.played.role() == Role::Royal || plies > 1)
        && it.brings_about(&is_stranded))
    .then(|| say::castling_lost(king(it.before, it.side), it.played.sequel(plies)))
}

/// The better move castles, and the played one leaves the king in the centre, where trouble finds it.
pub(super) fn delays_castling(it: &Contrast<'_>) -> Option<Message> {
    let later = it.played.later();
    let stays = facts::is_king_in_centre(it.before, it.side) && facts::is_king_in_centre(later, it.side);
    if !(it.best.castles() && stays && it.faces_queen()) {
        return None;
    }
    let (royal, king) = (it.before.king_square(it.side), king(it.before, it.side));
    if (facts::open_files(it.before) & facts::open_files(later)).contains(royal) {
        return Some(say::king_on_open_file(king));
    }
    let is_pinned = it.played.replies().any(|step| step.after.pinned(it.side).any());
    (invites_attack(it) || is_pinned || !facts::may_castle(later, it.side)).then(|| say::king_in_centre(king))
}

/// The king castles where its pawns are missing, or where the opponent's are coming.
pub(super) fn castles_into_danger(it: &Contrast<'_>) -> Option<Message> {
    let after = it.played.step.after;
    if !(it.played.castles() && it.faces_queen() && !it.is_played_anyway() && facts::has_chess_armies(after)) {
        return None;
    }
    let king = king(after, it.side);
    let files = facts::king_zone(after, it.side).files() & !facts::CENTRE.files();
    if let Some(file) = (facts::open_files_at_king(after, it.side) & files).first() {
        return Some(say::castles_to_open_file(king, file));
    }
    let storm = it.played.replies().take(2).find(|&step| {
        let to = step.mv.to();
        step.mover().role() == Role::Foot
            && step.victim().is_none()
            && ((files | files.beside()) & !facts::CENTRE.files()).contains(to)
            && to.relative_to(!it.side).rank() >= 3
            && driven_off(step).is_none()
    });
    storm.map(|step| say::castles_into_storm(king, named(step)))
}

/// The king steps forward while the opponent has the pieces to attack it.
pub(super) fn exposes_king(it: &Contrast<'_>) -> Option<Message> {
    let rank = |position: &Position| position.king_square(it.side).relative_to(it.side).rank();
    let (now, otherwise) = (rank(it.played.step.after), rank(it.best.step.after));
    let is_out = now >= 2 && it.played.step.after.officers_of(!it.side).len() >= 3 && it.phase != Phase::Endgame;
    (it.played.role() == Role::Royal
        && now > otherwise.max(rank(it.before))
        && (now >= 2 || facts::is_king_in_centre(it.played.step.after, it.side))
        && (is_out || it.faces_queen() && checks(&it.played) > checks(&it.best)))
    .then(|| say::king_exposed(it.played.mover()))
}

/// The reply is a safe check along a line that the move has opened, or has put the king on.
pub(super) fn allows_check(it: &Contrast<'_>) -> Option<Message> {
    let (step, best) = (it.played.step, it.best.step);
    let check = it.played.reply;
    let royal = step.after.king_square(it.side);
    let line = attacks::between(check.mv.to(), royal);
    let is_possible_anyway = best.after.is_legal(check.mv) && best.after.with_move(check.mv).is_check();
    let message = match step.origin()? {
        _ if !check.gives_check() || check.is_taken() || line.is_empty() || is_possible_anyway => return None,
        origin if origin.is_royal() => say::king_on_open_line,
        origin if line.contains(origin.square) => say::line_to_king_opened,
        _ => return None,
    };
    Some(message(king(step.after, it.side), named(check)))
}

/// A knight or a bishop that guards its king is traded, and the opponent attacks.
pub(super) fn trades_defender(it: &Contrast<'_>) -> Option<Message> {
    let defenders = facts::king_defenders(it.before, it.side)
        & facts::minor_pieces(it.before, it.side)
        & !Bitboard::far_half(it.side);
    let piece = it.played.traded_for().and(it.played.step.origin()).filter(|piece| defenders.contains(piece.square))?;
    let is_bare = is_behind_pawns(it) && (facts::pawn_shield(it.before, it.side).len() < 2 || invites_attack(it));
    (is_bare && it.faces_queen() && it.best.step.victim().is_none() && !it.is_played_anyway())
        .then(|| say::defender_traded(NamedPiece::new(it.before, piece), king(it.before, it.side)))
}

/// The bishop that stands in for the king's advanced pawn is traded.
pub(super) fn trades_fianchetto(it: &Contrast<'_>) -> Option<Message> {
    let royal = it.before.king_square(it.side);
    let home = Square::at(if royal.file() < 4 { 1 } else { 6 }, 1).relative_to(it.side);
    let shade = if Bitboard::DARK.contains(home) { Bitboard::DARK } else { !Bitboard::DARK };
    let is_gone = |position: &Position| (position.pieces(it.side, Role::Bishop) & shade).is_empty();
    (it.before.pieces(it.side, Role::Bishop).contains(home)
        && is_behind_pawns(it)
        && it.played.steps().take(2).any(|step| even_trade(step).is_some())
        && (it.played.settled().officers_of(!it.side).len() >= 4 || invites_attack(it))
        && it.faces_queen()
        && it.brings_about(&is_gone))
    .then(|| say::king_bishop_traded(NamedPiece::on(it.before, home), king(it.before, it.side)))
}

/// The reply brings one more piece to bear on the king.
pub(super) fn allows_attack(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let attackers = |position: &Position| facts::king_attackers(position, it.side);
    let ring = attacks::king(reply.after.king_square(it.side));
    (attackers(reply.after).contains(reply.mv.to())
        && !attackers(reply.before).contains(reply.mv.from())
        && (reply.mover().attacks(reply.after) & ring).any()
        && reply.victim().is_none()
        && !reply.before.is_check()
        && !reply.is_taken()
        && it.faces_queen()
        && !it.reply_comes_anyway()
        && it.played_cp < 0
        && attackers(reply.after).several()
        && (attackers(reply.after).len() > 2 || checks(&it.played) > checks(&it.best))
        && attackers(it.played.later()).len() > attackers(it.best.later()).len().max(1))
    .then(|| {
        say::attack_allowed(
            !it.side,
            NamedPiece::new(reply.after, reply.mover()),
            named(reply),
            king(it.before, it.side),
        )
    })
}

/// The queen goes far from its king for a pawn, and the opponent attacks.
pub(super) fn queen_strays(it: &Contrast<'_>) -> Option<Message> {
    let (step, royal) = (it.played.step, it.before.king_square(it.side));
    let pawn = step.victim().filter(|victim| victim.role() == Role::Foot)?;
    let reply = it.played.reply;
    let is_aimed_at_king =
        reply.gives_check() || (reply.mover().attacks(reply.after) & facts::king_zone(reply.after, it.side)).any();
    (it.played.role() == Role::Chief
        && !step.is_taken()
        && !step.gives_check()
        && it.best.step.victim().is_none()
        && step.mv.to().distance(royal) > step.mv.from().distance(royal).max(4)
        && is_aimed_at_king
        && invites_attack(it))
    .then(|| {
        say::queen_strays(
            NamedPiece::new(it.before, pawn),
            it.played.mover(),
            king(it.before, it.side),
            named(it.played.reply),
        )
    })
}
