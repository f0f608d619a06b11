//! Sanki's network in floating point: its prediction, its gradient and its file.

use bytemuck::{Pod, Zeroable, zeroed_box};
use chess::Position;
use chess::internals::sanki_network::{CENTIPAWNS, HEADER, INPUTS, PAIRINGS, UNIT, WIDTH, each_input, pairing};
use libchess_tools::self_play::expected_points;

use super::examples::Example;

type Row = [f32; WIDTH];

/// One number for each parameter, in the order of the file: its value, or its gradient.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Model {
    inputs: [Row; INPUTS],
    outputs: [[Row; 2]; PAIRINGS],
}

// SAFETY: it is rows of numbers.
unsafe impl Zeroable for Model {}
// SAFETY: as above.
unsafe impl Pod for Model {}

impl Model {
    /// It corrects nothing at first.
    pub fn random(rng: &mut fastrand::Rng) -> Box<Self> {
        let mut model: Box<Self> = zeroed_box();
        model.inputs.as_flattened_mut().fill_with(|| (rng.f32() - 0.5) * 0.05);
        // One of the pairings' inputs is always on, so they are the biases.
        model.inputs[INPUTS - PAIRINGS..].as_flattened_mut().fill(0.3);
        model
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// The file that the library embeds.
    pub fn file(&mut self) -> Vec<u8> {
        let bytes = self.numbers().iter().map(|weight| (weight * f32::from(UNIT)).round() as i8 as u8);
        HEADER.into_iter().chain(bytes).collect()
    }

    pub fn loss(&self, example: &Example) -> f32 {
        (self.points(example, &self.activate(&example.position)) - example.target).powi(2)
    }

    /// Adds the gradient of the loss.
    pub fn learn(&self, example: &Example, gradient: &mut Self) {
        let (position, views) = (&example.position, self.activate(&example.position));
        let (points, pairing) = (self.points(example, &views), pairing(position, position.side_to_move()));
        let slope = 2.0 * (points - example.target) * points * (1.0 - points) * CENTIPAWNS as f32 / example.scale;
        let along_sums: [Row; 2] = std::array::from_fn(|view| {
            let (neurons, weights) = (&views[view], &self.outputs[pairing][view]);
            add(&mut gradient.outputs[pairing][view], &neurons.map(|neuron| neuron * neuron * slope));
            std::array::from_fn(|at| if neurons[at] < 1.0 { 2.0 * neurons[at] * weights[at] * slope } else { 0.0 })
        });
        each_input(position, |inputs| (0..2).for_each(|at| add(&mut gradient.inputs[inputs[at]], &along_sums[at])));
    }

    fn activate(&self, position: &Position) -> [Row; 2] {
        let mut views = [[0.0; WIDTH]; 2];
        each_input(position, |inputs| (0..2).for_each(|at| add(&mut views[at], &self.inputs[inputs[at]])));
        views.map(|sums| sums.map(|sum| sum.clamp(0.0, 1.0)))
    }

    fn correction(&self, position: &Position, views: &[Row; 2]) -> f32 {
        let weights = self.outputs[pairing(position, position.side_to_move())].as_flattened();
        let products = views.as_flattened().iter().zip(weights).map(|(neuron, weight)| neuron * neuron * weight);
        products.sum::<f32>() * CENTIPAWNS as f32
    }

    fn points(&self, example: &Example, views: &[Row; 2]) -> f32 {
        let score = example.classical + self.correction(&example.position, views);
        expected_points(score.into(), example.scale.into()) as f32
    }
}

#[inline(always)]
fn add(row: &mut Row, other: &Row) {
    *row = std::array::from_fn(|at| row[at] + other[at]);
}

#[cfg(test)]
mod tests {
    use chess::Strength;
    use chess::bot::evaluate;
    use chess::eval::Base;

    use super::*;

    const POSITIONS: [&str; 2] = [
        "-rnbeg^bn-r/+s+s+s+s+s+s+s+s/8/8/8/8/+F+F+F+F+F+F+F+F/-RNBIK^BN-R / J/c",
        "1k^6/r7/8/3T4/8/8/8/4K^3 9F/R w/J",
    ];

    fn shipped() -> Box<Model> {
        let (mut model, file) =
            (zeroed_box::<Model>(), include_bytes!("../../../../../src/eval/sanki_network/sanki.bin"));
        let bytes = model.numbers().iter_mut().zip(&file[HEADER.len()..]);
        bytes.for_each(|(weight, &byte)| *weight = f32::from(byte as i8) / f32::from(UNIT));
        assert_eq!(model.file(), file);
        model
    }

    #[test]
    fn the_library_adds_what_the_trainer_predicts() {
        let (model, mut classical) = (shipped(), Strength::default());
        classical.base = Base::Classical;
        for text in POSITIONS {
            let position = Position::from_feen(text).unwrap();
            let added = evaluate(&position, &Strength::default()).unwrap() - evaluate(&position, &classical).unwrap();
            assert!((added as f32 - model.correction(&position, &model.activate(&position))).abs() < 1.1, "{text}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position = Position::from_feen(POSITIONS[0]).unwrap();
        let example = Example { position, classical: 50.0, scale: 300.0, target: 0.9 };
        let (mut model, mut gradient) = (shipped(), zeroed_box::<Model>());
        model.learn(&example, &mut gradient);
        let steep: Vec<_> = gradient.numbers().iter().copied().enumerate().filter(|one| one.1.abs() > 0.005).collect();
        assert!(steep.len() > 100);
        for (at, slope) in steep {
            let mut loss_after = |step: f32| {
                model.numbers()[at] += step;
                model.loss(&example)
            };
            let [above, below, _] = [0.001, -0.002, 0.001].map(&mut loss_after);
            assert!(((above - below) / 0.002 - slope).abs() < 0.001, "{at}");
        }
    }
}
