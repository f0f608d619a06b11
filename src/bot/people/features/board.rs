//! The inputs that describe the position as a whole.

use super::digits::{band, flag, number, signed_band};
use super::outcome::Outcome;
use super::reach::class_on;
use super::scene::Scene;
use crate::board::{Side, Square};
use crate::rules::Wing;

/// The input that is on when the armies are not those of chess, and so no square's input is.
pub const OTHER_ARMIES: u16 = 0;
/// The inputs from here on name squares.
pub const FIRST_SQUARE_INPUT: usize = 320;
/// All the inputs.
pub const BOARD_INPUTS: usize = FIRST_SQUARE_INPUT + (12 + 2 + 7) * 64;

pub(super) fn inputs(scene: &Scene<'_>, outcomes: &[Outcome], best: &Outcome, with_squares: bool) -> Vec<u16> {
    let mut inputs = Vec::with_capacity(64);
    let mut first = usize::from(OTHER_ARMIES) + 1;
    for (value, values) in facts(scene, outcomes, best) {
        inputs.push((first + value.min(values - 1)) as u16);
        first += values;
    }
    debug_assert!(first <= FIRST_SQUARE_INPUT);
    if with_squares {
        let side = scene.position.side;
        each_square(scene, |plane, at| {
            inputs.push((FIRST_SQUARE_INPUT + plane * 64 + at.relative_to(side).index()) as u16)
        });
    } else {
        inputs.push(OTHER_ARMIES);
    }
    inputs
}

/// Each with its number of values.
fn facts(scene: &Scene<'_>, outcomes: &[Outcome], best: &Outcome) -> [(usize, usize); 13] {
    let (position, contact, us) = (scene.position, &scene.contact, scene.position.side);
    let rights = |side| [Wing::King, Wing::Queen].map(|wing| flag(position.castling_rook(side, wing).is_some()));
    let officers = |side| (position.occupied_by(side) & !position.board.foot).len() as usize - 1;
    let good = outcomes.iter().filter(|other| other.score + 60 > best.score).count();
    let last = scene.last.map_or(0, |last| 1 + usize::from(last.captured));
    let risks = [contact.ours.greatest(contact.our_risks), contact.theirs.greatest(contact.their_risks)];
    [
        (number([flag(us == Side::Black), flag(position.is_check()), flag(scene.faces_mate), (last, 3)]), 24),
        (number(rights(us)) * 4 + number(rights(!us)), 16),
        (number([(officers(us), 8), (officers(!us), 8)]), 64),
        (position.board.foot.len() as usize, 17),
        signed_band(scene.lead, [50, 150, 250, 350, 500, 750, 1100]),
        signed_band(best.score, [25, 60, 110, 180, 280, 420, 620, 900, 2001]),
        signed_band(best.score - scene.standing, [20, 50, 100, 200, 400]),
        (number([(best.victim, 7), (best.class, 6)]), 42),
        (number(risks.map(|class| (class, 6))), 36),
        band(good as i32, [2, 3, 4, 6, 9, 14, 22]),
        band(outcomes.len() as i32, [3, 5, 8, 13, 20, 27, 34, 41]),
        band(position.halfmove_clock() as i32, [1, 2, 4, 7, 12, 20, 36]),
        (number([flag(best.checkers.any()), flag(best.threatens_mate), flag(best.is_safe())]), 8),
    ]
}

/// Visits the squares that are on in each plane: 12 of pieces, 2 of pieces at risk, and 7 of the last two moves.
fn each_square(scene: &Scene<'_>, mut visit: impl FnMut(usize, Square)) {
    let contact = &scene.contact;
    let risks = [contact.our_risks, contact.their_risks];
    for (plane, squares) in contact.ours.pieces.into_iter().chain(contact.theirs.pieces).chain(risks).enumerate() {
        squares.into_iter().for_each(|square| visit(plane, square));
    }
    if let Some(last) = scene.last {
        visit([14, 15, 15, 16, 16, 17][class_on(scene.position, last.to)], last.to);
        visit(18, last.from);
    }
    if let Some(own) = scene.own_last {
        visit(19, own.to);
        visit(20, own.from);
    }
}
