//! Why a piece can simply be taken.

use crate::board::{Move, Role, attacks};
use crate::coach::material::{PAWN_CP, settled_gain};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Argument, Message, NamedMove, NamedPiece};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::risk::{best_capture, mate_in_one, mate_in_two};
use crate::coach::variation::Step;
use crate::rules::Position;

/// What the played move did or left undone, so that its reply is a capture that wins something.
pub(super) fn why_it_hangs(played: Step<'_>) -> Option<Message> {
    let (reply, before, board) = (played.reply()?, played.before, played.after);
    let taken = reply.victim().filter(|_| board.exchanged(reply.mv) > 0)?;
    let (named, attacker) = (|piece| NamedPiece::new(board, piece), Placed::on(board, reply.mv.from()));
    if played.is_taken() {
        return Some(match played.victim() {
            _ if before.exchanged(played.mv) >= 0 => return None,
            Some(_) if is_sacrifice_at_the_king(played) => reasons::sacrifice_fails(NamedMove::new(before, played.mv)),
            Some(captured) => reasons::capture_was_defended(named(captured)),
            None => reasons::piece_not_safe(named(taken)),
        });
    }
    // A rook that has castled was elsewhere.
    if before.piece_at(taken.square) != Some(taken.piece) {
        return Some(reasons::piece_not_safe(named(taken)));
    }
    let is_cheaper = attacker.worth(board) < taken.worth(board);
    let is_defended = taken.is_defended(board);
    let defenders = |position: &Position| position.attackers(taken.square, taken.piece.side);
    let left = played.mv.dropped().is_none().then(|| played.mv.from());
    let mover = left.map(|square| Placed::on(before, square));
    let was_threatened = before.winning_capture(taken.square).is_some();
    let cannot_take_back = defenders(board).any() && reply.after.cheapest_capture(taken.square).is_none();
    let pinned = pieces_on(board, defenders(board) & reply.after.pinned(taken.piece.side)).next();
    Some(match (mover, pinned) {
        _ if left.is_some_and(|left| attacks::between(attacker.square, taken.square).contains(left)) => {
            reasons::opens_line(named(attacker), named(taken))
        }
        (_, Some(pinned)) if cannot_take_back && !is_cheaper => reasons::defender_pinned(named(pinned), named(taken)),
        _ if was_threatened && before.is_check() => reasons::leaves_attacked(named(taken)),
        _ if was_threatened && (is_cheaper || is_defended) => reasons::ignores_threat(named(taken)),
        _ if was_threatened && !taken.is_defended(before) => reasons::ignores_undefended(named(taken)),
        _ if !is_defended && (defenders(before) & !left.map_or_else(Default::default, |it| it.bit())).any() => {
            reasons::blocks_defence(named(taken))
        }
        _ if !is_defended => reasons::leaves_undefended(named(taken)),
        (Some(mover), _)
            if defenders(before).contains(mover.square) && !defenders(board).contains(played.mover().square) =>
        {
            reasons::defender_leaves(named(mover), named(taken))
        }
        _ if is_cheaper => reasons::leaves_attacked(named(taken)),
        _ => reasons::too_few_defenders(named(taken)),
    })
}

/// The sentence after `why`, which says "it" if that names the victim alone.
pub(super) fn can_take(why: &Message, capture: Step<'_>, victim: NamedPiece) -> Message {
    let names_it_alone = why.arguments().map(|(_, argument)| argument).eq([&Argument::Piece(victim)]);
    let say = if names_it_alone { reasons::can_take_it } else { reasons::can_take };
    say(capture.side(), victim, NamedMove::new(capture.before, capture.mv))
}

/// That a capture leaves about as much to be taken in return, somewhere else. For a pawn or a greater piece, the line
/// must take it.
pub(super) fn counter_capture(capture: Step<'_>) -> Option<Message> {
    let (board, victim) = (capture.after, capture.victim()?);
    let is_shown = |mv: Move| match victim.role() {
        Role::Foot => {
            let is_punished = settled_gain(capture.variation, capture.side()) > PAWN_CP;
            capture.reply().is_some_and(|it| it.mv == mv && !it.is_taken()) && !is_punished
        }
        _ => {
            let is_greater =
                board.piece_at(mv.to()).is_some() && Placed::on(board, mv.to()).worth(board) > victim.worth(board);
            !is_greater || capture.capture_of(mv.to()).is_some_and(|ply| ply <= capture.ply + 3)
        }
    };
    let (mv, gain_cp) =
        best_capture(board).filter(|&(mv, _)| mv.to() != capture.mv.to() && is_shown(mv) && board.exchanged(mv) > 0)?;
    let is_safe = mate_in_one(&board.with_move(mv)).is_none();
    (gain_cp >= victim.worth(board) - PAWN_CP && board.piece_at(mv.to()).is_some() && is_safe)
        .then(|| reasons::counter_capture(board.side, NamedPiece::on(board, mv.to()), NamedMove::new(board, mv)))
}

/// An officer has gone where, after the reply, every move of it loses material.
pub(super) fn no_way_back(played: Step<'_>) -> Option<Message> {
    let (piece, board) = (played.mover(), played.reply().filter(|reply| !reply.gives_check())?.after);
    let is_stranded = board.piece_at(piece.square) == Some(piece.piece) && has_no_safe_move(board, piece);
    is_stranded.then(|| reasons::no_way_back(NamedPiece::new(board, piece)))
}

/// Whether an officer of the side to move, which is not pinned, loses more than a pawn wherever it goes.
pub(super) fn has_no_safe_move(board: &Position, piece: Placed) -> bool {
    let is_own = |mv: &&Move| mv.dropped().is_none() && mv.from() == piece.square;
    !matches!(piece.role(), Role::Foot | Role::Royal)
        && !board.pinned(board.side).contains(piece.square)
        && board.legal_moves().iter().filter(is_own).all(|&mv| board.exchanged(mv) < -PAWN_CP)
}

/// Whether a knight, a bishop or a rook takes a foot soldier next to the enemy king, with the queen still there to
/// follow it up. A player does that on purpose.
pub(super) fn is_sacrifice_at_the_king(step: Step<'_>) -> bool {
    let around = attacks::king(step.before.king_square(!step.side()));
    matches!(step.mover().role(), Role::Knight | Role::Bishop | Role::Rook)
        && step.after.pieces(step.side(), Role::Chief).any()
        && step.victim().is_some_and(|victim| victim.role() == Role::Foot && around.contains(victim.square))
}

/// Whether a move gives up more than a pawn, with a piece that was in no danger. A search does that to put a worse end off.
pub(super) fn is_free_sacrifice(step: Step<'_>) -> bool {
    let was_safe = step.origin().is_none_or(|it| step.before.winning_capture(it.square).is_none());
    step.is_taken() && step.before.exchanged(step.mv) < -PAWN_CP && was_safe && !step.before.is_check()
}

/// Whether a piece takes a lesser one and is lost, though neither a mate nor a piece of its worth was threatened.
pub(super) fn is_needless_sacrifice(step: Step<'_>) -> bool {
    let (board, worth) = (step.before, step.mover().worth(step.after));
    let is_threatened = pieces_on(board, board.hanging(step.side())).any(|it| it.worth(board) >= worth)
        || board.pass().is_some_and(|passed| mate_in_one(&passed).or_else(|| mate_in_two(&passed)).is_some());
    let has_choice = board.legal_moves().iter().any(|&mv| mv.to() != step.mv.to() && board.exchanged(mv) >= 0);
    let takes_an_officer = step.victim().is_some_and(|it| it.role() != Role::Foot);
    step.is_taken() && board.exchanged(step.mv) < -PAWN_CP && takes_an_officer && has_choice && !is_threatened
}
