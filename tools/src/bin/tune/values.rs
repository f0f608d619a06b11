//! All the values of the evaluation, as one vector.

use chess::Army;
use chess::internals::classical::parameters::{COUNT, GROUPS, Group};
use libchess_tools::pairing::Pairing;

/// An opening value and an ending value for each parameter, in a table for each army against each army.
#[derive(Clone)]
pub struct Values(pub Vec<[f64; 2]>);

/// Where the table of the first army against the second begins.
pub fn table([army, enemy]: [Army; 2]) -> usize {
    (army as usize * 3 + enemy as usize) * COUNT
}

/// Each parameter as its group and its index there, in the order of a table.
pub fn parameters() -> impl Iterator<Item = (Group, usize)> {
    GROUPS.iter().flat_map(|&group| (0..group.len).map(move |index| (group, index)))
}

impl Values {
    pub fn from_fn(value: impl Fn([Army; 2], Group, usize) -> [i32; 2] + Copy) -> Self {
        let table =
            |Pairing(armies)| parameters().map(move |(group, index)| value(armies, group, index).map(f64::from));
        Self(Pairing::all().into_iter().flat_map(table).collect())
    }

    pub fn zero() -> Self {
        Self(vec![[0.0; 2]; 9 * COUNT])
    }

    pub fn rounded(&self, armies: [Army; 2], group: Group, index: usize) -> [i32; 2] {
        self.0[table(armies) + group.slot(index)].map(|value| value.round() as i32)
    }

    pub fn combine(&self, other: &Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| [operation(a[0], b[0]), operation(a[1], b[1])]).collect())
    }

    pub fn add_scaled(&mut self, other: &Self, factor: f64) {
        *self = self.combine(other, |own, other| own + factor * other);
    }

    pub fn dot(&self, other: &Self) -> f64 {
        self.0.as_flattened().iter().zip(other.0.as_flattened()).map(|(a, b)| a * b).sum()
    }
}
