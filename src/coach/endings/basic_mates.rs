//! The method of each mate against a lone king, fitted to the stage that the position is in.

use super::kings::{approaches, are_in_opposition, box_within, distance_to, king_box, moves_king, taxicab_distance};
use super::technique::Technique;
use crate::board::{Bitboard, Role, Side, Square, attacks};
use crate::coach::facts;
use crate::coach::messages::Message;
use crate::coach::messages::topics::endings as say;
use crate::coach::variation::Step;
use crate::rules::Position;

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);
/// A box of more squares than half the board is not worth the name.
const LARGEST_BOX: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mate {
    Queen,
    Rook,
    /// Two rooks, or a queen with a rook or another queen.
    Ladder,
    Bishops,
    BishopAndKnight,
}

impl Mate {
    /// How many men give it, with the king.
    fn men(self) -> u32 {
        if matches!(self, Self::Queen | Self::Rook) { 2 } else { 3 }
    }

    /// The mate that `side` has to give, if the other king is alone. With minor pieces, a pawn is better promoted.
    fn of(position: &Position, side: Side) -> Option<Self> {
        let has = |role| position.pieces(side, role).any();
        Some(match () {
            () if position.occupied_by(!side).several() => return None,
            () if facts::major_pieces(position, side).several() => Self::Ladder,
            () if has(Role::Chief) => Self::Queen,
            () if has(Role::Rook) => Self::Rook,
            () if position.occupied_by(side).len() != 3 => return None,
            () if facts::has_bishop_pair(position, side) => Self::Bishops,
            () if has(Role::Bishop) && has(Role::Knight) => Self::BishopAndKnight,
            () => return None,
        })
    }
}

fn is_on_edge(square: Square) -> bool {
    Bitboard::EDGE.contains(square)
}

/// The two corners that have the colour of a side's bishop.
fn mating_corners(position: &Position, side: Side) -> Bitboard {
    CORNERS
        & if (position.pieces(side, Role::Bishop) & Bitboard::DARK).any() { Bitboard::DARK } else { !Bitboard::DARK }
}

/// What the move does for the mate, with the method as the hint. Where it does nothing plain, the method says both.
pub(super) fn mating_method(step: Step<'_>) -> Option<Technique> {
    let mate = Mate::of(step.before, step.side())?;
    if step.mover().role() == Role::Foot || step.mv.promotion().is_some() || step.after.is_checkmate() {
        return None;
    }
    let method = method(step.before, mate);
    let deed = drives_back(step, mate).or_else(|| keeps_fence(step, mate)).or_else(|| shrinks_box(step));
    Some(match (mate, deed.or_else(|| king_approaches(step))) {
        (Mate::Bishops | Mate::BishopAndKnight, Some(deed)) => Technique::new(deed.why, method),
        (_, Some(deed)) => deed,
        (_, None) if step.before.occupied_by(step.side()).len() == mate.men() => Technique::new(method.clone(), method),
        (_, None) => return None,
    })
}

fn method(position: &Position, mate: Mate) -> Message {
    let king = position.king_square(!position.side);
    let stage = if is_on_edge(king) { "edge" } else { "centre" };
    match mate {
        Mate::Queen => say::method_queen(stage),
        Mate::Rook => say::method_rook(stage),
        Mate::Ladder => say::method_ladder(),
        Mate::Bishops => say::method_bishops(stage),
        Mate::BishopAndKnight => {
            let corners = mating_corners(position, position.side);
            say::method_bishop_knight(if distance_to(corners, king) <= 2 { "corner" } else { stage }, corners)
        }
    }
}

/// A check along a rank or a file, after which the king can only step to the line behind, away from its pursuers.
fn drives_back(step: Step<'_>, mate: Mate) -> Option<Technique> {
    let (king, checker) = (step.after.king_square(!step.side()), step.mv.to());
    let line_of = if checker.rank() == king.rank() { Square::rank } else { Square::file };
    let from_edge = |square| line_of(square).min(7 - line_of(square));
    let replies = step.after.legal_moves();
    let retreat = replies.first()?.to();
    let is_forced_back = replies.iter().all(|reply| line_of(reply.to()) == line_of(retreat));
    let is_straight_check = step.after.checkers().contains(checker) && line_of(checker) == line_of(king);
    let hint = match mate {
        _ if !is_straight_check || !is_forced_back || from_edge(retreat) >= from_edge(king) => return None,
        Mate::Ladder => say::method_ladder(),
        _ if are_in_opposition(step.after) => say::hint_check_in_opposition(),
        _ => say::hint_drive_back(),
    };
    Some(Technique::new(say::drives_back(), hint))
}

fn shrinks_box(step: Step<'_>) -> Option<Technique> {
    let [before, after] = [step.before, step.after].map(|position| king_box(position, !step.side()).len());
    if moves_king(step) || step.gives_check() || after >= before || after > LARGEST_BOX {
        return None;
    }
    let is_shadowing = step.mover().role() == Role::Chief
        && attacks::knight(step.mv.to()).contains(step.after.king_square(!step.side()));
    let hint = if is_shadowing { say::hint_knights_move() } else { say::hint_shrink_box() };
    Some(Technique::new(say::shrinks_box(after as i32), hint))
}

/// Whether the pieces alone hold the other king on the edge.
fn is_held_on_edge(position: &Position, side: Side) -> bool {
    box_within(position, !side, position.officers_of(side)).into_iter().all(is_on_edge)
}

fn king_approaches(step: Step<'_>) -> Option<Technique> {
    let target = step.after.king_square(!step.side());
    let [from, to] = [step.mv.from(), step.mv.to()].map(|it| (it.distance(target), taxicab_distance(it, target)));
    let stage = if is_held_on_edge(step.after, step.side()) { "edge" } else { "centre" };
    (moves_king(step) && to < from).then(|| Technique::new(say::king_approaches(), say::hint_bring_king(stage)))
}

/// A rook moves along the line that holds the king, to get out of its reach or to pass the turn.
fn keeps_fence(step: Step<'_>, mate: Mate) -> Option<Technique> {
    let (side, king) = (step.side(), step.after.king_square(!step.side()));
    let [before, after] = [step.before, step.after].map(|position| king_box(position, !side));
    let (from, to) = (step.mv.from(), step.mv.to());
    let fence = if from.rank() == to.rank() { Bitboard::rank(to.rank()) } else { Bitboard::file(to.file()) };
    let holds_king = (attacks::king(king) & fence).any() && ((before | after) & fence).is_empty();
    Some(match () {
        () if step.mover().role() != Role::Rook || step.gives_check() || !holds_king => return None,
        () if from.distance(king) == 1 && to.distance(king) > 2 => {
            Technique::new(say::rook_keeps_away(), say::hint_rook_keeps_away())
        }
        () if mate == Mate::Rook && attacks::knight(king).contains(step.after.king_square(side)) => {
            Technique::new(say::waiting_move(), say::hint_waiting_move())
        }
        () => return None,
    })
}

/// The lone king holds out longest in the centre, or in a corner that the bishop cannot attack.
pub(super) fn holds_out(step: Step<'_>) -> Option<Technique> {
    let strong = !step.side();
    let safe_corners = CORNERS & !mating_corners(step.after, strong);
    let is_off_edge = !is_on_edge(step.mv.to());
    let advice = match Mate::of(step.after, strong).filter(|_| step.victim().is_none())? {
        Mate::BishopAndKnight if is_off_edge || approaches(step, safe_corners) => say::hold_out_in_corner(safe_corners),
        _ if is_off_edge => say::hold_out_in_centre(),
        _ => return None,
    };
    Some(Technique::new(advice.clone(), advice))
}
