//! The inputs that describe the position as a whole.

use super::encoding::{bucket, combine, flag, signed_bucket};
use super::move_facts::MoveFacts;
use super::position_facts::PositionFacts;
use crate::board::{Side, Square};
use crate::rules::Wing;

/// The input that is active when the armies are not those of chess. The inputs that name squares are then left out.
pub const OTHER_ARMIES: u16 = 0;
/// The input that is active for a player whose rating is unknown. Only the trainer turns it on.
pub const UNRATED: u16 = FIRST_SQUARE_INPUT as u16 - 1;
/// The inputs from here on name squares.
pub const FIRST_SQUARE_INPUT: usize = 320;
/// The number of the board's inputs.
pub const BOARD_INPUTS: usize = FIRST_SQUARE_INPUT + (12 + 2 + 9) * 64;

pub(super) fn inputs(
    root: &PositionFacts<'_>,
    moves: &[MoveFacts],
    best: &MoveFacts,
    second_score: i32,
    with_squares: bool,
) -> Vec<u16> {
    let mut inputs = Vec::with_capacity(72);
    let mut first = usize::from(OTHER_ARMIES) + 1;
    for (value, values) in facts(root, moves, best, second_score) {
        inputs.push((first + value.min(values - 1)) as u16);
        first += values;
    }
    debug_assert!(first <= usize::from(UNRATED));
    if with_squares {
        let side = root.position.side;
        each_square(root, |plane, at| {
            inputs.push((FIRST_SQUARE_INPUT + plane * 64 + at.relative_to(side).index()) as u16)
        });
    } else {
        inputs.push(OTHER_ARMIES);
    }
    inputs
}

/// The position's categorical features, each with its number of values.
fn facts(root: &PositionFacts<'_>, moves: &[MoveFacts], best: &MoveFacts, second_score: i32) -> [(usize, usize); 15] {
    let (position, maps, us) = (root.position, &root.maps, root.position.side);
    let rights = |side| [Wing::King, Wing::Queen].map(|wing| flag(position.castling_rook(side, wing).is_some()));
    let officers = |side| (position.occupied_by(side) & !position.board.foot).len() as usize - 1;
    let good = moves.iter().filter(|other| other.score + 60 > best.score).count();
    let last = root.last.map_or(0, |last| 1 + usize::from(last.captured));
    let risks = [maps.ours.greatest(maps.our_risks), maps.theirs.greatest(maps.their_risks)];
    [
        (
            combine([
                flag(us == Side::Black),
                flag(position.is_check()),
                flag(root.is_threatened_with_mate),
                (last, 3),
            ]),
            24,
        ),
        (combine(rights(us)) * 4 + combine(rights(!us)), 16),
        (combine([(officers(us), 8), (officers(!us), 8)]), 64),
        (position.board.foot.len() as usize, 17),
        signed_bucket(root.lead, [50, 150, 250, 350, 500, 750, 1100]),
        signed_bucket(best.score, [25, 60, 110, 180, 280, 420, 620, 900, 2001]),
        signed_bucket(best.score - root.static_eval, [20, 50, 100, 200, 400]),
        (combine([(best.victim, 7), (best.class, 6)]), 42),
        (combine(risks.map(|class| (class, 6))), 36),
        bucket(good as i32, [2, 3, 4, 6, 9, 14, 22]),
        bucket(moves.len() as i32, [3, 5, 8, 13, 20, 27, 34, 41]),
        bucket(position.halfmove_clock() as i32, [1, 2, 4, 7, 12, 20, 36]),
        (combine([flag(best.checkers.any()), flag(best.threatens_mate), flag(best.is_safe())]), 8),
        bucket(root.danger(), [30, 60, 100, 170, 300, 550]),
        bucket(best.score - second_score, [15, 40, 90, 200, 450]),
    ]
}

/// Visits the squares that are on in each plane: 12 of pieces, 2 of pieces at risk, and 9 of the last four moves.
fn each_square(root: &PositionFacts<'_>, mut visit: impl FnMut(usize, Square)) {
    let maps = &root.maps;
    let risks = [maps.our_risks, maps.their_risks];
    for (plane, squares) in maps.ours.pieces.into_iter().chain(maps.theirs.pieces).chain(risks).enumerate() {
        squares.into_iter().for_each(|square| visit(plane, square));
    }
    if let Some(last) = root.last {
        visit([14, 15, 15, 16, 16, 17][last.class], last.to);
        visit(18, last.from);
    }
    if let Some(own) = root.own_last {
        visit(19, own.to);
        visit(20, own.from);
    }
    for (plane, earlier) in [(21, root.their_earlier), (22, root.own_earlier)] {
        earlier.into_iter().for_each(|earlier| visit(plane, earlier.to));
    }
}
