//! The formation of the foot soldiers.
//!
//! The features follow each army's captures. A fu or soldier defends the one before it, so for them a doubled pair is
//! a chain, and it stops only what comes up its own file.

use super::Tally;
use super::parameters::{
    ABREAST, DEFENDED, DOUBLED, FREE_PASSER, HELD_BACK, ISOLATED, PASSER, PASSER_DISTANCE, RUNAWAY,
};
use super::survey::{Survey, size};
use crate::board::{Army, Bitboard, Square};
use crate::rules::Position;

#[inline(always)]
pub(super) fn count(position: &Position, us: &Survey, them: &Survey, tally: &mut impl Tally) {
    let doubled = us.foot & them.ahead(us.foot);
    tally.add(ISOLATED, 0, size(us.foot & !us.foot.files().beside()));
    tally.add(DOUBLED, 0, size(doubled));
    tally.add(DEFENDED, 0, size(us.foot & us.foot_attacks));
    tally.add(HELD_BACK, 0, size(us.step(us.foot) & (them.foot | them.foot_attacks & !us.foot_attacks)));
    let abreast = us.foot & us.foot.east();
    tally.add(ABREAST, 0, size(abreast & Bitboard::far_half(them.side)));
    tally.add(ABREAST, 1, size(abreast & Bitboard::far_half(us.side)));

    let stopped = them.ahead(them.foot) | them.foot_reach();
    let free = !(position.board.occupied() | them.attacked());
    let mut runaway = false;
    for square in us.foot & !(stopped | doubled) {
        let (rank, next) = (us.rank_of(square), square.offset(us.side.forward()));
        tally.add(PASSER, rank, 1);
        tally.add(FREE_PASSER, rank, free.contains(next).into());
        let urgency = rank.saturating_sub(2) as i32;
        tally.add(PASSER_DISTANCE, 0, urgency * i32::from(next.distance(us.royal)));
        tally.add(PASSER_DISTANCE, 1, urgency * i32::from(next.distance(them.royal)));
        runaway |= (us.officers | them.officers).is_empty() && outruns_king(position, us, them, square);
    }
    tally.add(RUNAWAY, 0, runaway.into());
}

/// The rule of the square. It does not hold against a general, who captures from afar, or against drops.
#[inline(always)]
fn outruns_king(position: &Position, us: &Survey, them: &Survey, passer: Square) -> bool {
    let goal = Square::at(passer.file(), 7).relative_to(us.side);
    let steps = 7 - us.rank_of(passer) as u8 - u8::from(position.unmoved.contains(passer));
    them.army != Army::Xiongqi
        && !them.can_drop()
        && (us.ahead(passer.bit()) & position.board.occupied()).is_empty()
        && goal.distance(them.royal) > steps + u8::from(position.side == them.side)
}
