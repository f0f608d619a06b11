//! What a score means for the result.

use crate::board::{Army, Side};
use crate::endgames::scale::has_lone_minor;
use crate::endgames::{Wdl, known_wdl};
use crate::eval::MAX_EVALUATION;
use crate::rules::Position;

/// The mover's chances in thousandths, in a game between two copies of the engine. They add up to 1,000.
///
/// ```
/// use chess::bot::Chances;
/// use chess::rules::Position;
///
/// let ahead = Chances::of(&Position::start(), 300);
/// assert!(ahead.win > 900 && ahead.win + ahead.draw + ahead.loss == 1000);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    /// That the mover wins.
    pub win: u32,
    /// That nobody does.
    pub draw: u32,
    /// That the mover loses.
    pub loss: u32,
}

/// A logistic curve: a win has a chance of 50% at `even` centipawns, and its odds double with every `doubling` more.
struct Curve {
    even: i32,
    doubling: i32,
}

// Fitted by `tune chances`.
const CHESS: Curve = Curve { even: 100, doubling: 30 };
const OTHER_PAIRINGS: Curve = Curve { even: 290, doubling: 260 };

impl Curve {
    fn of(position: &Position) -> Self {
        if position.armies == [Army::Chess; 2] { CHESS } else { OTHER_PAIRINGS }
    }
}

/// The size of a lead, in percent of the lead that wins half the games.
pub(super) fn lead_in_percent(position: &Position, score_cp: i32) -> u32 {
    score_cp.unsigned_abs() * 100 / Curve::of(position).even.unsigned_abs()
}

impl Chances {
    /// The chances that go with a search's score in a position.
    ///
    /// A known draw is certain whatever the score, and a side that has not the material to mate never wins.
    pub fn of(position: &Position, score_cp: i32) -> Self {
        if known_wdl(position) == Some(Wdl::Draw) {
            return Self::of_result(0);
        }
        let (is_chess, Curve { even, doubling }) = (position.armies == [Army::Chess; 2], Curve::of(position));
        let score = score_cp.clamp(-MAX_EVALUATION, MAX_EVALUATION);
        let chance = |side: Side, score: i32| {
            let is_hopeless =
                !position.has_mating_material(side) || is_chess && has_lone_minor(position, side) && score < even;
            if is_hopeless { 0 } else { logistic(score - even, doubling) }
        };
        let (win, loss) = (chance(position.side, score), chance(!position.side, -score));
        Self { win, draw: 1000 - win - loss, loss }
    }

    /// A certain result, by the sign of its score.
    pub(super) fn of_result(score_cp: i32) -> Self {
        let certain = |happens| if happens { 1000 } else { 0 };
        Self { win: certain(score_cp > 0), draw: certain(score_cp == 0), loss: certain(score_cp < 0) }
    }
}

/// 1.0 in the fixed-point numbers of [`halved`].
pub(crate) const ONE: u64 = 1 << 20;

/// `2^(-distance / halving)` in units of [`ONE`], by a cubic between whole powers. It is within 0.02%.
pub(crate) fn halved(distance: u32, halving: u32) -> u64 {
    let (whole, part) = (distance / halving, u64::from(distance % halving) * ONE / u64::from(halving));
    let power = ONE - part * (725_062 - part * (242_193 - part * 41_419 / ONE) / ONE) / ONE;
    power.checked_shr(whole).unwrap_or(0)
}

/// `1000 * 2^(-distance / halving)`.
pub(crate) fn decay(distance: u32, halving: u32) -> u32 {
    ((1000 * halved(distance, halving) + ONE / 2) / ONE) as u32
}

/// `1000 / (1 + 2^(-x / doubling))`, in integers so that every platform agrees.
#[inline(never)]
pub(crate) fn logistic(x: i32, doubling: i32) -> u32 {
    let whole = ONE + halved(x.unsigned_abs(), doubling.unsigned_abs());
    let likelier = ((1000 * ONE + whole / 2) / whole) as u32;
    if x >= 0 { likelier } else { 1000 - likelier }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_integer_curves_follow_the_real_ones() {
        for x in -3000..3000 {
            let power = (-f64::from(x) / 190.0).exp2();
            assert!((f64::from(logistic(x, 190)) - 1000.0 / (1.0 + power)).abs() < 0.6, "{x}");
            assert!(x < 0 || (f64::from(decay(x as u32, 190)) - 1000.0 * power).abs() < 0.7, "{x}");
        }
    }
}
