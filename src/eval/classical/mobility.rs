//! The officers' mobility, and threats against the enemy's pieces.

use super::Tally;
use super::parameters::{
    BISHOP_MOBILITY, BISHOP_PSQT, CHIEF_MOBILITY, CHIEF_PSQT, HANGING, KNIGHT_MOBILITY, KNIGHT_PSQT, PIECE,
    PUSH_THREAT, ROOK_MOBILITY, ROOK_PSQT, THREAT, TOKIN_PSQT,
};
use super::side_info::{OFFICERS, SideInfo, popcount};
use crate::board::{Bitboard, Role, attacks};
use crate::rules::Position;

/// Counts each officer's material, square and mobility, and records its attacks in `us`.
#[inline(always)]
pub(super) fn count_officers(position: &Position, us: &mut SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    count_role::<0>(position, us, them, tally);
    count_role::<1>(position, us, them, tally);
    count_role::<2>(position, us, them, tally);
    count_role::<3>(position, us, them, tally);
    count_role::<4>(position, us, them, tally);
}

#[inline(always)]
fn count_role<const OFFICER: usize>(position: &Position, us: &mut SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    let role = OFFICERS[OFFICER];
    let squares = const { [KNIGHT_PSQT, BISHOP_PSQT, ROOK_PSQT, CHIEF_PSQT, TOKIN_PSQT][OFFICER] };
    let mobility_area = !(us.foot | us.royal.bit() | them.foot_attacks);
    let zone = them.around_royal | them.step(them.around_royal);
    for square in position.pieces(us.side, role) {
        tally.add(PIECE, role as usize, 1);
        tally.add(squares, us.psqt_index(square), 1);
        let attacks = attacks::piece(us.side, us.army, role, square, position.board.occupied());
        let moves = (attacks & mobility_area).len() as usize;
        match role {
            Role::Knight => tally.add(KNIGHT_MOBILITY, moves, 1),
            Role::Bishop => tally.add(BISHOP_MOBILITY, moves, 1),
            Role::Rook => tally.add(ROOK_MOBILITY, moves, 1),
            Role::Chief => tally.add(CHIEF_MOBILITY, moves / 2, 1),
            _ => {}
        }
        us.officer_attacks[OFFICER] |= attacks;
        us.zone_attacks[OFFICER] += popcount(attacks & zone);
        us.zone_attackers += i32::from((attacks & zone).any());
    }
    us.guarded |= us.officer_attacks[OFFICER];
}

#[inline(always)]
pub(super) fn count_threats(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    let [knights, bishops, rooks, _, tokins] = us.officer_attacks;
    let chiefs = position.pieces(them.side, Role::Chief);
    let majors = chiefs | position.pieces(them.side, Role::Rook);
    tally.add(THREAT, 0, popcount(us.foot_attacks & them.officers));
    tally.add(THREAT, 1, popcount((knights | bishops | tokins) & majors));
    tally.add(THREAT, 2, popcount(rooks & chiefs));

    let hanging = us.attacked() & !them.attacked();
    tally.add(HANGING, 0, popcount(hanging & them.foot));
    tally.add(HANGING, 1, popcount(hanging & them.officers));

    let arrivals = us.step(us.foot) | (!us.foot.files()).when(us.holds(Role::Foot));
    let unsafe_squares = them.foot_attacks | them.attacked() & !us.attacked();
    let barred = position.board.occupied() | unsafe_squares | Bitboard::own_rank(us.side, 7);
    tally.add(PUSH_THREAT, 0, popcount(attacks::foot(us.side, us.army, arrivals & !barred) & them.officers));
}
