//! King and pawn against king. The bitbase says which moves keep the result, and theory says why.

use super::kings::{approaches, are_in_opposition, distance_to, gap_between_kings, moves_king};
use super::passer::Passer;
use super::pawn_endings::enters_square;
use super::technique::{Technique, other_king, own_king};
use crate::board::{Move, Side, attacks};
use crate::coach::messages::topics::endings as say;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::reason::Comparison;
use crate::coach::variation::Step;
use crate::endgames::{Wdl, known_wdl};
use crate::rules::Position;

/// A capture of the pawn that takes more moves than this is not why the game is drawn.
const CAPTURE_MOVES: u8 = 4;

/// The pawn, if the board has nothing else but the kings.
fn lone_pawn(position: &Position) -> Option<Passer> {
    let pawn = position.board.foot.first().filter(|_| position.occupied().len() == 3)?;
    known_wdl(position).and(Passer::on(position, pawn))
}

/// Whether the side with the pawn wins.
#[inline(never)]
fn is_won(position: &Position) -> bool {
    known_wdl(position) != Some(Wdl::Draw)
}

/// Whether the result depends on who is to move, and the mover would rather pass.
fn is_zugzwang(position: &Position) -> bool {
    position.pass().is_some_and(|passed| known_wdl(position) < known_wdl(&passed).map(|result| -result))
}

/// Whether the kings face each other, and that decides the game against the mover.
fn has_lost_opposition(position: &Position) -> bool {
    are_in_opposition(position) && is_zugzwang(position)
}

fn is_on_key_square(position: &Position, pawn: Passer) -> bool {
    pawn.key_squares().contains(position.king_square(pawn.side))
}

/// Whether the lone king captures the pawn by force within so many moves.
fn falls(position: &Position, strong: Side, moves: u8) -> bool {
    let Some(pawn) = position.board.foot.first() else { return position.occupied().len() == 2 };
    if position.king_square(!strong).distance(pawn) > moves || is_won(position) {
        return false;
    }
    let legal = position.legal_moves();
    if position.side == strong {
        legal.iter().all(|&mv| falls(&position.with_move(mv), strong, moves))
    } else {
        legal.iter().any(|&mv| falls(&position.with_move(mv), strong, moves - 1))
    }
}

/// What a move is for, if it keeps the win for the side with the pawn, or the draw for the lone king.
pub(super) fn technique(step: Step<'_>) -> Option<Technique> {
    let pawn = lone_pawn(step.after).filter(|_| lone_pawn(step.before).is_some())?;
    match (step.side() == pawn.side, is_won(step.after)) {
        (true, true) if moves_king(step) => winning_king_move(step, pawn),
        (true, true) => winning_push(step, pawn),
        (false, false) => drawing_move(step, pawn),
        _ => None,
    }
}

fn opposition(step: Step<'_>) -> Option<Technique> {
    let gap = gap_between_kings(step.after).filter(|gap| gap % 2 == 1 && is_zugzwang(step.after))?;
    let why = if gap == 1 { say::opposition } else { say::distant_opposition };
    Some(Technique::new(why(other_king(step)), say::hint_opposition()))
}

fn winning_king_move(step: Step<'_>, pawn: Passer) -> Option<Technique> {
    let keys = pawn.key_squares();
    if !keys.contains(step.mv.from()) && keys.contains(step.mv.to()) {
        return Some(Technique::new(say::key_square(keys), say::hint_key_square()));
    }
    let guards_path = (attacks::king(step.mv.to()) & pawn.path()).any();
    opposition(step).or_else(|| match () {
        () if approaches(step, keys) => Some(Technique::new(say::towards_key_squares(keys), say::hint_key_square())),
        () if guards_path => Some(Technique::new(say::king_guards_path(pawn.square), say::hint_king_escorts())),
        () => None,
    })
}

fn winning_push(step: Step<'_>, pawn: Passer) -> Option<Technique> {
    let is_escorted = distance_to(pawn.path(), step.after.king_square(pawn.side)) <= 1;
    Some(match () {
        () if pawn.outruns_king(step.after) => {
            Technique::new(say::outruns_king(other_king(step)), say::hint_outrun_king())
        }
        () if has_lost_opposition(step.after) => {
            Technique::new(say::spare_move(other_king(step)), say::hint_spare_move())
        }
        () if is_escorted => Technique::new(say::escorted_push(), say::hint_escorted_push()),
        () => return None,
    })
}

fn drawing_move(step: Step<'_>, pawn: Passer) -> Option<Technique> {
    let (keys, corner) = (pawn.key_squares(), pawn.promotion_square());
    enters_square(step).or_else(|| opposition(step)).or_else(|| {
        Some(match () {
            () if falls(step.after, pawn.side, CAPTURE_MOVES - 1) => {
                Technique::new(say::wins_last_pawn(pawn.square), say::hint_king_attacks())
            }
            () if pawn.is_rook_pawn() && (step.mv.to().distance(corner) <= 1 || approaches(step, corner.bit())) => {
                Technique::new(say::rook_pawn_corner(corner), say::hint_rook_pawn_corner())
            }
            () if pawn.path().contains(step.mv.to()) => {
                Technique::new(say::stays_in_front(), say::hint_stay_in_front())
            }
            () if is_on_key_square(step.after, pawn) => return None,
            () => Technique::new(say::guards_key_squares(other_king(step), keys), say::hint_guard_key_squares()),
        })
    })
}

/// Why a move changes the result.
pub(super) fn fault(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let pawn = lone_pawn(played.after).filter(|_| lone_pawn(played.before).is_some())?;
    match (played.side() == pawn.side, is_won(played.after), is_won(best.after)) {
        (true, false, true) if !played.after.is_stalemate() => thrown_win(played, best, pawn),
        (false, true, false) if best.victim().is_none() => thrown_draw(played, pawn),
        _ => None,
    }
}

/// A reply that keeps the result of the position, and passes a test with the position after it.
#[inline(never)]
fn sound_reply(position: &Position, test: &dyn Fn(Move, &Position) -> bool) -> Option<NamedMove> {
    let fits = |&mv: &Move| {
        let after = position.with_move(mv);
        is_won(&after) == is_won(position) && test(mv, &after)
    };
    position.legal_moves().iter().copied().find(fits).map(|mv| NamedMove::new(position, mv))
}

fn gives_opposition(played: Step<'_>) -> Option<Message> {
    let kings_move = |mv: Move| mv.from() == played.after.king_square(!played.side());
    let reply = sound_reply(played.after, &|mv, after| kings_move(mv) && has_lost_opposition(after))?;
    Some(say::gives_opposition(other_king(played), reply))
}

fn thrown_win(played: Step<'_>, best: Step<'_>, pawn: Passer) -> Option<Message> {
    let (position, keys) = (played.after, pawn.key_squares());
    let is_lost = |moves| falls(position, pawn.side, moves).then(|| say::pawn_falls(other_king(played), pawn.square));
    if let Some(message) = is_lost(1) {
        return Some(message);
    }
    let could_run =
        Passer::runner(best.after, pawn.side).is_some() && !pawn.has_in_square(position.king_square(!pawn.side));
    if let Some(reply) = sound_reply(position, &|mv, _| could_run && pawn.has_in_square(mv.to())) {
        return Some(say::lets_king_into_square(other_king(played), reply, pawn.square));
    }
    if pawn.rank() == 6 && played.gives_check() && position.king_square(pawn.side).distance(pawn.square) == 1 {
        let reply = sound_reply(position, &|mv, _| mv.to() == pawn.promotion_square());
        return reply.map(say::seventh_with_check);
    }
    if let Some(message) = is_lost(CAPTURE_MOVES) {
        return Some(message);
    }
    if is_on_key_square(position, pawn) {
        return None;
    }
    if !moves_king(played) && moves_king(best) {
        return Some(say::pawn_too_soon(keys));
    }
    gives_opposition(played).or_else(|| Some(say::loses_key_squares(own_king(played), keys)))
}

fn thrown_draw(played: Step<'_>, pawn: Passer) -> Option<Message> {
    let (position, keys) = (played.after, pawn.key_squares());
    if pawn.outruns_king(position) {
        return Some(say::outside_square(own_king(played), pawn.square));
    }
    let by_king = |mv: Move| mv.from() != pawn.square;
    let onto_key_square = || {
        let reply = sound_reply(position, &|mv, _| by_king(mv) && !keys.contains(mv.from()) && keys.contains(mv.to()))?;
        Some(say::allows_key_square(other_king(played), reply, keys))
    };
    let gets_through = || sound_reply(position, &|mv, _| !by_king(mv)).map(say::pawn_gets_through);
    let concedes = || {
        let reply = sound_reply(position, &|mv, _| by_king(mv) && !is_on_key_square(position, pawn));
        reply.map(|_| say::concedes_key_squares(other_king(played), keys))
    };
    gives_opposition(played).or_else(onto_key_square).or_else(concedes).or_else(gets_through)
}
