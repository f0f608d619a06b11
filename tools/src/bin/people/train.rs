//! Fits the model to prepared examples.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use indicatif::ProgressBar;
use libchess_tools::adam::Adam;

use crate::examples;
use crate::model::{MAX_WEIGHT, Model, Parameters, Pass};

/// It makes batches of about 512 examples.
const BATCHES_PER_SHARD: usize = 112;
const SHARDS_PER_SAVE: usize = 24;
/// One example in this many is shown without its squares, which teaches what the other armies use.
const WITHOUT_SQUARES: u32 = 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// The model to write. Training goes on from the `.checkpoint` beside it
    #[arg(long)]
    output: PathBuf,
    /// The folder made by `prepare`. Its first shard is never trained on, and measures the loss
    shards: PathBuf,
    /// Passes over the examples
    #[arg(long, default_value_t = 4)]
    passes: usize,
    /// The learning rate at the start, which falls in a straight line to 0
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The share of each weight that a step takes away, as a multiple of the rate
    #[arg(long, default_value_t = 0.05)]
    decay: f32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let folder = std::fs::read_dir(&arguments.shards).context("cannot list the shards")?;
    let mut shards = folder.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    shards.retain(|path| path.extension().is_some_and(|extension| extension == "examples"));
    shards.sort();
    ensure!(shards.len() > 1, "training needs two shards or more");
    let (held_out, checkpoint) = (shards.remove(0), arguments.output.with_added_extension("checkpoint"));
    let mut parameters = Parameters::random(&mut Rng::with_seed(1));
    let mut adam = Adam::open(&checkpoint, parameters.numbers(), arguments.decay, MAX_WEIGHT)?;
    let (mut gradient, mut pass, visits) = (Parameters::zeros(), Pass::new(), arguments.passes * shards.len());
    let progress = ProgressBar::new(visits as u64);
    for visit in adam.steps() as usize / BATCHES_PER_SHARD..visits {
        let (bytes, mut rng) = (std::fs::read(&shards[visit % shards.len()])?, Rng::with_seed(visit as u64));
        let mut examples = examples::read(&bytes)?;
        rng.shuffle(&mut examples);
        for batch in 0..BATCHES_PER_SHARD {
            let model = parameters.model();
            for example in examples.iter().skip(batch).step_by(BATCHES_PER_SHARD) {
                model.predict(example, rng.u32(..WITHOUT_SQUARES) > 0, &mut pass);
                model.learn(&pass, example.played, Some(&mut rng), &mut gradient);
            }
            let left = 1.0 - adam.steps() as f32 / (visits * BATCHES_PER_SHARD) as f32;
            adam.step(parameters.numbers(), gradient.numbers(), arguments.rate * left);
        }
        progress.set_position(visit as u64 + 1);
        if (visit + 1) % SHARDS_PER_SAVE == 0 || visit + 1 == visits {
            adam.save(&checkpoint, parameters.numbers())?;
            std::fs::write(&arguments.output, parameters.quantised())?;
            let (figures, seconds) = (measure(&parameters.model(), &held_out)?, progress.elapsed().as_secs());
            progress.suspend(|| eprintln!("shard {} of {visits}, {seconds} s: {figures}", visit + 1));
        }
    }
    Ok(())
}

fn measure(model: &Model<'_>, shard: &Path) -> Result<String> {
    let (bytes, mut pass, mut loss, mut named) = (std::fs::read(shard)?, Pass::new(), 0.0, 0.0);
    let examples = examples::read(&bytes)?;
    for example in &examples {
        model.predict(example, true, &mut pass);
        loss += f64::from(pass.loss(example.played));
        named += f64::from(pass.names(example.played));
    }
    let count = examples.len() as f64;
    Ok(format!("held-out loss {:.4}, {:.2}% named", loss / count, 100.0 * named / count))
}
