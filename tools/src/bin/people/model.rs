//! The model of people in floating point, and its gradient.

use ::wide::f32x16;
use anyhow::{Context, Result, ensure};
use chess::bot::people::features::{FIRST_SQUARE_INPUT, MoveInputs, OTHER_ARMIES, TRAIT_VALUES};
use chess::bot::people::model::shape::{HEADER, KNOT_STEP, NARROW, TOP, UNIT, WIDE, knot, narrow, wide};
use fastrand::Rng;

use crate::examples::Example;
use crate::packing;
use crate::vectors::{CEILING, LANES, Row, activate, add, add_times, dot, gate, lanes, lanes_mut, sum, widen, zeros};

const PARAMETERS: usize = wide::ROWS * WIDE + narrow::ROWS * NARROW;
pub const MAX_WEIGHT: f32 = i8::MAX as f32 / UNIT as f32;
/// A move whose chance is smaller passes its slope back only now and then, at this size, which saves most of the work.
const SMALL_SLOPE: f32 = 0.1;

const TRAITS: usize = TRAIT_VALUES.len();

type Wide = Row<{ WIDE / LANES }>;
type Narrow = Row<{ NARROW / LANES }>;

/// One number for each parameter: its value, or its gradient.
pub struct Parameters(Vec<f32x16>);

impl Parameters {
    pub fn zeros() -> Self {
        Self(vec![f32x16::ZERO; PARAMETERS / LANES])
    }

    pub fn random(rng: &mut Rng) -> Self {
        let mut parameters = Self::zeros();
        parameters.numbers().fill_with(|| (rng.f32() - 0.5) * 0.06);
        let (wide, narrow) = parameters.rows_mut();
        wide[wide::KEYS..wide::PACKED].fill(zeros());
        narrow[narrow::TOPS..narrow::SHORTCUT]
            .as_flattened_mut()
            .iter_mut()
            .for_each(|weights| *weights *= f32x16::splat(6.0));
        parameters
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self> {
        let mut bytes = bytes.strip_prefix(&HEADER).context("it is another model, or of another shape")?;
        let mut parameters = Self::zeros();
        let (wide, narrow) = parameters.numbers().split_at_mut(wide::ROWS * WIDE);
        packing::read::<WIDE>(wide.as_chunks_mut().0, wide::PACKED, &mut bytes)
            .and_then(|()| packing::read::<NARROW>(narrow.as_chunks_mut().0, narrow::PACKED, &mut bytes))
            .context("it is cut short")?;
        ensure!(bytes.is_empty(), "it is too long");
        Ok(parameters)
    }

    /// The file that the library embeds.
    pub fn to_file(&self) -> Vec<u8> {
        let (mut bytes, (wide, narrow)) = (HEADER.to_vec(), self.tables());
        packing::write(wide, wide::PACKED, &mut bytes);
        packing::write(narrow, narrow::PACKED, &mut bytes);
        bytes
    }

    /// The model with the rows that are packed in the file rounded: to four bits as they are there, or else to bytes.
    pub fn model<'a>(&'a self, is_packed: bool, bytes: &'a mut Bytes) -> Model<'a> {
        let (wide, narrow) = self.tables();
        bytes.wide.iter_mut().zip(wide).for_each(|(bytes, row)| *bytes = packing::rounded(row, is_packed));
        bytes.narrow.iter_mut().zip(narrow).for_each(|(bytes, row)| *bytes = packing::rounded(row, is_packed));
        let (wide, narrow) = self.0.split_at(wide::ROWS * WIDE / LANES);
        Model { wide: wide.as_chunks().0, narrow: narrow.as_chunks().0, bytes }
    }

    fn tables(&self) -> (&[[f32; WIDE]], &[[f32; NARROW]]) {
        let (wide, narrow) = bytemuck::cast_slice(&self.0).split_at(wide::ROWS * WIDE);
        (wide.as_chunks().0, narrow.as_chunks().0)
    }

    fn rows_mut(&mut self) -> (&mut [Wide], &mut [Narrow]) {
        let (wide, narrow) = self.0.split_at_mut(wide::ROWS * WIDE / LANES);
        (wide.as_chunks_mut().0, narrow.as_chunks_mut().0)
    }
}

/// Room for the packed rows, rounded.
#[repr(C, align(64))]
pub struct Bytes {
    wide: [[i8; WIDE]; wide::PACKED],
    narrow: [[i8; NARROW]; narrow::PACKED],
}

// SAFETY: it is only bytes.
unsafe impl bytemuck::Zeroable for Bytes {}

pub struct Model<'a> {
    wide: &'a [Wide],
    narrow: &'a [Narrow],
    bytes: &'a Bytes,
}

/// The neurons of one example. It is reused from one to the next.
pub struct Pass {
    ratings: [(usize, f32); 2],
    board: Vec<u16>,
    with_squares: bool,
    summary: Wide,
    moves: Vec<MovePass>,
}

struct MovePass {
    /// The narrow rows of its traits, and then of its places.
    rows: [u16; TRAITS + 2],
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

    fn rows<'a>(&self, rows: &'a [u16; TRAITS + 2]) -> &'a [u16] {
        if self.with_squares { rows } else { &rows[..TRAITS] }
    }
}

impl Model<'_> {
    /// Without squares, the example is seen as one of another army would be.
    pub fn predict(&self, example: &Example<'_>, with_squares: bool, pass: &mut Pass) {
        let (knot, part) = knot(example.rating);
        let part = part as f32 / KNOT_STEP as f32;
        (pass.ratings, pass.with_squares) = ([(knot, 1.0 - part), (knot + 1, part)], with_squares);
        pass.board.clear();
        pass.board.extend(example.board().filter(|&input| with_squares || usize::from(input) < FIRST_SQUARE_INPUT));
        pass.board.extend((!with_squares).then_some(OTHER_ARMIES));

        let (mut summary, mut context) = (sum(&self.bytes.wide, &pass.board), zeros());
        for (knot, share) in pass.ratings {
            add_times(&mut summary, share, &self.wide[wide::RATINGS + knot]);
            add_times(&mut context, share, &self.narrow[narrow::RATINGS + knot]);
        }
        activate(&mut summary);
        pass.summary = summary;
        for (sum, weights) in lanes_mut(&mut context).iter_mut().zip(&self.wide[wide::CONTEXT..]) {
            *sum += dot(&summary, weights);
        }

        pass.moves.clear();
        for (inputs, rarity) in example.moves() {
            let mut judged = self.judge(pass, &inputs, &context);
            judged.chance += rarity.nats();
            pass.moves.push(judged);
        }
        let top = pass.moves.iter().fold(f32::MIN, |top, judged| top.max(judged.chance));
        pass.moves.iter_mut().for_each(|judged| judged.chance = (judged.chance - top).max(-30.0).exp());
        let total: f32 = pass.moves.iter().map(|judged| judged.chance).sum();
        pass.moves.iter_mut().for_each(|judged| judged.chance /= total);
    }

    #[inline(never)]
    fn judge(&self, pass: &Pass, inputs: &MoveInputs, context: &Narrow) -> MovePass {
        let (mut rows, mut logit) = ([0; TRAITS + 2], 0.0);
        for (index, row) in rows[..TRAITS].iter_mut().enumerate() {
            *row = narrow::TRAITS[index] as u16 + u16::from(inputs.traits[index]);
        }
        rows[TRAITS..].copy_from_slice(&inputs.places);
        let mut neurons = sum(&self.bytes.narrow, pass.rows(&rows));
        add(&mut neurons, context);
        activate(&mut neurons);
        let (output, mut tops) = (lanes(&self.narrow[narrow::OUTPUT]), [0.0; TOP]);
        for (top, activation) in tops.iter_mut().enumerate() {
            *activation = (dot(&neurons, &self.narrow[narrow::TOPS + top]) + output[top]).clamp(0.0, CEILING);
            logit += *activation * output[TOP + top];
        }
        logit += dot(&neurons, &self.narrow[narrow::SHORTCUT]);
        for &place in &pass.rows(&rows)[TRAITS..] {
            logit += dot(&pass.summary, &self.key(place));
        }
        MovePass { rows, neurons, tops, chance: logit }
    }

    #[inline(always)]
    fn key(&self, place: u16) -> Wide {
        widen(&self.bytes.wide[wide::KEYS + usize::from(place)])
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
            for &row in pass.rows(&judged.rows) {
                add(&mut narrow[usize::from(row)], &neurons);
            }
            for &place in &pass.rows(&judged.rows)[TRAITS..] {
                add_times(&mut wide[wide::KEYS + usize::from(place)], slope, &pass.summary);
                add_times(&mut summary, slope, &self.key(place));
            }
        }
        for (neuron, &slope) in lanes(&context).iter().enumerate().filter(|&(_, &slope)| slope != 0.0) {
            add_times(&mut wide[wide::CONTEXT + neuron], slope, &pass.summary);
            add_times(&mut summary, slope, &self.wide[wide::CONTEXT + neuron]);
        }
        gate(&mut summary, &pass.summary);
        for &input in &pass.board {
            add(&mut wide[usize::from(input)], &summary);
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
    use chess::Game;
    use chess::bot::people::features::Observation;
    use chess::bot::people::predict_moves;

    use super::*;
    use crate::examples::{self, Rarity};

    const SHIPPED: &[u8] = include_bytes!("../../../../src/bot/policy/model/people.bin");
    const RATING: u32 = 1500;
    const PLAYED: usize = 3;

    fn italian_game() -> (Game, Observation, Vec<u8>) {
        let (mut game, mut bytes) = (Game::default(), Vec::new());
        "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4".split(' ').for_each(|text| _ = game.play_text(text).unwrap());
        let observation = Observation::of(&game).unwrap();
        let moves = Vec::from_iter(observation.moves.iter().map(|seen| (seen.inputs, Rarity::of(1.0))));
        examples::write(&observation.board, &moves, RATING, PLAYED, &mut bytes);
        (game, observation, bytes)
    }

    #[test]
    fn the_trainer_reads_the_shipped_model_as_the_library_does() {
        let ((game, observation, stored), mut pass) = (italian_game(), Pass::new());
        let (parameters, mut bytes) = (Parameters::from_file(SHIPPED).unwrap(), bytemuck::zeroed_box());
        parameters.model(false, &mut bytes).predict(&examples::read(&stored).unwrap()[0], true, &mut pass);
        for prediction in predict_moves(&game, RATING).unwrap().iter().take(8) {
            let index = observation.moves.iter().position(|seen| seen.mv == prediction.mv).unwrap();
            assert!((pass.loss(index) + (prediction.ppm as f32 / 1e6).ln()).abs() < 0.1, "{}", prediction.mv);
        }
        for broken in [&SHIPPED[1..], &SHIPPED[..SHIPPED.len() - 1], &[SHIPPED, &[0]].concat()] {
            assert!(Parameters::from_file(broken).is_err());
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (stored, mut bytes, mut pass) = (italian_game().2, bytemuck::zeroed_box(), Pass::new());
        let example = examples::read(&stored).unwrap()[0];
        // These weights are whole bytes, and so are the steps, since the forward pass rounds the packed rows.
        let (mut parameters, mut gradient) = (Parameters::from_file(SHIPPED).unwrap(), Parameters::zeros());
        let model = parameters.model(false, &mut bytes);
        model.predict(&example, true, &mut pass);
        model.learn(&pass, PLAYED, None, &mut gradient);
        let wide = [0, wide::KEYS, wide::RATINGS, wide::CONTEXT].map(|row| row * WIDE);
        let narrow = [0, narrow::TRAITS[0], narrow::RATINGS, narrow::TOPS, narrow::OUTPUT, narrow::SHORTCUT];
        let starts = [&wide[..], &narrow.map(|row| wide::ROWS * WIDE + row * NARROW), &[PARAMETERS]].concat();
        for part in starts.windows(2) {
            let slopes = gradient.numbers();
            let steepest = (part[0]..part[1]).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
            let [above, below, _] = [1.0, -2.0, 1.0].map(|step| {
                parameters.numbers()[steepest] += step / UNIT as f32;
                parameters.model(false, &mut bytes).predict(&example, true, &mut pass);
                pass.loss(PLAYED)
            });
            let slope = (above - below) / 2.0 * UNIT as f32;
            assert!((slope / slopes[steepest] - 1.0).abs() < 0.15, "the part from {}", part[0]);
        }
    }
}
