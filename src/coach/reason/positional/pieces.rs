//! What a move does to the pieces: its own side's, and the opponent's.

use super::contrast::{Contrast, named};
use crate::board::{Bitboard, Role, Square, attacks};
use crate::coach::facts;
use crate::coach::messages::topics::facts as say;
use crate::coach::messages::{Message, NamedPiece};
use crate::coach::phase::Phase;
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::variation::Step;
use crate::rules::Position;

/// A piece with no more squares than this is shut in.
const FEW_SQUARES: u32 = 2;
/// A piece must gain or lose this many squares for the eye to see it.
const MANY_SQUARES: u32 = 3;

fn mobility(position: &Position, square: Square) -> u32 {
    facts::reach(position, square).len()
}

fn moves_officer(it: &Contrast<'_>) -> bool {
    !matches!(it.played.role(), Role::Foot | Role::Royal) && it.played.step.mv.dropped().is_none()
}

/// The piece that a step attacks with a cheaper one, and that then moves away with no capture.
pub(super) fn driven_off(step: Step<'_>) -> Option<Placed> {
    let flight = step.reply().filter(|flight| flight.mv.dropped().is_none() && flight.victim().is_none())?;
    let (chaser, chased) = (step.mover(), Placed::on(step.after, flight.mv.from()));
    (chaser.attacks(step.after).contains(chased.square)
        && !chased.is_royal()
        && chaser.worth(step.after) < chased.worth(step.after))
    .then_some(chased)
}

/// The piece that moved is driven away at once. A bishop that steps back and keeps its pin has lost nothing.
pub(super) fn gets_chased(it: &Contrast<'_>) -> Option<Message> {
    let (reply, chased) = (it.played.reply, it.played.step.mover());
    // A trade of pawns may come between the attack and the flight.
    let last =
        reply.follow_up().filter(|next| next.victim().is_some() && next.mv.to() == reply.mv.to()).unwrap_or(reply);
    let flight = last.reply().filter(|_| driven_off(last) == Some(chased))?;
    reply.mover().attacks(reply.after).contains(chased.square).then_some(())?;
    let keeps_pin = facts::pins(flight.after, !it.side).any(|pin| pin.pinner == flight.mover());
    let is_chased_anyway = driven_off(it.best.reply).is_some_and(|other| other.piece == chased.piece);
    (reply.victim().is_none() && it.played.step.victim().is_none() && !keeps_pin && !is_chased_anyway)
        .then(|| say::chased(it.played.mover(), !it.side, named(reply)))
}

/// A pawn advances and drives off a piece that had not moved.
pub(super) fn allows_pawn_thrust(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let chased = driven_off(reply).filter(|&chased| chased != it.played.step.mover())?;
    (reply.mover().role() == Role::Foot
        && reply.mv.dropped().is_none()
        && reply.victim().is_none()
        && !it.reply_comes_anyway())
    .then(|| say::driven_back(!it.side, named(reply), NamedPiece::new(reply.after, chased)))
}

/// The move takes the last defender from a piece or a pawn, and the reply goes after it.
pub(super) fn leaves_undefended(it: &Contrast<'_>) -> Option<Message> {
    let (after, reply) = (it.played.step.after, it.played.reply);
    let loose = |position: &Position| facts::undefended(position, it.side);
    let new = loose(after) & !loose(it.before) & !loose(it.best.step.after) & !it.played.step.mv.to().bit();
    if it.played.step.victim().is_some() || it.played.castles() {
        return None;
    }
    if new.contains(reply.mv.to()) && it.played.gain() < 0 && it.played.later_gain() < it.best.later_gain() {
        return Some(say::undefended_taken(NamedPiece::on(after, reply.mv.to()), !it.side, named(reply)));
    }
    let attacked = new & reply.mover().attacks(reply.after) & reply.after.hanging(it.side) & !after.hanging(it.side);
    let square =
        attacked.first().filter(|_| reply.victim().is_none() && !reply.is_taken() && !it.reply_comes_anyway())?;
    Some(say::undefended_attacked(NamedPiece::on(after, square), !it.side, named(reply)))
}

/// The move blocks one of its own side's bishops, which stays blocked.
pub(super) fn blocks_bishop(it: &Contrast<'_>) -> Option<Message> {
    let (step, later) = (it.played.step, it.played.later());
    let bishops = it.before.pieces(it.side, Role::Bishop) & later.pieces(it.side, Role::Bishop);
    let bishop = pieces_on(it.before, bishops).find(|bishop| {
        let square = bishop.square;
        let is_free = |position: &Position| {
            position.piece_at(square) != Some(bishop.piece) || mobility(position, square) > FEW_SQUARES
        };
        bishop.attacks(it.before).contains(step.mv.to())
            && facts::front_span(it.side, Bitboard::rank(square.rank())).contains(step.mv.to())
            && mobility(it.before, square) >= mobility(step.after, square) + MANY_SQUARES
            && it.brings_about(&|position| !is_free(position))
    })?;
    (it.played.is_quiet() && !it.is_played_anyway())
        .then(|| say::bishop_blocked(it.played.mover(), NamedPiece::new(it.before, bishop)))
}

pub(super) fn knight_on_rim(it: &Contrast<'_>) -> Option<Message> {
    let to = it.played.step.mv.to();
    (moves_officer(it)
        && it.played.role() == Role::Knight
        && it.played.step.victim().is_none()
        && !it.played.step.gives_check()
        && driven_off(it.played.step).is_none()
        && !it.is_played_anyway()
        && facts::knights_on_rim(it.played.settled(), it.side).contains(to)
        && it.played.step.follow_up().is_some_and(|next| next.mv.from() != to)
        && facts::knights_on_rim(it.best.settled(), it.side).len()
            < facts::knights_on_rim(it.played.settled(), it.side).len())
    .then(|| say::knight_on_rim(it.played.mover()))
}

/// A piece goes back to a square where it does far less, and less than after the better move.
pub(super) fn retreats(it: &Contrast<'_>) -> Option<Message> {
    let (step, best) = (it.played.step, it.best.step);
    if !(moves_officer(it) && it.played.is_quiet())
        || it.played.role() == Role::Chief
        || it.is_played_anyway()
        || step.is_taken()
    {
        return None;
    }
    let rank = |square: Square| square.relative_to(it.side).rank();
    let (from, to) = (step.mv.from(), step.mv.to());
    let otherwise = if best.mv.from() == from { best.mv.to() } else { from };
    let (now, then) = (mobility(step.after, to), mobility(best.after, otherwise));
    (rank(to) < rank(from).min(rank(otherwise))
        && rank(to) <= 1
        && now + MANY_SQUARES <= then
        && 3 * now <= 2 * then
        && !best.is_taken())
    .then(|| say::passive_retreat(it.played.mover()))
}

/// A piece goes to the edge of the board, where it does far less than it did and than after the better move.
pub(super) fn leaves_play(it: &Contrast<'_>) -> Option<Message> {
    let (step, best) = (it.played.step, it.best.step);
    let (from, to) = (step.origin()?.square, step.mv.to());
    let then = mobility(best.after, if best.mv.from() == from { best.mv.to() } else { from });
    let now = mobility(step.after, to);
    (moves_officer(it)
        && it.played.is_quiet()
        && !matches!(it.played.role(), Role::Rook | Role::Chief)
        && [0, 7].contains(&to.file())
        && now + MANY_SQUARES <= then.min(mobility(it.before, from))
        && 3 * now <= 2 * then
        && !it.is_played_anyway()
        && !step.is_taken())
    .then(|| say::out_of_play(it.played.mover()))
}

/// A piece stands where the better line soon advances a pawn.
pub(super) fn blocks_pawn(it: &Contrast<'_>) -> Option<Message> {
    let (to, pawns) = (it.played.step.mv.to(), facts::pawns(it.before, it.side));
    let is_blocked = |push: &Step<'_>| {
        let path = attacks::between(push.mv.from(), push.mv.to()) | push.mv.to().bit();
        pawns.contains(push.mv.from()) && push.victim().is_none() && path.contains(to)
    };
    let push = it.best.steps().step_by(2).take(2).find(is_blocked)?;
    let stays = it.played.later().piece_at(to) == Some(it.played.step.mover().piece);
    (moves_officer(it) && it.played.step.victim().is_none() && stays)
        .then(|| say::pawn_blocked(it.played.mover(), NamedPiece::on(it.before, push.mv.from())))
}

/// The reply puts a knight where no pawn can drive it away.
pub(super) fn allows_outpost(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let to = reply.mv.to();
    let is_there = |position: &Position| {
        (position.pieces(!it.side, Role::Knight) & facts::outposts(position, !it.side)).contains(to)
    };
    (is_there(reply.after) && reply.victim().is_none() && it.brings_about(&is_there))
        .then(|| say::outpost_allowed(NamedPiece::on(reply.after, to), named(reply)))
}

pub(super) fn allows_seventh_rank(it: &Contrast<'_>) -> Option<Message> {
    let rooks = |position: &Position| facts::rooks_on_seventh(position, !it.side);
    let is_prompt =
        |step: &Step<'_>| step.ply == 1 || step.mv.from() == it.played.reply.mv.to() || it.played.reply.is_forcing();
    let enters = |step: &Step<'_>| rooks(step.after).contains(step.mv.to()) && !step.is_taken();
    let entry = it.played.replies().take(2).filter(is_prompt).find(enters)?;
    let has_more = |position: &Position| rooks(position).len() > rooks(it.before).len();
    (has_more(entry.after) && rooks(it.played.later()).any() && !it.best.steps().any(|step| has_more(step.after))).then(
        || say::seventh_rank_allowed(NamedPiece::new(entry.after, entry.mover()), it.played.sequel(entry.ply + 1)),
    )
}

/// The opponent's rook is left alone on an open file.
pub(super) fn cedes_open_file(it: &Contrast<'_>) -> Option<Message> {
    let (reply, settled) = (it.played.reply, it.played.settled());
    let owned = |position: &Position| {
        facts::rooks_on_open_files(position, !it.side).files() & !position.pieces(it.side, Role::Rook).files()
    };
    let touched = (it.played.step.mv.from().bit() | reply.mv.to().bit()).files();
    let square = (owned(settled) & !owned(it.before) & touched).first()?;
    let had_rook = (it.before.pieces(it.side, Role::Rook) & square.bit().files()).contains(it.played.step.mv.from());
    let takes_it =
        (facts::rooks_on_open_files(it.best.step.after, it.side) & square.bit().files()).contains(it.best.step.mv.to());
    let is_owned = |position: &Position| owned(position).contains(square);
    ((had_rook || takes_it) && it.brings_about(&is_owned))
        .then(|| say::open_file_ceded(!it.side, square, it.played.sequel(it.played.plies_until(&is_owned))))
}

/// The move puts a piece in a pin, or lets the reply do so, and the pin lasts.
pub(super) fn allows_pin(it: &Contrast<'_>) -> Option<Message> {
    let (step, reply) = (it.played.step, it.played.reply);
    let own = facts::pins(step.after, it.side).filter(|pin| [pin.pinned, pin.shielded].contains(&step.mover()));
    let allowed =
        facts::pins(reply.after, it.side).filter(|pin| pin.pinner == reply.mover() && !it.reply_comes_anyway());
    let (pin, plies) = own.map(|pin| (pin, 1)).chain(allowed.map(|pin| (pin, 2))).find(|(pin, _)| {
        it.brings_about(&|position| facts::pins(position, it.side).any(|other| other.pinned == pin.pinned))
    })?;
    let [pinned, shielded] = [pin.pinned, pin.shielded].map(|piece| NamedPiece::new(it.before, piece));
    (!it.before.is_check()).then(|| say::pinned(pinned, shielded, it.played.sequel(plies)))
}

/// A check that is answered by a move which the opponent is glad to make.
pub(super) fn gives_idle_check(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let develops = facts::develops(reply.before, reply.mv) && !reply.is_taken();
    (it.played.step.gives_check()
        && !it.played.step.changes_material()
        && reply.victim().is_none()
        && !it.best.step.gives_check()
        && (develops || driven_off(reply) == Some(it.played.step.mover())))
    .then(|| {
        if develops {
            say::check_develops(!it.side, named(reply))
        } else {
            say::check_blocked(named(reply), it.played.mover())
        }
    })
}

/// A check in an ending, which the king answers by coming closer to the middle, where it stays.
pub(super) fn checks_king_forward(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    let rank = |position: &Position| position.king_square(!it.side).relative_to(!it.side).rank();
    (it.phase == Phase::Endgame
        && it.played.step.gives_check()
        && !it.played.step.changes_material()
        && !it.faces_queen()
        && it.before.pieces(it.side, Role::Chief).is_empty()
        && reply.victim().is_none()
        && rank(reply.after) > rank(it.before)
        && rank(it.played.later()) > rank(it.best.later()).max(rank(it.before)))
    .then(|| say::check_helps_king(named(reply), NamedPiece::new(reply.after, reply.mover())))
}

/// A trade opens a line for an enemy bishop that had few squares.
pub(super) fn frees_opponent(it: &Contrast<'_>) -> Option<Message> {
    let (reply, settled) = (it.played.reply, it.played.settled());
    it.played.traded_for()?;
    let bishops = |position: &Position| position.pieces(!it.side, Role::Bishop);
    let mut stayed = pieces_on(settled, bishops(it.before) & bishops(settled) & bishops(it.best.settled()));
    let bishop = stayed.find(|bishop| {
        let otherwise = mobility(it.before, bishop.square).max(mobility(it.best.settled(), bishop.square));
        otherwise <= FEW_SQUARES && mobility(reply.after, bishop.square) >= otherwise + MANY_SQUARES
    })?;
    Some(say::trade_frees(named(reply), NamedPiece::new(settled, bishop)))
}

/// A trade after which the piece that takes back stands much better than it did.
pub(super) fn activates_opponent(it: &Contrast<'_>) -> Option<Message> {
    let reply = it.played.reply;
    it.played.traded_for()?;
    let (piece, from) = (reply.mover(), reply.mv.from());
    if matches!(piece.role(), Role::Foot | Role::Royal) || it.played.settled_plies > 2 || it.reply_comes_anyway() {
        return None;
    }
    let rank = |square: Square| square.relative_to(!it.side).rank();
    let named_piece = NamedPiece::new(reply.after, piece);
    if facts::develops(reply.before, reply.mv) {
        return Some(say::trade_develops(!it.side, named(reply), named_piece));
    }
    (rank(piece.square) > rank(from) && mobility(reply.after, piece.square) > mobility(it.before, from) + MANY_SQUARES)
        .then(|| say::trade_activates(!it.side, named(reply), named_piece))
}

/// The piece that moved has nothing better to do than to go straight back.
pub(super) fn goes_back(it: &Contrast<'_>) -> Option<Message> {
    let (mv, next) = (it.played.step.mv, it.played.step.follow_up()?);
    (moves_officer(it)
        && (next.mv.from(), next.mv.to()) == (mv.to(), mv.from())
        && it
            .played
            .steps()
            .take(3)
            .all(|step| step.victim().is_none() && !step.gives_check() && !step.before.is_check())
        && !it.played.line.repeats())
    .then(|| say::goes_back(it.played.mover(), named(it.played.reply), mv.from()))
}
