//! Piece-square tables, open files, outposts and bad bishops. The officers' tables are looked up in `mobility`, which
//! visits every officer anyway.

use super::Tally;
use super::parameters::{BAD_BISHOP, FOOT_PSQT, OUTPOST, ROOK_FILE, ROYAL_PSQT, TEMPO};
use super::side_info::{SideInfo, popcount};
use crate::board::{Bitboard, Role};
use crate::rules::Position;

#[inline(always)]
pub(super) fn count(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    tally.add(TEMPO, 0, (position.side == us.side).into());
    tally.add(ROYAL_PSQT, us.psqt_index(us.royal), 1);
    for square in us.foot {
        tally.add(FOOT_PSQT, us.psqt_index(square), 1);
    }

    let rooks = position.pieces(us.side, Role::Rook) & !us.foot.files();
    tally.add(ROOK_FILE, 0, popcount(rooks & !them.foot.files()));
    tally.add(ROOK_FILE, 1, popcount(rooks & them.foot.files()));

    let bishops = position.pieces(us.side, Role::Bishop);
    let outposts =
        (Bitboard::far_half(us.side) | Bitboard::own_rank(us.side, 3)) & us.foot_attacks & !them.foot_attack_span();
    tally.add(OUTPOST, 0, popcount(position.pieces(us.side, Role::Knight) & outposts));
    tally.add(OUTPOST, 1, popcount(bishops & outposts));

    let colours = Bitboard::DARK.when((bishops & Bitboard::DARK).any())
        | (!Bitboard::DARK).when((bishops & !Bitboard::DARK).any());
    tally.add(BAD_BISHOP, 0, popcount(us.foot & colours));
}
