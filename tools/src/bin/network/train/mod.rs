//! Fits the network to labelled positions, on every core.

mod batch;
mod families;
mod head;
mod loss;
mod model;
mod strip;
#[cfg(test)]
mod tests;
mod weights;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use libchess_tools::adam::Adam;
use libchess_tools::files;

use families::Families;
use model::Model;
use strip::MAX_WEIGHT;
use weights::Weights;

const FAMILIES_PER_STEP: u64 = 4096;
const DECAY: f32 = 0.02;
/// The rate rises over the first steps, which would otherwise wreck a network that is already trained.
const WARMING_STEPS: f32 = 200.0;
const STEPS_PER_SAVE: u64 = 5000;
/// The last families of the last file are never trained on, and measure the loss.
const HELD_OUT: u64 = 50_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The network to write. Training goes on from the `.checkpoint` beside it
    #[arg(long)]
    output: PathBuf,
    /// Files made by `label`
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// A network to start from, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Steps to train for in all, each on 4,096 families of about seven positions
    #[arg(long, default_value_t = 60_000)]
    steps: u64,
    /// The learning rate at the start, which falls in a straight line to 0
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let weights = match &arguments.from {
        Some(path) => (std::fs::read(path).map_err(Into::into).and_then(|file| Weights::read(&file)))
            .with_context(|| format!("cannot start from {}", path.display()))?,
        None => Weights::random(&mut fastrand::Rng::with_seed(1)),
    };
    let mut model = Model::new(weights);
    let families = Families::read(&arguments.data)?;
    ensure!(families.len() > 2 * HELD_OUT, "{} families of positions are too few", families.len());
    eprintln!("{} positions in {} families", families.positions(), families.len());
    let learnt = families.len() - HELD_OUT;
    let held_out = families.batches(learnt..families.len());
    let checkpoint = arguments.output.with_added_extension("checkpoint");
    let mut adam = Adam::open(&checkpoint, model.weights.numbers(), DECAY, MAX_WEIGHT)?;
    let progress = ProgressBar::new(arguments.steps).with_position(adam.steps());
    while adam.steps() < arguments.steps {
        let first = adam.steps() * FAMILIES_PER_STEP;
        model.learn(&families.shuffled(first..first + FAMILIES_PER_STEP, learnt));
        let done = adam.steps() as f32;
        let rate = arguments.rate * (done / WARMING_STEPS).min(1.0) * (1.0 - done / arguments.steps as f32);
        adam.step(model.weights.numbers(), model.gradient.numbers(), rate);
        progress.inc(1);
        if adam.steps() % STEPS_PER_SAVE == 0 || adam.steps() == arguments.steps {
            adam.save(&checkpoint, model.weights.numbers())?;
            files::replace(&arguments.output, &model.weights.file())?;
            let (steps, seconds, loss) = (adam.steps(), progress.elapsed().as_secs(), model.loss(&held_out));
            progress.suspend(|| eprintln!("step {steps}, {seconds} s: held-out loss {loss:.6}"));
        }
    }
    Ok(())
}
