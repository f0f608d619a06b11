//! A lead that cannot win: the wrong bishop, a rook's pawn, and too little to mate with.

use super::kings::{king_box, moves_king};
use super::outcome::{Outcome, Outcomes};
use super::technique::{Technique, other_king};
use crate::board::{Role, Side, Square};
use crate::coach::facts;
use crate::coach::messages::topics::endings as say;
use crate::coach::messages::{Message, NamedMove};
use crate::coach::reason::Comparison;
use crate::coach::variation::{Step, Variation};
use crate::endgames::wrong_bishop::{is_wrong_bishop_fortress, wrong_corner};
use crate::rules::Position;

/// A fortress that takes longer to reach is not what a move is about.
const FORTRESS_PLIES: usize = 9;
/// The same for the loss of the last pawn.
const LAST_PAWN_PLIES: usize = 4;

/// The corner in which the line's defending king holds out against `strong`, and the keyword for what it faces.
fn fortress_in(line: &Variation, strong: Side) -> Option<(Square, &'static str)> {
    let mut positions = line.steps().take(FORTRESS_PLIES).map(|step| step.after);
    let position = positions.find(|position| is_wrong_bishop_fortress(position, strong))?;
    // The king must stay, and the corner matters only to a side that would otherwise win on material.
    let lasts = is_wrong_bishop_fortress(line.end(), strong) || facts::pawns(line.end(), strong).is_empty();
    let lead = position.material_balance() * if position.side == strong { 1 } else { -1 };
    let against = if position.officers_of(strong).any() { "bishop" } else { "pawn" };
    Some((wrong_corner(position, strong).filter(|_| lasts && lead > 0)?, against))
}

/// The defender makes for the corner that nothing can drive its king from, or leaves the opponent nothing better.
pub(super) fn reaches_fortress(step: Step<'_>) -> Option<Technique> {
    let strong = !step.side();
    let (corner, against) = fortress_in(step.variation, strong)?;
    let is_given = wrong_corner(step.before, strong).is_some();
    let is_brought_about = step.reply().is_some_and(|reply| wrong_corner(reply.after, strong).is_some());
    let (why, hint) = match against {
        "bishop" if is_given && moves_king(step) => (say::wrong_bishop_corner(corner), say::hint_wrong_bishop()),
        "bishop" if !is_given && is_brought_about => (say::leaves_wrong_bishop(corner), say::hint_wrong_bishop()),
        "pawn" if is_given && moves_king(step) => (say::rook_pawn_corner(corner), say::hint_rook_pawn_corner()),
        _ => return None,
    };
    Some(Technique::new(why, hint))
}

/// The side with the wrong bishop takes its pawn off the rook's file, or shuts the king out of the corner.
pub(super) fn avoids_fortress(step: Step<'_>) -> Option<Technique> {
    let side = step.side();
    let corner = wrong_corner(step.before, side).filter(|_| step.before.officers_of(side).any())?;
    let can_reach = |position| king_box(position, !side).contains(corner);
    let why = match () {
        () if step.mover().role() == Role::Foot && step.victim().is_some() => say::leaves_rook_file(corner),
        () if step.changes_material() || step.after.officers_of(!side).any() => return None,
        () if can_reach(step.before) && !can_reach(step.after) => say::bars_corner(other_king(step), corner),
        () => return None,
    };
    Some(Technique::new(why, say::hint_avoid_wrong_bishop()))
}

pub(super) fn allows_fortress(comparison: &Comparison<'_>, outcomes: Outcomes) -> Option<Message> {
    let (side, played) = (comparison.side(), comparison.played_line.step(0)?);
    let (corner, against) = fortress_in(&comparison.played_line, side)?;
    let message = if against == "bishop" { say::wrong_bishop } else { say::only_rook_pawn };
    (outcomes.played == Some(Outcome::Drawn) && fortress_in(&comparison.best_line, side).is_none())
        .then(|| message(other_king(played), corner))
}

/// The keyword for what a side has left, if that is no pawn and too little to force mate with.
fn too_little(position: &Position, side: Side) -> Option<&'static str> {
    let count = |role| position.pieces(side, role).len();
    match (position.occupied_by(side).len() - 1, count(Role::Bishop), count(Role::Knight)) {
        (1, 1, _) => Some("bishop"),
        (1, _, 1) => Some("knight"),
        (2, _, 2) if !position.occupied_by(!side).several() => Some("knights"),
        _ => None,
    }
}

/// The plies in which a line takes the last pawn of `side` and leaves it [too little](too_little), and what that is.
fn last_pawn_falls(line: &Variation, side: Side) -> Option<(usize, &'static str)> {
    facts::pawns(line.position(0), side).first()?;
    let mut steps = line.steps().take(LAST_PAWN_PLIES);
    let step = steps.find(|step| too_little(step.after, side).is_some())?;
    // With a piece of its own to spare, the other side is not merely saving the game.
    let end = step.reply().filter(|reply| reply.victim().is_some()).unwrap_or(step);
    let is_no_more = facts::major_pieces(end.after, !side).is_empty() && facts::pawns(end.after, !side).len() <= 2;
    Some((end.ply + 1, too_little(end.after, side).filter(|_| is_no_more)?))
}

pub(super) fn takes_last_pawn(step: Step<'_>) -> Option<Technique> {
    let (_, left) = last_pawn_falls(step.variation, !step.side()).filter(|_| step.before.material_balance() < 0)?;
    let is_forcing = step.victim().is_some() || step.is_taken();
    is_forcing.then(|| Technique::new(say::takes_last_pawn(left), say::hint_last_pawn()))
}

pub(super) fn loses_last_pawn(comparison: &Comparison<'_>, outcomes: Outcomes) -> Option<Message> {
    let (side, line) = (comparison.side(), &comparison.played_line);
    let (plies, left) = last_pawn_falls(line, side).filter(|_| outcomes.played == Some(Outcome::Drawn))?;
    last_pawn_falls(&comparison.best_line, side)
        .is_none()
        .then(|| say::loses_last_pawn(NamedMove::line(line.position(0), &line.moves()[..plies]), left))
}
