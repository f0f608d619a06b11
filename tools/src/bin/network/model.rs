//! The network in floating point, and its gradient.

use chess::Side;
use chess::internals::network::{
    BUCKETS, CENTIPAWNS, HEADER, INPUT_UNIT, INPUTS, MAX_OUTPUT_WEIGHT, OUTPUT_UNIT, View, WIDTH, bucket,
};
use libchess_tools::labelled::Record;

/// The rows are the inputs' weights, the neurons' biases, two for each output layer, and the outputs' biases.
const BIASES: usize = INPUTS;
const OUTPUTS: usize = BIASES + 1;
const OUTPUT_BIASES: usize = OUTPUTS + 2 * BUCKETS;
const ROWS: usize = OUTPUT_BIASES + 1;
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_UNIT as f32;

const GROUP: usize = 96;
const STRIP: usize = 128;
const _: () = assert!(WIDTH.is_multiple_of(STRIP));

/// Scores are compared as chances: mostly on a steep curve, and a little on a flat one that still orders large leads.
const CURVES: [(f32, f32); 2] = [(170.0, 1.0), (800.0, 0.4)];
/// A larger error counts in proportion and not squared, since it is often a tactic that no evaluation can see.
const OUTLIER: f32 = 0.08;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

/// One number for each parameter: its value, or its gradient.
#[derive(Clone)]
pub struct Parameters(pub Vec<Row>);

/// The inputs that are on: the mover's view, then the other's.
pub struct Example {
    inputs: [[u16; 32]; 2],
    pieces: usize,
    score: f32,
}

impl Example {
    pub fn new(record: &Record) -> Self {
        let mut kings = [record.pieces().next().expect("a record has two kings").0; 2];
        for (square, nibble) in record.pieces().filter(|(_, nibble)| nibble & 7 == 5) {
            kings[usize::from(nibble >> 3)] = square;
        }
        let views =
            [record.side_to_move(), !record.side_to_move()].map(|side: Side| View::new(side, kings[side as usize]));
        let mut example = Self { inputs: [[0; 32]; 2], pieces: 0, score: record.score().into() };
        for (square, nibble) in record.pieces() {
            for (inputs, view) in example.inputs.iter_mut().zip(views) {
                inputs[example.pieces] = view.input(usize::from(nibble >> 3), usize::from(nibble & 7), square) as u16;
            }
            example.pieces += 1;
        }
        example
    }
}

impl Parameters {
    pub fn zeros() -> Self {
        Self(vec![Row([0.0; WIDTH]); ROWS])
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        const { assert!(size_of::<Row>() == size_of::<[f32; WIDTH]>()) };
        // SAFETY: a row is its numbers, with no padding.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), self.0.len() * WIDTH) }
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut parameters = Self::zeros();
        parameters.0[..OUTPUTS + 2].iter_mut().for_each(|row| row.0.fill_with(|| (rng.f32() - 0.5) * 0.1));
        parameters.0[BIASES].0.fill(0.15);
        // Every output layer starts alike, so that all of them ask the same of a neuron.
        for layer in 1..BUCKETS {
            parameters.0.copy_within(OUTPUTS..OUTPUTS + 2, OUTPUTS + 2 * layer);
        }
        parameters
    }

    /// Adds the examples' gradient to `gradient`, and returns their loss.
    ///
    /// A group of examples passes through one strip of the input layer at a time, so that the strip stays in cache.
    pub fn learn(&self, examples: &[Example], gradient: &mut Self) -> f32 {
        let (mut neurons, mut loss) = (vec![[Row([0.0; WIDTH]); 2]; GROUP], 0.0);
        for group in examples.chunks(GROUP) {
            (0..WIDTH / STRIP).for_each(|strip| self.gather(group, strip, &mut neurons));
            for (example, neurons) in group.iter().zip(&mut neurons) {
                loss += self.learn_output(example, neurons, gradient);
            }
            (0..WIDTH / STRIP).for_each(|strip| gradient.spread(group, strip, &neurons));
        }
        loss
    }

    /// Turns the neurons' sums into the slopes of the loss along them.
    fn learn_output(&self, example: &Example, neurons: &mut [Row; 2], gradient: &mut Self) -> f32 {
        let (layer, mut products) = (bucket(example.pieces as u32), Row([0.0; WIDTH]));
        for (view, Row(sums)) in neurons.iter_mut().enumerate() {
            activate(sums, &self.0[OUTPUTS + 2 * layer + view].0, &mut products.0);
        }
        let output = sum(&products.0) + self.0[OUTPUT_BIASES].0[layer];
        let (loss, slope) = loss_and_slope(output * CENTIPAWNS as f32, example.score);
        let slope = slope * CENTIPAWNS as f32;
        gradient.0[OUTPUT_BIASES].0[layer] += slope;
        for (view, Row(activations)) in neurons.iter_mut().enumerate() {
            let row = OUTPUTS + 2 * layer + view;
            differentiate(activations, &self.0[row].0, slope, &mut gradient.0[row].0);
        }
        loss
    }

    #[inline(never)]
    fn gather(&self, group: &[Example], strip: usize, neurons: &mut [[Row; 2]]) {
        for (example, neurons) in group.iter().zip(neurons) {
            for (inputs, sums) in example.inputs.iter().zip(neurons) {
                let mut held = self.0[BIASES].0.as_chunks::<STRIP>().0[strip];
                for &input in &inputs[..example.pieces] {
                    let weights = &self.0[usize::from(input)].0.as_chunks::<STRIP>().0[strip];
                    (0..STRIP).for_each(|lane| held[lane] += weights[lane]);
                }
                sums.0.as_chunks_mut().0[strip] = held;
            }
        }
    }

    #[inline(never)]
    fn spread(&mut self, group: &[Example], strip: usize, neurons: &[[Row; 2]]) {
        for (example, neurons) in group.iter().zip(neurons) {
            for (inputs, slopes) in example.inputs.iter().zip(neurons) {
                let held = slopes.0.as_chunks::<STRIP>().0[strip];
                for &row in inputs[..example.pieces].iter().chain(&[BIASES as u16]) {
                    let sums = &mut self.0[usize::from(row)].0.as_chunks_mut::<STRIP>().0[strip];
                    (0..STRIP).for_each(|lane| sums[lane] += held[lane]);
                }
            }
        }
    }

    /// The file that the library embeds.
    pub fn quantised(&self) -> Vec<u8> {
        let rounded = |values: &[f32], unit: f32| {
            values.iter().flat_map(|value| ((value * unit).round() as i16).to_le_bytes()).collect::<Vec<_>>()
        };
        let unit = |row| if row < OUTPUTS { INPUT_UNIT } else { OUTPUT_UNIT };
        let weights = (0..OUTPUT_BIASES).flat_map(|row| rounded(&self.0[row].0, unit(row).into()));
        HEADER.into_iter().chain(weights).chain(rounded(&self.0[OUTPUT_BIASES].0[..32], CENTIPAWNS as f32)).collect()
    }
}

// The loops are functions of their own, because only so does the compiler turn them into vector code.
#[inline(never)]
fn activate(sums: &mut [f32; WIDTH], weights: &[f32; WIDTH], products: &mut [f32; WIDTH]) {
    for lane in 0..WIDTH {
        sums[lane] = sums[lane].clamp(0.0, 1.0);
        products[lane] += sums[lane] * sums[lane] * weights[lane];
    }
}

/// Turns the activations into the slopes of the loss along their sums.
#[inline(never)]
fn differentiate(activations: &mut [f32; WIDTH], weights: &[f32; WIDTH], slope: f32, gradient: &mut [f32; WIDTH]) {
    for lane in 0..WIDTH {
        let activation = activations[lane];
        gradient[lane] += slope * activation * activation;
        activations[lane] = 2.0 * slope * weights[lane] * if activation < 1.0 { activation } else { 0.0 };
    }
}

#[inline(never)]
fn sum(values: &[f32; WIDTH]) -> f32 {
    let strips = values.as_chunks::<16>().0.iter();
    strips.fold([0.0; 16], |sums, strip| std::array::from_fn(|lane| sums[lane] + strip[lane])).iter().sum()
}

fn loss_and_slope(predicted: f32, label: f32) -> (f32, f32) {
    CURVES.iter().fold((0.0, 0.0), |(loss, slope), &(scale, share)| {
        let [ours, theirs] = [predicted, label].map(|score| 1.0 / (1.0 + (-score / scale).exp()));
        let (error, cut) = (ours - theirs, (ours - theirs).clamp(-OUTLIER, OUTLIER));
        (loss + share * cut * (2.0 * error - cut), slope + share * 2.0 * cut * ours * (1.0 - ours) / scale)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position = chess::Position::from_fen("r3k3/pp6/8/8/8/5N2/6PP/6K1 b - - 0 1").unwrap();
        let example = [Example::new(&Record::from_position(&position, 60))];
        let (parameters, mut gradient) = (Parameters::random(&mut fastrand::Rng::with_seed(1)), Parameters::zeros());
        parameters.learn(&example, &mut gradient);
        for row in [example[0].inputs[0][0].into(), example[0].inputs[1][3].into(), BIASES, OUTPUTS + 3, OUTPUT_BIASES]
        {
            let lane = (0..WIDTH).max_by_key(|&lane| (gradient.0[row].0[lane].abs() * 1e9) as i64).unwrap();
            let [below, above] = [-0.01, 0.01].map(|step| {
                let mut moved = parameters.clone();
                moved.0[row].0[lane] += step;
                moved.learn(&example, &mut Parameters::zeros())
            });
            assert!(((above - below) / 0.02 / gradient.0[row].0[lane] - 1.0).abs() < 0.05, "row {row}");
        }
    }
}
