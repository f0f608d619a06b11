//! Positions as counts of features, in which the evaluation is linear.

use std::collections::BTreeMap;

use chess::internals::classical::parameters::{COUNT, Group, MOP_UP};
use chess::internals::classical::{self, FULL_SCALE, OPENING_PHASE, Tally};
use chess::{Position, Side};
use libchess_tools::self_play::expected_points;

use crate::values::{Values, table};

/// What a position should score, from the mover's side.
#[derive(Clone, Copy)]
pub struct Target {
    /// The expected result, from 0 to 1.
    pub points: f64,
    /// The centipawns that multiply the odds by e.
    pub scale: f64,
    /// The inverse of the variance of `points`.
    pub weight: f64,
}

pub struct Sample {
    /// Columns of its [`Meeting`] in rising order, each with the mover's count less the enemy's.
    pub features: Box<[(u16, i16)]>,
    /// How much the opening value and the ending value count.
    pub shares: [f64; 2],
    pub target: Target,
}

impl Sample {
    /// The evaluation, given a value for each column.
    pub fn centipawns(&self, values: &[[f64; 2]]) -> f64 {
        let (mut opening, mut ending) = (0.0, 0.0);
        for &(column, count) in &self.features {
            let [opening_value, ending_value] = values[usize::from(column)];
            opening += opening_value * f64::from(count);
            ending += ending_value * f64::from(count);
        }
        opening * self.shares[0] + ending * self.shares[1]
    }

    pub fn points(&self, values: &[[f64; 2]]) -> f64 {
        expected_points(self.centipawns(values), self.target.scale)
    }
}

/// The samples in which the same two armies meet, in either seat. They touch two tables, or one if the armies are alike.
pub struct Meeting {
    /// For each column, its place in [`Values`].
    pub columns: Vec<usize>,
    pub samples: Vec<Sample>,
}

impl Meeting {
    pub fn gather(&self, values: &Values) -> Vec<[f64; 2]> {
        self.columns.iter().map(|&place| values.0[place]).collect()
    }

    /// The root of the mean squared error, in points.
    pub fn error(&self, values: &Values) -> f64 {
        let values = self.gather(values);
        let squares = self.samples.iter().map(|sample| (sample.points(&values) - sample.target.points).powi(2));
        (squares.sum::<f64>() / self.samples.len() as f64).sqrt()
    }
}

/// The meetings, by the names of their armies.
#[derive(Default)]
pub struct Samples(pub BTreeMap<[&'static str; 2], Meeting>);

struct Counts([i16; COUNT]);

impl Tally for Counts {
    fn add(&mut self, group: Group, index: usize, count: i32) {
        self.0[group.slot(index)] += count as i16;
    }
}

impl Samples {
    /// Leaves out a position where a beaten royal is being cornered. All of those are won, so a fit would flatten the
    /// very slopes that lead to the mate.
    pub fn add(&mut self, position: &Position, target: Target) {
        let [mut white, mut black] = [Counts([0; COUNT]), Counts([0; COUNT])];
        classical::trace(position, &mut white, &mut black);
        let counts = [white.0, black.0];
        if counts.iter().any(|counts| (0..MOP_UP.len).any(|index| counts[MOP_UP.slot(index)] != 0)) {
            return;
        }
        let mover = position.side_to_move();
        let mut sides = Side::ALL;
        sides.sort_by_key(|&side| position.army(side) as u8);
        let [first, second] = sides.map(|side| position.army(side));
        let mut row = [0; 2 * COUNT];
        // Two sides with the same army share one table.
        let offsets = if first == second { [0, 0] } else { [0, COUNT] };
        for (side, offset) in sides.into_iter().zip(offsets) {
            for (cell, count) in row[offset..].iter_mut().zip(counts[side]) {
                *cell += if side == mover { count } else { -count };
            }
        }
        let leader = if target.points >= 0.5 { mover } else { !mover };
        let scale = f64::from(classical::scale(position, leader)) / f64::from(FULL_SCALE);
        let phase = f64::from(classical::phase(position)) / f64::from(OPENING_PHASE);
        let meeting = self.0.entry([first.name(), second.name()]).or_insert_with(|| {
            let mut tables = vec![table([first, second]), table([second, first])];
            tables.dedup();
            Meeting {
                columns: tables.into_iter().flat_map(|start| start..start + COUNT).collect(),
                samples: Vec::new(),
            }
        });
        let features = (0..).zip(row).filter(|&(_, count)| count != 0).collect();
        meeting.samples.push(Sample { features, shares: [scale * phase, scale * (1.0 - phase)], target });
    }
}

#[cfg(test)]
pub mod tests {
    use libchess_tools::pairing::Pairing;

    use super::*;

    /// The positions of a game of random moves.
    pub fn random_positions(pairing: Pairing, seed: u64) -> impl Iterator<Item = Position> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let next = move |position: &Position| position.play(*rng.choice(&position.legal_moves()[..])?).ok();
        std::iter::successors(Some(pairing.start()), next).take(200)
    }

    #[test]
    fn the_model_scores_as_the_library_does() {
        let shipped = Values::from_fn(|[army, enemy], group, index| {
            classical::VALUES[army as usize][enemy as usize][group.slot(index)].parts()
        });
        let mut compared = 0;
        for position in Pairing::all().into_iter().flat_map(|pairing| random_positions(pairing, 1)) {
            let terms = classical::terms(&position);
            let board = terms.material + terms.placement + terms.royal_safety + terms.structure + terms.mobility;
            let score = f64::from(board + terms.hand);
            let mut samples = Samples::default();
            samples.add(&position, Target { points: expected_points(score, 100.0), scale: 100.0, weight: 1.0 });
            for meeting in samples.0.values() {
                // The library rounds each of its six terms, twice where it scales them.
                assert!(
                    (meeting.samples[0].centipawns(&meeting.gather(&shipped)) - score).abs() < 12.0,
                    "{position:?}"
                );
                compared += 1;
            }
        }
        assert!(compared > 1000);
    }
}
