//! What is believed of the values before any game is seen.
//!
//! A value is its start value plus four normal offsets: one that all nine tables share, one for the army, one for the
//! enemy's army, and one of its own. So a pairing with few games borrows from the others, and chess lends to all.

use chess::internals::Role;
use chess::internals::classical::parameters::*;

use crate::values::{Values, parameters};

/// The variances of the offsets of one parameter.
struct Spread {
    shared: f64,
    army: f64,
    enemy: f64,
    own: f64,
}

impl Spread {
    fn of(group: Group, index: usize) -> Self {
        let is_foot = index == Role::Foot as usize;
        let centipawns: f64 = match group {
            PIECE | HELD if !is_foot => 60.0,
            UNSTOPPABLE_PASSER => 60.0,
            PIECE | HELD | PASSER | FREE_PASSER | ROYAL_PSQT | WEAK_SQUARES | SAFE_CHECK | DROP_CHECK => 25.0,
            ZONE_ATTACK | PASSER_DISTANCE | BAD_BISHOP => 4.0,
            _ => 15.0,
        };
        let moves_differ = match group {
            PIECE => is_foot || index == Role::Chief as usize,
            FOOT_PSQT | ISOLATED | DOUBLED | DEFENDED | BACKWARD | PHALANX | BAD_BISHOP => true,
            PASSER | FREE_PASSER | PASSER_DISTANCE | UNSTOPPABLE_PASSER => true,
            _ => false,
        };
        let shares = if moves_differ { [0.2, 0.6, 0.1, 0.1] } else { [0.7, 0.1, 0.1, 0.1] };
        let [shared, army, enemy, own] = shares.map(|share| share * centipawns.powi(2));
        Self { shared, army, enemy, own }
    }

    /// Multiplies the nine tables' offsets by the inverse of their covariance.
    ///
    /// The grand mean, the armies' means, the enemies' means and the rest are its four eigenspaces.
    fn pull(&self, offsets: [f64; 9]) -> [f64; 9] {
        let mean = offsets.iter().sum::<f64>() / 9.0;
        std::array::from_fn(|table| {
            let army = (0..3).map(|enemy| offsets[table / 3 * 3 + enemy]).sum::<f64>() / 3.0 - mean;
            let enemy = (0..3).map(|army| offsets[army * 3 + table % 3]).sum::<f64>() / 3.0 - mean;
            mean / (9.0 * self.shared + 3.0 * (self.army + self.enemy) + self.own)
                + army / (3.0 * self.army + self.own)
                + enemy / (3.0 * self.enemy + self.own)
                + (offsets[table] - mean - army - enemy) / self.own
        })
    }
}

/// The gradient of the penalty for these offsets from the start values. It is linear in them.
pub fn pull(offsets: &Values) -> Values {
    let mut pulled = Values::zero();
    for (slot, (group, index)) in parameters().enumerate() {
        let spread = Spread::of(group, index);
        for part in 0..2 {
            let across = spread.pull(std::array::from_fn(|table| offsets.0[table * COUNT + slot][part]));
            for (table, value) in across.into_iter().enumerate() {
                pulled.0[table * COUNT + slot][part] = value;
            }
        }
    }
    pulled
}

/// The penalty's second derivative in each value.
pub fn stiffness() -> Values {
    let mut alone = [0.0; 9];
    alone[0] = 1.0;
    let table: Vec<_> = parameters().map(|(group, index)| [Spread::of(group, index).pull(alone)[0]; 2]).collect();
    Values(table.repeat(9))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pull_undoes_the_covariance() {
        let spread = Spread { shared: 7.0, army: 5.0, enemy: 3.0, own: 2.0 };
        for column in 0..9 {
            let covariances = std::array::from_fn(|row| {
                let same = |is_same: bool, variance: f64| f64::from(is_same) * variance;
                7.0 + same(row / 3 == column / 3, 5.0) + same(row % 3 == column % 3, 3.0) + same(row == column, 2.0)
            });
            for (row, entry) in spread.pull(covariances).into_iter().enumerate() {
                assert!((entry - f64::from(row == column)).abs() < 1e-12);
            }
        }
    }
}
