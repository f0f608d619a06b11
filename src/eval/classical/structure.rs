//! Pawn structure, for the foot soldiers of every army.
//!
//! The features follow each army's way of capturing. A fu or a soldier captures straight ahead, so a doubled pair of
//! them is a chain, and each stops only the enemies on its own file.

use super::Tally;
use super::parameters::{
    BACKWARD, DEFENDED, DOUBLED, FREE_PASSER, ISOLATED, PASSER, PASSER_DISTANCE, PHALANX, UNSTOPPABLE_PASSER,
};
use super::side_info::{SideInfo, popcount};
use crate::board::{Army, Bitboard, Square};
use crate::rules::Position;

#[inline(always)]
pub(super) fn count(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    let doubled = us.foot & them.front_span(us.foot);
    tally.add(ISOLATED, 0, popcount(us.foot & !us.foot.files().beside()));
    tally.add(DOUBLED, 0, popcount(doubled));
    tally.add(DEFENDED, 0, popcount(us.foot & us.foot_attacks));
    tally.add(BACKWARD, 0, popcount(us.step(us.foot) & (them.foot | them.foot_attacks & !us.foot_attacks)));
    let phalanx = us.foot & us.foot.east();
    tally.add(PHALANX, 0, popcount(phalanx & Bitboard::far_half(them.side)));
    tally.add(PHALANX, 1, popcount(phalanx & Bitboard::far_half(us.side)));

    let stopped = them.front_span(them.foot) | them.foot_attack_span();
    let free = !(position.board.occupied() | them.attacked());
    let mut is_unstoppable = false;
    for square in us.foot & !(stopped | doubled) {
        let (rank, next) = (us.rank_of(square), square.offset(us.side.forward()));
        tally.add(PASSER, rank, 1);
        tally.add(FREE_PASSER, rank, free.contains(next).into());
        let urgency = rank.saturating_sub(2) as i32;
        tally.add(PASSER_DISTANCE, 0, urgency * i32::from(next.distance(us.royal)));
        tally.add(PASSER_DISTANCE, 1, urgency * i32::from(next.distance(them.royal)));
        is_unstoppable |= (us.officers | them.officers).is_empty() && outruns_king(position, us, them, square);
    }
    tally.add(UNSTOPPABLE_PASSER, 0, is_unstoppable.into());
}

/// The rule of the square. It does not hold against a general, who captures from afar, or against drops.
#[inline(always)]
fn outruns_king(position: &Position, us: &SideInfo, them: &SideInfo, passer: Square) -> bool {
    let goal = Square::at(passer.file(), 7).relative_to(us.side);
    let steps = 7 - us.rank_of(passer) as u8 - u8::from(position.unmoved.contains(passer));
    them.army != Army::Xiongqi
        && !them.can_drop()
        && (us.front_span(passer.bit()) & position.board.occupied()).is_empty()
        && goal.distance(them.royal) > steps + u8::from(position.side == them.side)
}
