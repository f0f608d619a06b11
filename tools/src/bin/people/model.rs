//! The model of people in floating point, and its gradient.

use ::wide::f32x8;
use chess::bot::people::features::{FIRST_SQUARE_INPUT, MoveInputs, OTHER_ARMIES, TRAIT_VALUES};
use chess::bot::people::model::shape::{HEADER, KNOT_STEP, NARROW, TOP, UNIT, WIDE, knot, narrow, wide};
use fastrand::Rng;

use crate::examples::Example;
use crate::vectors::{CEILING, LANES, Row, activate, add, add_times, dot, gate, lanes, lanes_mut, zeros};

const PARAMETERS: usize = wide::ROWS * WIDE + narrow::ROWS * NARROW;
pub const MAX_WEIGHT: f32 = i8::MAX as f32 / UNIT as f32;
/// A move whose chance is smaller passes its slope back only now and then, at this size, which saves most of the work.
const SMALL_SLOPE: f32 = 0.03;

type Wide = Row<{ WIDE / LANES }>;
type Narrow = Row<{ NARROW / LANES }>;

/// One number for each parameter: its value, or its gradient.
pub struct Parameters(Vec<f32x8>);

impl Parameters {
    pub fn zeros() -> Self {
        Self(vec![f32x8::ZERO; PARAMETERS / LANES])
    }

    pub fn random(rng: &mut Rng) -> Self {
        let mut parameters = Self::zeros();
        parameters.numbers().fill_with(|| (rng.f32() - 0.5) * 0.06);
        let (wide, narrow) = parameters.rows_mut();
        wide[wide::KEYS..wide::CONTEXT].fill(zeros());
        narrow[narrow::TOPS..narrow::SHORTCUT]
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weights| *weights = *weights * 6.0);
        parameters
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// The file that the library embeds.
    pub fn quantised(&mut self) -> Vec<u8> {
        let bytes = self.numbers().iter().map(|number| (number * UNIT as f32).round() as i8 as u8);
        HEADER.into_iter().chain(bytes).collect()
    }

    pub fn model(&self) -> Model<'_> {
        let (wide, narrow) = self.0.split_at(wide::ROWS * WIDE / LANES);
        Model { wide: wide.as_chunks().0, narrow: narrow.as_chunks().0 }
    }

    fn rows_mut(&mut self) -> (&mut [Wide], &mut [Narrow]) {
        let (wide, narrow) = self.0.split_at_mut(wide::ROWS * WIDE / LANES);
        (wide.as_chunks_mut().0, narrow.as_chunks_mut().0)
    }
}

pub struct Model<'a> {
    wide: &'a [Wide],
    narrow: &'a [Narrow],
}

/// The neurons of one example. It is reused from one to the next.
pub struct Pass {
    ratings: [(usize, f32); 2],
    board: Vec<usize>,
    with_squares: bool,
    summary: Wide,
    moves: Vec<MovePass>,
}

struct MovePass {
    inputs: MoveInputs,
    neurons: Narrow,
    tops: [f32; TOP],
    /// Its logit, until all are known.
    chance: f32,
}

impl Pass {
    pub fn new() -> Self {
        Self { ratings: [(0, 0.0); 2], board: Vec::new(), with_squares: true, summary: zeros(), moves: Vec::new() }
    }

    pub fn loss(&self, played: usize) -> f32 {
        -self.moves[played].chance.ln()
    }

    pub fn names(&self, played: usize) -> bool {
        self.moves.iter().all(|other| other.chance <= self.moves[played].chance)
    }

    fn places<'a>(&self, inputs: &'a MoveInputs) -> &'a [u16] {
        if self.with_squares { &inputs.places } else { &[] }
    }
}

#[inline(always)]
fn trait_row(inputs: &MoveInputs, index: usize) -> usize {
    narrow::TRAITS[index] + usize::from(inputs.traits[index])
}

impl Model<'_> {
    /// Without squares, the example is seen as one of another army would be.
    pub fn predict(&self, example: &Example<'_>, with_squares: bool, pass: &mut Pass) {
        let (knot, part) = knot(example.rating);
        let part = part as f32 / KNOT_STEP as f32;
        (pass.ratings, pass.with_squares) = ([(knot, 1.0 - part), (knot + 1, part)], with_squares);
        pass.board.clear();
        pass.board.extend(example.board().filter(|&input| with_squares || input < FIRST_SQUARE_INPUT));
        pass.board.extend((!with_squares).then_some(usize::from(OTHER_ARMIES)));

        let (mut summary, mut context) = (zeros(), zeros());
        for (knot, share) in pass.ratings {
            add_times(&mut summary, share, &self.wide[wide::RATINGS + knot]);
            add_times(&mut context, share, &self.narrow[narrow::RATINGS + knot]);
        }
        for &input in &pass.board {
            add(&mut summary, &self.wide[input]);
        }
        activate(&mut summary);
        pass.summary = summary;
        for (sum, weights) in lanes_mut(&mut context).iter_mut().zip(&self.wide[wide::CONTEXT..]) {
            *sum += dot(&summary, weights);
        }

        pass.moves.clear();
        for inputs in example.moves() {
            let judged = self.judge(pass, inputs, &context);
            pass.moves.push(judged);
        }
        let top = pass.moves.iter().fold(f32::MIN, |top, judged| top.max(judged.chance));
        pass.moves.iter_mut().for_each(|judged| judged.chance = (judged.chance - top).max(-30.0).exp());
        let total: f32 = pass.moves.iter().map(|judged| judged.chance).sum();
        pass.moves.iter_mut().for_each(|judged| judged.chance /= total);
    }

    #[inline(never)]
    fn judge(&self, pass: &Pass, inputs: MoveInputs, context: &Narrow) -> MovePass {
        let (mut neurons, mut logit) = (*context, 0.0);
        for index in 0..TRAIT_VALUES.len() {
            add(&mut neurons, &self.narrow[trait_row(&inputs, index)]);
        }
        for &place in pass.places(&inputs) {
            add(&mut neurons, &self.narrow[usize::from(place)]);
        }
        activate(&mut neurons);
        let (output, mut tops) = (lanes(&self.narrow[narrow::OUTPUT]), [0.0; TOP]);
        for (top, activation) in tops.iter_mut().enumerate() {
            *activation = (dot(&neurons, &self.narrow[narrow::TOPS + top]) + output[top]).clamp(0.0, CEILING);
            logit += *activation * output[TOP + top];
        }
        logit += dot(&neurons, &self.narrow[narrow::SHORTCUT]);
        for &place in pass.places(&inputs) {
            logit += dot(&pass.summary, &self.wide[wide::KEYS + usize::from(place)]);
        }
        MovePass { inputs, neurons, tops, chance: logit }
    }

    /// Adds the gradient of a pass's loss. With `rng`, the small slopes are sampled.
    pub fn learn(&self, pass: &Pass, played: usize, mut rng: Option<&mut Rng>, gradient: &mut Parameters) {
        let (wide, narrow) = gradient.rows_mut();
        let (mut summary, mut context) = (zeros(), zeros());
        for (index, judged) in pass.moves.iter().enumerate() {
            let mut slope = judged.chance - f32::from(index == played);
            if let Some(rng) = rng.as_mut().filter(|_| slope.abs() < SMALL_SLOPE) {
                if rng.f32() * SMALL_SLOPE > slope.abs() {
                    continue;
                }
                slope = SMALL_SLOPE.copysign(slope);
            }
            let neurons = self.learn_tops(judged, slope, narrow);
            add(&mut context, &neurons);
            for index in 0..TRAIT_VALUES.len() {
                add(&mut narrow[trait_row(&judged.inputs, index)], &neurons);
            }
            for &place in pass.places(&judged.inputs) {
                let place = usize::from(place);
                add(&mut narrow[place], &neurons);
                add_times(&mut wide[wide::KEYS + place], slope, &pass.summary);
                add_times(&mut summary, slope, &self.wide[wide::KEYS + place]);
            }
        }
        for (neuron, &slope) in lanes(&context).iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
            add_times(&mut wide[wide::CONTEXT + neuron], slope, &pass.summary);
            add_times(&mut summary, slope, &self.wide[wide::CONTEXT + neuron]);
        }
        gate(&mut summary, &pass.summary);
        for &input in &pass.board {
            add(&mut wide[input], &summary);
        }
        for (knot, share) in pass.ratings {
            add_times(&mut wide[wide::RATINGS + knot], share, &summary);
            add_times(&mut narrow[narrow::RATINGS + knot], share, &context);
        }
    }

    /// Gives the slopes of the loss along the narrow neurons' sums.
    #[inline(never)]
    fn learn_tops(&self, judged: &MovePass, slope: f32, gradient: &mut [Narrow]) -> Narrow {
        let mut slopes = zeros();
        add_times(&mut slopes, slope, &self.narrow[narrow::SHORTCUT]);
        add_times(&mut gradient[narrow::SHORTCUT], slope, &judged.neurons);
        for (top, &activation) in judged.tops.iter().enumerate() {
            lanes_mut(&mut gradient[narrow::OUTPUT])[TOP + top] += slope * activation;
            if activation > 0.0 && activation < CEILING {
                let slope = slope * lanes(&self.narrow[narrow::OUTPUT])[TOP + top];
                lanes_mut(&mut gradient[narrow::OUTPUT])[top] += slope;
                add_times(&mut gradient[narrow::TOPS + top], slope, &judged.neurons);
                add_times(&mut slopes, slope, &self.narrow[narrow::TOPS + top]);
            }
        }
        gate(&mut slopes, &judged.neurons);
        slopes
    }
}

#[cfg(test)]
mod tests {
    use chess::bot::people::features::Observation;

    use super::*;
    use crate::examples;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut bytes = Vec::new();
        examples::write(&Observation::of(&chess::Game::new(chess::Position::start())).unwrap(), 1234, 3, &mut bytes);
        let (example, mut pass) = (examples::read(&bytes).unwrap()[0], Pass::new());
        let (mut parameters, mut gradient) = (Parameters::random(&mut Rng::with_seed(1)), Parameters::zeros());
        parameters.model().predict(&example, true, &mut pass);
        parameters.model().learn(&pass, 3, None, &mut gradient);
        let gradient = gradient.numbers();
        let wide = [0, wide::RATINGS, wide::KEYS, wide::CONTEXT].map(|row| row * WIDE);
        let narrow = [0, narrow::RATINGS, narrow::TOPS, narrow::OUTPUT, narrow::SHORTCUT, narrow::TRAITS[0]];
        let starts = [&wide[..], &narrow.map(|row| wide::ROWS * WIDE + row * NARROW), &[PARAMETERS]].concat();
        for part in starts.windows(2) {
            let slopes = &gradient[part[0]..part[1]];
            let steepest = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [above, below, _] = [0.002, -0.004, 0.002].map(|step| {
                for (number, slope) in parameters.numbers()[part[0]..].iter_mut().zip(slopes) {
                    *number += step * slope / steepest;
                }
                parameters.model().predict(&example, true, &mut pass);
                pass.loss(3)
            });
            assert!(((above - below) / 0.004 / steepest - 1.0).abs() < 0.15, "the part from {}", part[0]);
        }
    }
}
