//! Fits the model to prepared examples.

use std::path::{Path, PathBuf};
use std::sync::mpsc::sync_channel;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use indicatif::ProgressBar;
use libchess_tools::adam::Adam;
use libchess_tools::files;

use crate::examples;
use crate::measure::HEADLINE;
use crate::model::{Bytes, MAX_WEIGHT, Model, Parameters, Pass};
use crate::statistics::Mean;

/// A round shuffles this many shards together, and makes batches of about 2,000 examples.
const SHARDS_PER_ROUND: usize = 6;
const BATCHES_PER_ROUND: usize = 96;
const ROUNDS_PER_SAVE: usize = 20;
/// One example in this many is shown without its squares, which teaches what the other armies use.
const WITHOUT_SQUARES: u32 = 16;
/// The rate rises over the first steps, which would otherwise spoil the model that training starts from.
const WARM_UP_STEPS: f32 = 300.0;
/// For this last share of the steps the weights are rounded as they ship, so that the others make up for the rounding.
const PACKED_SHARE: f32 = 0.2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The model to write. Training goes on from the `.checkpoint` beside it
    #[arg(long)]
    output: PathBuf,
    /// The model to start from, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Folders made by `prepare`. The first shard of each is never trained on, and the first folder's measures the loss
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// Rounds of six shards each
    #[arg(long, default_value_t = 600)]
    rounds: usize,
    /// The learning rate at the start, which falls in a straight line to 0
    #[arg(long, default_value_t = 0.0015)]
    rate: f32,
    /// The share of each weight that a step takes away, as a multiple of the rate
    #[arg(long, default_value_t = 0.15)]
    decay: f32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let folders = arguments.folders.iter().map(|folder| shards_in(folder)).collect::<Result<Vec<_>>>()?;
    let (held_out, shards) = (&folders[0][0], Vec::from_iter(folders.iter().flat_map(|shards| &shards[1..])));
    let mut parameters = match &arguments.from {
        Some(path) => read_model(path).with_context(|| format!("cannot start from {}", path.display()))?,
        None => Parameters::random(&mut Rng::with_seed(1)),
    };
    let checkpoint = arguments.output.with_added_extension("checkpoint");
    let mut adam = Adam::open(&checkpoint, parameters.numbers(), arguments.decay, MAX_WEIGHT)?;
    let (mut gradient, mut bytes, mut pass) = (Parameters::zeros(), bytemuck::zeroed_box::<Bytes>(), Pass::new());
    let rounds = adam.steps() as usize / BATCHES_PER_ROUND..arguments.rounds;
    let progress = ProgressBar::new(rounds.end as u64);
    eprintln!("At the start: {}", measure(&parameters, &mut bytes, held_out)?);
    std::thread::scope(|scope| {
        // The next round is read from the disk while this one is learnt.
        let ((sender, receiver), mut ahead) = (sync_channel(0), rounds.clone());
        scope.spawn(move || ahead.try_for_each(|round| sender.send(read_round(&shards, round)).ok()));
        for (round, shards) in rounds.zip(receiver) {
            let (shards, mut examples, mut rng) = (shards?, Vec::new(), Rng::with_seed(round as u64));
            for shard in &shards {
                examples.extend(examples::read(shard)?);
            }
            rng.shuffle(&mut examples);
            for batch in 0..BATCHES_PER_ROUND {
                let left = 1.0 - adam.steps() as f32 / (arguments.rounds * BATCHES_PER_ROUND) as f32;
                let warmed = ((adam.steps() + 1) as f32 / WARM_UP_STEPS).min(1.0);
                let model = parameters.model(left < PACKED_SHARE, &mut bytes);
                for example in examples.iter().skip(batch).step_by(BATCHES_PER_ROUND) {
                    model.predict(example, rng.u32(..WITHOUT_SQUARES) > 0, &mut pass);
                    model.learn(&pass, example.played, Some(&mut rng), &mut gradient);
                }
                adam.step(parameters.numbers(), gradient.numbers(), arguments.rate * left * warmed);
            }
            progress.set_position(round as u64 + 1);
            if (round + 1) % ROUNDS_PER_SAVE == 0 || round + 1 == arguments.rounds {
                adam.save(&checkpoint, parameters.numbers())?;
                files::replace(&arguments.output, &parameters.to_file())?;
                let (figures, seconds) = (measure(&parameters, &mut bytes, held_out)?, progress.elapsed().as_secs());
                progress.suspend(|| eprintln!("Round {}, {seconds} s: {figures}", round + 1));
            }
        }
        Ok(())
    })
}

fn read_model(path: &Path) -> Result<Parameters> {
    Parameters::from_file(&std::fs::read(path)?)
}

fn shards_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut shards = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    shards.retain(|path| path.extension().is_some_and(|extension| extension == "examples"));
    shards.sort();
    ensure!(shards.len() > 1, "training needs two shards or more in {}", folder.display());
    Ok(shards)
}

/// The shards of a round. Each pass over them all has an order of its own.
fn read_round(shards: &[&PathBuf], round: usize) -> Result<Vec<Vec<u8>>> {
    let read = |visit: usize| {
        let mut order = shards.to_vec();
        Rng::with_seed((visit / shards.len()) as u64).shuffle(&mut order);
        let path = order[visit % shards.len()];
        std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
    };
    (round * SHARDS_PER_ROUND..).take(SHARDS_PER_ROUND).map(read).collect()
}

fn measure(parameters: &Parameters, bytes: &mut Bytes, shard: &Path) -> Result<String> {
    let (shard, mut pass) = (std::fs::read(shard)?, Pass::new());
    let examples = examples::read(&shard)?;
    let mut figures = |model: Model<'_>| {
        let [mut loss, mut named, mut headline] = <[Mean; 3]>::default();
        for example in &examples {
            model.predict(example, true, &mut pass);
            loss.add(pass.loss(example.played));
            named.add(pass.names(example.played));
            if (HEADLINE.0..HEADLINE.1).contains(&example.rating) {
                headline.add(pass.names(example.played));
            }
        }
        let [named, headline] = [named, headline].map(|share| 100.0 * share.value());
        format!("loss {:.4}, {named:.2}% named, {headline:.2}% from {} to {}", loss.value(), HEADLINE.0, HEADLINE.1)
    };
    let plain = figures(parameters.model(false, bytes));
    Ok(format!("{plain}. Packed: {}", figures(parameters.model(true, bytes))))
}
