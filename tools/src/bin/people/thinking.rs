//! Fits the network of thinking times to games with clocks, by quantile regression.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess::bot::people::thinking::{Glance, HEADER, INPUTS, NEURONS, QUANTILES, UNIT, blind, inputs};
use fastrand::Rng;
use indicatif::ProgressIterator;
use libchess_tools::adam::Adam;
use libchess_tools::{files, rated_games};

/// The share of a normal distribution that is below -2, -1, 0, 1 and 2.
const SHARES: [f32; QUANTILES] = [0.0228, 0.1587, 0.5, 0.8413, 0.9772];
const PASSES: usize = 6;
const BATCH: usize = 256;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.05;
/// One example in this many is shown without its position, which teaches what is usual for a clock and a ply.
const BLIND: u32 = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// The model to write
    #[arg(long)]
    output: PathBuf,
    /// Tables of games, of which those with clocks are used
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

/// The inputs that are on, and the whole seconds that the move took.
type Example = (Vec<u16>, u32);
/// A row for each input, and then one for each output.
type Weights = Vec<[f32; NEURONS]>;

fn examples(paths: &[PathBuf]) -> Result<Vec<Example>> {
    let (mut games, mut examples) = (rated_games::read_with_bullet(paths)?, Vec::new());
    games.retain(|rated| rated.has_clocks());
    for rated in games.iter().progress() {
        let (mut game, mut before) = (rated.replay()?, None);
        for ply in 0..game.ply() {
            game.go_to(ply)?;
            let (rating, mv) = (rated.ratings[ply % 2], game.undone_moves()[0]);
            let now = Glance::of(&game, rating)?;
            if let Some((clock, seconds)) = rated.thought(ply) {
                examples.push((inputs(&game, &now, before.as_ref(), mv, rating, clock), seconds));
            }
            before = Some(now);
        }
    }
    Ok(examples)
}

/// Adds the gradient of the pinball loss, which is least at the true quantiles.
fn learn(weights: &Weights, inputs: &[u16], target: f32, gradient: &mut Weights) {
    let mut neurons = [0.0_f32; NEURONS];
    for &input in inputs {
        neurons.iter_mut().zip(weights[usize::from(input)]).for_each(|(sum, weight)| *sum += weight);
    }
    let (neurons, mut slopes) = (neurons.map(|sum| sum.max(0.0)), [0.0; NEURONS]);
    for (row, share) in (INPUTS..).zip(SHARES) {
        let output: f32 = neurons.iter().zip(weights[row]).map(|(neuron, weight)| neuron * weight).sum();
        let slope = f32::from(output > target) - share;
        for at in (0..NEURONS).filter(|&at| neurons[at] > 0.0) {
            gradient[row][at] += slope * neurons[at];
            slopes[at] += slope * weights[row][at];
        }
    }
    for &input in inputs {
        gradient[usize::from(input)].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope);
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (mut examples, mut rng) = (examples(&arguments.games)?, Rng::with_seed(1));
    ensure!(!examples.is_empty(), "no game has clocks");
    // An input that no game turns on, such as that of the other armies, must stay at 0.
    let mut weights: Weights = vec![[0.0; NEURONS]; INPUTS + QUANTILES];
    for &input in examples.iter().take(BATCH).flat_map(|(inputs, _)| inputs) {
        weights[usize::from(input)].fill_with(|| 0.1 * (rng.f32() - 0.45));
    }
    let outputs = [(); NEURONS].map(|_| rng.f32() - 0.4);
    weights[INPUTS..].fill(outputs);
    let mut gradient = vec![[0.0; NEURONS]; weights.len()];
    let mut adam = Adam::new(weights.len() * NEURONS, DECAY, f32::from(i8::MAX) / UNIT as f32);
    let steps = PASSES * examples.len().div_ceil(BATCH);
    for _ in (0..PASSES).progress() {
        rng.shuffle(&mut examples);
        for batch in examples.chunks(BATCH) {
            for (inputs, seconds) in batch {
                // The clocks are rounded, and the quantiles would stick to whole seconds.
                let seconds = (*seconds as f32 + rng.f32() - 0.5).max(0.0);
                let hidden = (rng.u32(..BLIND) == 0).then(|| blind(inputs));
                learn(&weights, hidden.as_ref().unwrap_or(inputs), (1.0 + seconds).log2(), &mut gradient);
            }
            let left = 1.0 - adam.steps() as f32 / steps as f32;
            adam.step(weights.as_flattened_mut(), gradient.as_flattened_mut(), RATE * left);
        }
    }
    let mut bytes = HEADER.to_vec();
    bytes.extend(weights.as_flattened().iter().map(|weight| (weight * UNIT as f32).round() as i8 as u8));
    bytes.resize(bytes.len().next_multiple_of(HEADER.len()), 0);
    println!("Fitted to {} moves.", examples.len());
    files::replace(&arguments.output, &bytes)
}
