//! The officers' freedom, and threats against the enemy's pieces.

use super::Tally;
use super::parameters::{
    BISHOP_MOVES, BISHOP_SQUARE, CHIEF_MOVES, CHIEF_SQUARE, HANGING, KNIGHT_MOVES, KNIGHT_SQUARE, PIECE, PUSH_THREAT,
    ROOK_MOVES, ROOK_SQUARE, THREAT, TOKIN_SQUARE,
};
use super::survey::{OFFICERS, Survey, size};
use crate::board::{Bitboard, Role, attacks};
use crate::rules::Position;

/// Counts each officer with its square and its moves, and completes the survey with its attacks.
#[inline(always)]
pub(super) fn walk_officers(position: &Position, us: &mut Survey, them: &Survey, tally: &mut impl Tally) {
    walk::<0>(position, us, them, tally);
    walk::<1>(position, us, them, tally);
    walk::<2>(position, us, them, tally);
    walk::<3>(position, us, them, tally);
    walk::<4>(position, us, them, tally);
}

#[inline(always)]
fn walk<const OFFICER: usize>(position: &Position, us: &mut Survey, them: &Survey, tally: &mut impl Tally) {
    let role = OFFICERS[OFFICER];
    let squares = const { [KNIGHT_SQUARE, BISHOP_SQUARE, ROOK_SQUARE, CHIEF_SQUARE, TOKIN_SQUARE][OFFICER] };
    let room = !(us.foot | us.royal.bit() | them.foot_attacks);
    let zone = them.around_royal | them.step(them.around_royal);
    for square in position.pieces(us.side, role) {
        tally.add(PIECE, role as usize, 1);
        tally.add(squares, us.spot(square), 1);
        let attacks = attacks::piece(us.side, us.army, role, square, position.board.occupied());
        let moves = (attacks & room).len() as usize;
        match role {
            Role::Knight => tally.add(KNIGHT_MOVES, moves, 1),
            Role::Bishop => tally.add(BISHOP_MOVES, moves, 1),
            Role::Rook => tally.add(ROOK_MOVES, moves, 1),
            Role::Chief => tally.add(CHIEF_MOVES, moves / 2, 1),
            _ => {}
        }
        us.officer_attacks[OFFICER] |= attacks;
        us.zone_attacks[OFFICER] += size(attacks & zone);
        us.zone_attackers += i32::from((attacks & zone).any());
    }
    us.guarded |= us.officer_attacks[OFFICER];
}

#[inline(always)]
pub(super) fn count_threats(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    let [knights, bishops, rooks, _, tokins] = us.officer_attacks;
    let chiefs = position.pieces(them.side, Role::Chief);
    let majors = chiefs | position.pieces(them.side, Role::Rook);
    tally.add(THREAT, 0, size(us.foot_attacks & them.officers));
    tally.add(THREAT, 1, size((knights | bishops | tokins) & majors));
    tally.add(THREAT, 2, size(rooks & chiefs));

    let hanging = us.attacked() & !them.attacked();
    tally.add(HANGING, 0, size(hanging & them.foot));
    tally.add(HANGING, 1, size(hanging & them.officers));

    let arrivals = us.step(us.foot) | (!us.foot.files()).when(us.holds(Role::Foot));
    let unsafe_squares = them.foot_attacks | them.attacked() & !us.attacked();
    let barred = position.board.occupied() | unsafe_squares | Bitboard::own_rank(us.side, 7);
    tally.add(PUSH_THREAT, 0, size(attacks::foot(us.side, us.army, arrivals & !barred) & them.officers));
}
