//! The classical (hand-crafted) evaluation: a sum of named terms, tapered between the opening and the ending.
//!
//! Each term counts features of a position, and each feature has a value for each army against each army. The counting
//! is generic over a [`Tally`], so the tuner traces exactly the features that the search sums.

mod material;
mod mobility;
mod mop_up;
pub mod parameters;
mod placement;
mod royal_safety;
mod structure;
mod side_info;
#[cfg(test)]
mod tests;
mod values;

pub use material::phase;
use parameters::{Group, Table, Tapered, Term};
pub use parameters::{OPENING_PHASE, Tally};
use side_info::SideInfo;
pub use values::VALUES;

use crate::board::Side;
use crate::board::cpu::dispatch_to_avx2;
use crate::endgames::mop_up::is_mopping_up;
pub use crate::endgames::scale::{FULL_SCALE, scale};
use crate::rules::Position;

/// The classical evaluation in its parts, in centipawns from the mover's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The pieces on the board.
    pub material: i32,
    /// The pieces that can be dropped.
    pub hand: i32,
    /// Where the pieces stand.
    pub placement: i32,
    /// Shelter of the kings and generals, and attacks on them.
    pub royal_safety: i32,
    /// The foot soldiers' formation.
    pub structure: i32,
    /// The pieces' freedom, and their threats.
    pub mobility: i32,
}

/// Adds up the values of one side's features, by term.
struct Sums {
    values: &'static Table,
    terms: [Tapered; Term::COUNT],
}

impl Tally for Sums {
    #[inline(always)]
    fn add(&mut self, group: Group, index: usize, count: i32) {
        self.terms[group.term as usize] += self.values[group.slot(index)] * count;
    }
}

/// The terms of a position. Wild material can make their sum exceed any mate score, so the caller clamps it.
pub fn terms(position: &Position) -> Terms {
    dispatch_to_avx2!(position.cpu, |_kernels| sum_terms(position))
}

#[inline(always)]
fn sum_terms(position: &Position) -> Terms {
    let values = |side: Side| &VALUES[position.army(side) as usize][position.army(!side) as usize];
    let sums = |side| Sums { values: values(side), terms: [Tapered::ZERO; Term::COUNT] };
    let (mut white, mut black) = (sums(Side::White), sums(Side::Black));
    trace(position, &mut white, &mut black);

    let (mover, phase) = (position.side, phase(position));
    let sign = if mover == Side::White { 1 } else { -1 };
    let mut parts = [0; Term::COUNT];
    for (term, part) in parts.iter_mut().enumerate() {
        *part = (white.terms[term] - black.terms[term]).at_phase(phase) * sign;
    }
    let scale = scale(position, if parts.iter().sum::<i32>() >= 0 { mover } else { !mover });
    if scale != FULL_SCALE {
        parts = parts.map(|part| part * scale / FULL_SCALE);
    }
    let [material, hand, placement, royal_safety, structure, mobility] = parts;
    Terms { material, hand, placement, royal_safety, structure, mobility }
}

/// Counts the features of each side.
#[inline(always)]
pub fn trace(position: &Position, white: &mut impl Tally, black: &mut impl Tally) {
    let (mut first, mut second) = (SideInfo::new(position, Side::White), SideInfo::new(position, Side::Black));
    if is_mopping_up(position, Side::White) {
        return mop_up::count_against_bare_royal(position, &first, &second, white);
    }
    if is_mopping_up(position, Side::Black) {
        return mop_up::count_against_bare_royal(position, &second, &first, black);
    }
    mobility::count_officers(position, &mut first, &second, white);
    mobility::count_officers(position, &mut second, &first, black);
    trace_side(position, &first, &second, white);
    trace_side(position, &second, &first, black);
}

#[inline(always)]
fn trace_side(position: &Position, us: &SideInfo, them: &SideInfo, tally: &mut impl Tally) {
    material::count(position, us, tally);
    placement::count(position, us, them, tally);
    mop_up::count(position, us, tally);
    royal_safety::count_shelter(position, us, them, tally);
    royal_safety::count_attack(position, us, them, tally);
    structure::count(position, us, them, tally);
    mobility::count_threats(position, us, them, tally);
}
