//! King safety: the shelter of a side's own royal, and its attack on the enemy's.

use super::Tally;
use super::parameters::{
    CASTLING_RIGHT, DROP_CHECK, DROP_PRESSURE, FLIGHTS, SAFE_CHECK, SHELTER, WEAK_SQUARES, ZONE_ATTACK,
};
use super::side_info::{SideInfo, popcount};
use crate::board::{Army, Role, attacks};
use crate::rules::Position;

/// More attackers or pieces in hand than this add no more danger.
const ENOUGH_ATTACKERS: i32 = 4;

#[inline(always)]
pub(super) fn count_shelter(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    let row = us.royal.bit() | us.royal.bit().beside();
    let near = us.step(row);
    let far = us.step(near);
    tally.add(SHELTER, 0, popcount(us.foot & (row | near)));
    tally.add(SHELTER, 1, popcount(us.foot & far));
    tally.add(SHELTER, 2, popcount(row & !us.foot.files()));
    tally.add(SHELTER, 3, popcount(us.officers & us.around_royal));
    tally.add(SHELTER, 4, popcount(them.foot & (near | far | us.step(far))));
    let flights = us.around_royal & us.royal_attacks & !(us.pieces | them.attacked());
    tally.add(FLIGHTS, flights.len() as usize, 1);
    tally.add(CASTLING_RIGHT, 0, popcount(position.castling_rooks(us.side)));
}

#[inline(always)]
pub(super) fn count_attack(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    for (officer, &attacks) in us.zone_attacks.iter().enumerate() {
        tally.add(ZONE_ATTACK, officer, attacks * us.zone_attackers.min(ENOUGH_ATTACKERS));
    }
    let weak = them.around_royal & us.attacked() & !them.guarded;
    tally.add(WEAK_SQUARES, weak.len() as usize, 1);

    let occupied = position.board.occupied();
    let checks =
        [attacks::knight(them.royal), attacks::bishop(them.royal, occupied), attacks::rook(them.royal, occupied)];
    let chief_checks = [us.army != Army::Chess, us.army != Army::Xiongqi, us.army != Army::Ogi];
    let [.., chief_attacks, _] = us.officer_attacks;
    let safe = !(us.pieces | them.attacked());
    for (way, &squares) in checks.iter().enumerate() {
        let arrivals = us.officer_attacks[way] | chief_attacks.when(chief_checks[way]);
        tally.add(SAFE_CHECK, way, (squares & arrivals & safe).any().into());
    }

    if us.can_drop() {
        for (way, role) in [Role::Knight, Role::Bishop, Role::Rook].into_iter().enumerate() {
            let held = us.holds(role) || us.holds(Role::Chief) && chief_checks[way];
            tally.add(DROP_CHECK, way, (checks[way] & (safe | weak) & !occupied).when(held).any().into());
        }
        let [fu, knights, bishops, rooks, chiefs, ..] = us.hand.map(i32::from);
        tally.add(DROP_PRESSURE, 0, popcount(weak) * fu.min(ENOUGH_ATTACKERS));
        tally.add(DROP_PRESSURE, 1, popcount(weak) * (knights + bishops + rooks + chiefs).min(ENOUGH_ATTACKERS));
    }
}
