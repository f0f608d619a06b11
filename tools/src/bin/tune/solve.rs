//! Finds the likeliest values by Gauss-Newton steps, each solved by conjugate gradients.

use crate::model::{Meeting, Samples};
use crate::prior;
use crate::values::Values;

const MAX_ITERATIONS: u32 = 1000;
/// A step is solved when its squared residual has shrunk to this fraction.
const TOLERANCE: f64 = 1e-8;

/// The second derivatives of one meeting's error.
struct Curvature<'a> {
    meeting: &'a Meeting,
    /// A lower triangle by column. Each cell has the opening values' entry, the mixed one, and the ending values'.
    rows: Vec<Vec<[f64; 3]>>,
}

impl<'a> Curvature<'a> {
    /// Also adds the first derivatives to `gradient`.
    fn measure(meeting: &'a Meeting, values: &Values, gradient: &mut Values) -> Self {
        let values = meeting.gather(values);
        let mut rows: Vec<_> = (1..=values.len()).map(|width| vec![[0.0; 3]; width]).collect();
        for sample in &meeting.samples {
            let (points, target) = (sample.points(&values), sample.target);
            let [opening, ending] = sample.shares.map(|share| share * points * (1.0 - points) / target.scale);
            let products =
                [opening * opening, opening * ending, ending * ending].map(|product| product * target.weight);
            for (index, &(column, count)) in sample.features.iter().enumerate() {
                let (column, count) = (usize::from(column), f64::from(count));
                let slope = target.weight * (points - target.points) * count;
                add(&mut gradient.0[meeting.columns[column]], [opening, ending], slope);
                let row = &mut rows[column][..];
                for &(other, other_count) in &sample.features[..=index] {
                    add(&mut row[usize::from(other)], products, count * f64::from(other_count));
                }
            }
        }
        Self { meeting, rows }
    }

    fn add_diagonal(&self, sum: &mut Values) {
        for (column, &place) in self.meeting.columns.iter().enumerate() {
            let [opening, _, ending] = self.rows[column][column];
            add(&mut sum.0[place], [opening, ending], 1.0);
        }
    }

    fn add_product(&self, vector: &Values, sum: &mut Values) {
        let times = |cell: [f64; 3], [a, b]: [f64; 2]| [cell[0] * a + cell[1] * b, cell[1] * a + cell[2] * b];
        let vector = self.meeting.gather(vector);
        let mut product = vec![[0.0; 2]; vector.len()];
        for (column, row) in self.rows.iter().enumerate() {
            let mut own = times(row[column], vector[column]);
            for ((&cell, &entry), mirrored) in row[..column].iter().zip(&vector).zip(&mut product) {
                add(&mut own, times(cell, entry), 1.0);
                add(mirrored, times(cell, vector[column]), 1.0);
            }
            product[column] = own;
        }
        for (&place, entry) in self.meeting.columns.iter().zip(product) {
            add(&mut sum.0[place], entry, 1.0);
        }
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f64; N], terms: [f64; N], factor: f64) {
    for index in 0..N {
        sum[index] += terms[index] * factor;
    }
}

/// Moves `values` towards the least sum of the squared errors and the penalty for leaving `start`.
pub fn step(samples: &Samples, start: &Values, values: &mut Values) {
    let mut gradient = prior::pull(&values.combine(start, |value, start| value - start));
    let curvatures: Vec<_> =
        samples.0.values().map(|meeting| Curvature::measure(meeting, values, &mut gradient)).collect();
    let mut diagonal = prior::stiffness();
    for curvature in &curvatures {
        curvature.add_diagonal(&mut diagonal);
    }
    let multiply = |vector: &Values| {
        let mut product = prior::pull(vector);
        for curvature in &curvatures {
            curvature.add_product(vector, &mut product);
        }
        product
    };
    values.add_scaled(&conjugate_gradients(multiply, &diagonal, gradient), -1.0);
}

/// The vector that `multiply` turns into `wanted`.
fn conjugate_gradients(multiply: impl Fn(&Values) -> Values, diagonal: &Values, wanted: Values) -> Values {
    let precondition = |vector: &Values| vector.combine(diagonal, |entry, diagonal| entry / diagonal);
    let (mut solution, mut direction, mut residual) = (Values::zero(), precondition(&wanted), wanted);
    let mut size = residual.dot(&direction);
    let goal = size * TOLERANCE;
    for _ in 0..MAX_ITERATIONS {
        if size <= goal {
            break;
        }
        let product = multiply(&direction);
        let length = size / direction.dot(&product);
        solution.add_scaled(&direction, length);
        residual.add_scaled(&product, -length);
        let preconditioned = precondition(&residual);
        let last_size = size;
        size = residual.dot(&preconditioned);
        direction = preconditioned.combine(&direction, |new, old| new + size / last_size * old);
    }
    solution
}

#[cfg(test)]
mod tests {
    use chess::Army::{Chess, Ogi};
    use chess::internals::classical::parameters::{MOP_UP, TEMPO};
    use libchess_tools::pairing::Pairing;

    use super::*;
    use crate::model::Target;
    use crate::model::tests::random_positions;
    use crate::start;
    use crate::values::table;

    #[test]
    fn a_planted_value_is_found_and_lent_in_part() {
        let start = Values::from_fn(start::value);
        let mut planted = start.clone();
        planted.0[table([Chess; 2]) + TEMPO.slot(0)][0] += 40.0;
        let mut samples = Samples::default();
        for position in (0..10).flat_map(|seed| random_positions(Pairing([Chess; 2]), seed)) {
            samples.add(&position, Target { points: 0.5, scale: 400.0, weight: 1e4 });
        }
        for meeting in samples.0.values_mut() {
            let planted = meeting.gather(&planted);
            meeting.samples.iter_mut().for_each(|sample| sample.target.points = sample.points(&planted));
        }

        let mut values = start.clone();
        (0..2).for_each(|_| step(&samples, &start, &mut values));
        let moved = |armies, group| values.rounded(armies, group, 0)[0] - start.rounded(armies, group, 0)[0];
        assert!((39..=41).contains(&moved([Chess; 2], TEMPO)), "{}", moved([Chess; 2], TEMPO));
        assert!((27..=29).contains(&moved([Ogi; 2], TEMPO)), "{}", moved([Ogi; 2], TEMPO));
        assert_eq!(moved([Chess; 2], MOP_UP), 0);
    }
}
