//! Endings of kings and pawns: the rule of the square, races, the opposition, and the trade that leads into one.

use super::kings::{are_in_opposition, moves_king, takes_opposition};
use super::outcome::{Outcome, Outcomes};
use super::passer::Passer;
use super::technique::{Technique, named, other_king, own_king};
use crate::board::{Side, attacks};
use crate::coach::facts;
use crate::coach::material::PAWN_CP;
use crate::coach::messages::topics::endings as say;
use crate::coach::messages::{Message, NamedLine};
use crate::coach::reason::Comparison;
use crate::coach::variation::{Step, Variation};
use crate::endgames::{Wdl, known_wdl};
use crate::rules::Position;

/// A longer run of captures is a combination, and no simple trade.
const TRADE_PLIES: usize = 5;

fn is_pawn_ending(position: &Position) -> bool {
    position.board.foot.any() && Side::ALL.iter().all(|&side| position.officers_of(side).is_empty())
}

/// Whether a side can pass the turn with a pawn, by a step to a square where it cannot be taken for nothing.
fn has_spare_move(position: &Position, side: Side) -> bool {
    let steps = facts::step_ahead(side, facts::pawns(position, side)) & !position.occupied();
    (steps & (position.attacked_by(side) | !position.attacked_by(!side))).any()
}

/// Whether the mover's king must step back or aside: the kings are in opposition on a file, and no pawn can move
/// in its place.
fn must_give_way(position: &Position) -> bool {
    let [white, black] = Side::ALL.map(|side| attacks::king(position.king_square(side)));
    let open_between = white & black & !position.occupied();
    let is_contested = |side| (open_between & !facts::pawn_attacks(position, side)).any();
    // With a pawn to take or one that runs, the game is about that.
    let is_calm = |side| position.hanging(side).is_empty() && Passer::runner(position, side).is_none();
    is_pawn_ending(position)
        && are_in_opposition(position)
        && position.royals[Side::White].file() == position.royals[Side::Black].file()
        && !has_spare_move(position, position.side)
        && Side::ALL.into_iter().any(is_contested)
        && Side::ALL.into_iter().all(is_calm)
}

/// Whether a move puts the other king in opposition, and the line has that king give way.
fn wins_opposition(step: Step<'_>) -> bool {
    // With a single pawn the bitbase knows whether the opposition matters.
    step.after.board.foot.several()
        && step.victim().is_none()
        && !step.gives_check()
        && must_give_way(step.after)
        && step.reply().is_none_or(moves_king)
}

pub(super) fn opposition(step: Step<'_>) -> Option<Technique> {
    wins_opposition(step).then(|| match takes_opposition(step) {
        true => Technique::new(say::opposition(other_king(step)), say::hint_opposition()),
        false => Technique::new(say::spare_move(other_king(step)), say::hint_spare_move()),
    })
}

/// Whether a side that has only pawns ends a line with a new piece.
fn gets_a_piece(line: &Variation, side: Side) -> bool {
    line.end().officers_of(side).any()
}

/// The king steps into the square of a pawn that would otherwise outrun it.
pub(super) fn enters_square(step: Step<'_>) -> Option<Technique> {
    let pawn = Passer::runner(&step.before.pass()?, !step.side())?;
    let is_in_time = Passer::runner(step.after, pawn.side).is_none() && !gets_a_piece(step.variation, pawn.side);
    (moves_king(step) && step.victim().is_none() && pawn.has_in_square(step.mv.to()) && is_in_time)
        .then(|| Technique::new(say::enters_square(pawn.square), say::hint_enter_square()))
}

/// A pawn sets off that the king cannot catch, alone or in a race with another.
pub(super) fn runs(step: Step<'_>) -> Option<Technique> {
    let pawn = Passer::on(step.before, step.mv.from()).and(Passer::on(step.after, step.mv.to()));
    let pawn = pawn.filter(|pawn| step.victim().is_none() && pawn.outruns_king(step.after))?;
    Some(match Passer::runner(step.after, !pawn.side) {
        None => Technique::new(say::outruns_king(other_king(step)), say::hint_outrun_king()),
        Some(rival) if rival.moves_to_promote() < pawn.moves_to_promote() => return None,
        Some(rival) => {
            let [moves, rival_moves] = [pawn, rival].map(|it| it.moves_to_promote().into());
            Technique::new(say::race(moves, rival.square, rival_moves), say::hint_race())
        }
    })
}

/// Whether a pawn is given to another pawn, and that frees one which the king cannot catch.
fn breaks_through(step: Step<'_>) -> bool {
    let is_given = step.is_taken() && !moves_king(step) && step.reply().is_some_and(|reply| !moves_king(reply));
    let mut next_moves = step.variation.steps().skip(step.ply + 2).step_by(2).take(3);
    let has_runner = |position| Passer::runner(position, step.side()).is_some();
    is_pawn_ending(step.before)
        && is_given
        && step.victim().is_none()
        && !has_runner(step.before)
        && step.follow_up().is_some_and(|next| next.victim().is_none() && !moves_king(next))
        && next_moves.any(|later| has_runner(later.after))
}

pub(super) fn breakthrough(step: Step<'_>) -> Option<Technique> {
    breaks_through(step).then(|| Technique::new(say::breakthrough(), say::hint_breakthrough()))
}

pub(super) fn allows_breakthrough(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|&reply| breaks_through(reply) && !best.reply().is_some_and(breaks_through))?;
    Some(say::allows_breakthrough(named(reply)))
}

/// The position after the last pieces come off, if the line's first move trades them, offers to, or allows a
/// check that forces it.
fn after_trade(line: &Variation) -> Option<&Position> {
    let (start, first) = (line.position(0), line.step(0)?);
    let is_part_of_trade =
        |step: &Step<'_>| step.victim().is_some() || step.ply == 1 && step.gives_check() && step.is_taken();
    let captures = line.steps().take(TRADE_PLIES).skip(1).take_while(is_part_of_trade);
    let plies = captures.last()?.ply + 1;
    let is_even = line.gain(first.side(), plies).abs() <= PAWN_CP;
    let both_had_pieces = Side::ALL.iter().all(|&side| start.officers_of(side).any());
    Some(line.position(plies)).filter(|end| both_had_pieces && is_even && is_pawn_ending(end))
}

fn moves_of_trade(line: &Variation) -> NamedLine {
    line.steps().take_while(|step| !is_pawn_ending(step.before)).map(named).collect()
}

/// It trades into a pawn ending that is known to be won, or that the mover enters with more pawns.
pub(super) fn trades_down(step: Step<'_>) -> Option<Technique> {
    let is_wanted = step.reply().is_some_and(|reply| reply.victim().is_some());
    let (side, end) = (step.side(), after_trade(step.variation).filter(|_| is_wanted)?);
    let is_ahead = facts::pawns(end, side).len() > facts::pawns(end, !side).len();
    let stays_ahead = step.variation.gain(side, step.variation.len()) + step.before.material_balance() > 0
        && Passer::runner(end, !side).is_none();
    let why = match known_wdl(end).map(|result| if end.side == side { result } else { -result }) {
        Some(Wdl::Win) => say::good_trade("won"),
        Some(Wdl::Draw) if !is_ahead => say::good_trade("drawn"),
        None if is_ahead && stays_ahead => say::good_trade("ahead"),
        _ => return None,
    };
    Some(Technique::new(why, say::hint_trade()))
}

/// The best move trades into a pawn ending that wins or saves the game, and the played one does not.
/// It comes with the moves of that trade.
pub(super) fn missed_trade(comparison: &Comparison<'_>, outcomes: Outcomes) -> Option<(Message, Variation)> {
    after_trade(&comparison.best_line).filter(|_| after_trade(&comparison.played_line).is_none())?;
    let result = match outcomes.best? {
        Outcome::Won if outcomes.played != Some(Outcome::Won) => "won",
        Outcome::Drawn if outcomes.played == Some(Outcome::Lost) => "drawn",
        _ => return None,
    };
    let moves = moves_of_trade(&comparison.best_line);
    let trade = comparison.best_line.prefix(moves.len());
    Some((say::missed_trade(result, moves), trade))
}

pub(super) fn bad_trade(comparison: &Comparison<'_>, outcomes: Outcomes) -> Option<Message> {
    let line = &comparison.played_line;
    after_trade(line).filter(|_| after_trade(&comparison.best_line).is_none() && outcomes.played != outcomes.best)?;
    let result = match outcomes.played? {
        Outcome::Lost => "lost",
        Outcome::Drawn => "drawn",
        Outcome::Won => return None,
    };
    Some(say::bad_trade(result, moves_of_trade(line)))
}

/// The king is left outside the square of a pawn that it would have caught after the best move.
pub(super) fn outside_square(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let pawn = Passer::runner(played.after, !played.side())?;
    let is_caught = !best.changes_material()
        && Passer::on(best.after, pawn.square).is_some()
        && Passer::runner(best.after, pawn.side).is_none();
    let runs = pawn.promotes_in(&comparison.played_line) && !pawn.promotes_in(&comparison.best_line);
    (is_caught && runs).then(|| say::outside_square(own_king(played), pawn.square))
}

/// The other king gets into the square of a pawn that the best move would have run with.
pub(super) fn lets_king_into_square(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|&reply| enters_square(reply).is_some())?;
    let pawn = Passer::on(played.after, best.mv.from()).filter(|pawn| pawn.has_in_square(reply.mv.to()))?;
    runs(best).map(|_| say::lets_king_into_square(other_king(played), named(reply), pawn.square))
}

/// Both sides have a pawn that no king can catch, and the move does not hurry its own.
pub(super) fn slow_in_race(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let (pawn, rival) = (Passer::runner(played.after, played.side())?, Passer::runner(played.after, !played.side())?);
    let is_slower = Passer::runner(best.after, pawn.side)?.moves_to_promote() < pawn.moves_to_promote();
    let [moves, rival_moves] = [pawn, rival].map(|it| it.moves_to_promote().into());
    (is_slower && rival.promotes_in(&comparison.played_line))
        .then(|| say::slow_in_race(pawn.square, moves, rival.square, rival_moves))
}

/// The reply takes the opposition, which the best move would not have allowed.
pub(super) fn gives_opposition(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let reply = played.reply().filter(|&reply| takes_opposition(reply) && wins_opposition(reply))?;
    if best.reply().is_some_and(wins_opposition) || best.victim().is_some() || played.victim().is_some() {
        return None;
    }
    let spends_last_spare_move = !moves_king(played) && has_spare_move(best.after, played.side());
    let message = if spends_last_spare_move { say::wastes_spare_move } else { say::gives_opposition };
    Some(message(other_king(played), named(reply)))
}

/// With the kings in contact, a pawn makes the side's last spare move, which the best move keeps.
pub(super) fn last_spare_move(comparison: &Comparison<'_>) -> Option<Message> {
    let [played, best] = comparison.first_steps();
    let (side, position) = (played.side(), played.after);
    let are_in_contact = position.king_square(side).distance(position.king_square(!side)) <= 3;
    let is_spent = !moves_king(played)
        && has_spare_move(played.before, side)
        && Passer::on(position, played.mv.to()).is_none()
        && !has_spare_move(position, side)
        && (moves_king(best) || has_spare_move(best.after, side));
    (is_pawn_ending(position) && are_in_contact && is_spent && played.follow_up().is_some_and(moves_king))
        .then(|| say::last_spare_move(own_king(played)))
}
