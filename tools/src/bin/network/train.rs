//! Fits the network to labelled positions.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chess::{Position, Side};
use indicatif::ProgressBar;
use libchess_tools::adam::Adam;
use libchess_tools::labelled::Record;

use crate::model::{Example, MAX_WEIGHT, Parameters};

const BATCH: usize = 4096;
const DECAY: f32 = 0.005;
const STEPS_PER_SAVE: u64 = 5000;
/// The last positions of the last file are never trained on, and measure the loss.
const HELD_OUT: usize = 100_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The network to write. Training goes on from the `.checkpoint` beside it
    #[arg(long)]
    output: PathBuf,
    /// Files made by `label`
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Batches of 4,096 positions to train on in all
    #[arg(long, default_value_t = 400_000)]
    steps: u64,
    /// The learning rate at the start, which falls in a straight line to 0
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let records = read(&arguments.data)?;
    ensure!(records.len() > 2 * HELD_OUT, "{} usable positions are too few", records.len());
    let (training, held_out) = records.split_at(records.len() - HELD_OUT);
    eprintln!("{} positions", training.len());
    let checkpoint = arguments.output.with_added_extension("checkpoint");
    let (mut parameters, mut gradient) = (Parameters::random(&mut fastrand::Rng::with_seed(1)), Parameters::zeros());
    let mut adam = Adam::open(&checkpoint, parameters.numbers(), DECAY, MAX_WEIGHT)?;
    let progress = ProgressBar::new(arguments.steps).with_position(adam.steps());
    while adam.steps() < arguments.steps {
        parameters.learn(&examples(&batch(training, adam.steps())), &mut gradient);
        let rate = arguments.rate * (1.0 - adam.steps() as f32 / arguments.steps as f32);
        adam.step(parameters.numbers(), gradient.numbers(), rate);
        progress.inc(1);
        if adam.steps() % STEPS_PER_SAVE == 0 || adam.steps() == arguments.steps {
            adam.save(&checkpoint, parameters.numbers())?;
            std::fs::write(&arguments.output, parameters.quantised())?;
            let loss = parameters.learn(&examples(held_out), &mut Parameters::zeros());
            let (steps, seconds) = (adam.steps(), progress.elapsed().as_secs());
            progress.suspend(|| eprintln!("step {steps}, {seconds} s: held-out loss {:.6}", loss / HELD_OUT as f32));
        }
    }
    Ok(())
}

fn examples(records: &[Record]) -> Vec<Example> {
    records.iter().map(Example::new).collect()
}

/// A prime stride visits every position once in each pass, with neighbours far apart, and needs no state to resume.
fn batch(records: &[Record], step: u64) -> Vec<Record> {
    const STRIDES: [u64; 4] = [2_654_435_761, 2_246_822_519, 3_266_489_917, 4_294_967_291];
    let (first, count) = (step * BATCH as u64, records.len() as u64);
    let stride = STRIDES[(first / count) as usize % STRIDES.len()];
    (first..first + BATCH as u64).map(|index| records[(index % count * stride % count) as usize]).collect()
}

fn read(paths: &[PathBuf]) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for path in paths {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        let count = file.metadata()?.len() / size_of::<Record>() as u64;
        let (mut input, mut record) = (BufReader::new(file), Record([0; 32]));
        for _ in ProgressBar::new(count).wrap_iter(0..count) {
            input.read_exact(&mut record.0)?;
            if is_quiet(&record.position().with_context(|| format!("{} is not a file of records", path.display()))?) {
                records.push(record);
            }
        }
    }
    Ok(records)
}

/// Whether the mover can win no piece outright. A line that the teacher cut short may end where it can.
fn is_quiet(position: &Position) -> bool {
    let worth = |square| position.piece_at(square).map_or(0, |piece| [0, 1, 3, 3, 5, 9, 0][piece.kind as usize]);
    let enemy: Side = !position.side_to_move();
    position
        .legal_moves()
        .iter()
        .filter(|mv| worth(mv.to()) > 1)
        .all(|mv| worth(mv.to()) <= worth(mv.from()) && !position.attackers(mv.to(), enemy).is_empty())
}
