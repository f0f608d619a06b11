//! Where the pieces stand. The squares of the officers are counted with their moves, in `mobility`.

use super::Tally;
use super::parameters::{BISHOP_HINDRANCE, FOOT_SQUARE, OUTPOST, ROOK_FILE, ROYAL_SQUARE, TEMPO};
use super::survey::{Survey, size};
use crate::board::{Bitboard, Role};
use crate::rules::Position;

#[inline(always)]
pub(super) fn count(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, (position.side == us.side).into());
    tally.add(ROYAL_SQUARE, us.spot(us.royal), 1);
    for square in us.foot {
        tally.add(FOOT_SQUARE, us.spot(square), 1);
    }

    let rooks = position.pieces(us.side, Role::Rook) & !us.foot.files();
    tally.add(ROOK_FILE, 0, size(rooks & !them.foot.files()));
    tally.add(ROOK_FILE, 1, size(rooks & them.foot.files()));

    let bishops = position.pieces(us.side, Role::Bishop);
    let outposts =
        (Bitboard::far_half(us.side) | Bitboard::own_rank(us.side, 3)) & us.foot_attacks & !them.foot_reach();
    tally.add(OUTPOST, 0, size(position.pieces(us.side, Role::Knight) & outposts));
    tally.add(OUTPOST, 1, size(bishops & outposts));

    let colours = Bitboard::DARK.when((bishops & Bitboard::DARK).any())
        | (!Bitboard::DARK).when((bishops & !Bitboard::DARK).any());
    tally.add(BISHOP_HINDRANCE, 0, size(us.foot & colours));
}
