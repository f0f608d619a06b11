//! Fits Sanki's network to games of self-play.

mod examples;
mod model;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bytemuck::zeroed_box;
use chess::Position;
use libchess_tools::adam::Adam;
use libchess_tools::pairing::Pairing;
use libchess_tools::{files, self_play};
use rayon::prelude::*;

use examples::Example;
use model::Model;

const EXAMPLES_PER_STEP: usize = 8192;
/// A step's examples are always split alike, so that the number of cores does not change the network.
const SHARES: usize = 4;
const RATE: f32 = 0.004;
/// One game in so many is never trained on, and measures the loss.
const HELD_OUT: usize = 25;

#[derive(clap::Args)]
pub struct Arguments {
    /// The network to write
    #[arg(long)]
    output: PathBuf,
    /// Files of games, from `tune play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How often each position is learnt
    #[arg(long, default_value_t = 3)]
    passes: usize,
    /// The share of a position's target that comes from the next position, and not from its own score
    #[arg(long, default_value_t = 0.8)]
    foresight: f32,
    /// The pull of the weights towards 0, which keeps the network from learning games by heart
    #[arg(long, default_value_t = 0.5)]
    decay: f32,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let [mut learnt, held_out] = read(arguments)?;
    ensure!(learnt.len() >= EXAMPLES_PER_STEP && !held_out.is_empty(), "{} positions are too few", learnt.len());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut model = Model::random(&mut rng);
    eprintln!("{} positions; held-out loss of the terms alone {:.6}", learnt.len(), loss(&model, &held_out));
    let mut adam = Adam::new(model.numbers().len(), arguments.decay, 1.0);
    let mut gradients: [Box<Model>; SHARES] = std::array::from_fn(|_| zeroed_box());
    let steps = arguments.passes * (learnt.len() / EXAMPLES_PER_STEP);
    for pass in 1..=arguments.passes {
        rng.shuffle(&mut learnt);
        for examples in learnt.chunks_exact(EXAMPLES_PER_STEP) {
            let shares = examples.par_chunks(EXAMPLES_PER_STEP / SHARES).zip(&mut gradients);
            shares.for_each(|(share, gradient)| share.iter().for_each(|example| model.learn(example, gradient)));
            let [total, others @ ..] = &mut gradients;
            for other in others {
                total.numbers().iter_mut().zip(other.numbers()).for_each(|(sum, part)| *sum += std::mem::take(part));
            }
            adam.step(model.numbers(), total.numbers(), RATE * (1.0 - adam.steps() as f32 / steps as f32));
        }
        let sample = &learnt[..held_out.len().min(learnt.len())];
        eprintln!("pass {pass}: loss {:.6}, held out {:.6}", loss(&model, sample), loss(&model, &held_out));
    }
    files::replace(&arguments.output, &model.file())
}

/// The examples to learn, and those that are held out.
fn read(arguments: &Arguments) -> Result<[Vec<Example>; 2]> {
    let mut parts = [Vec::new(), Vec::new()];
    for path in &arguments.games {
        let mut by_pairing = BTreeMap::<_, Vec<_>>::new();
        for game in self_play::read(path)? {
            by_pairing.entry(Pairing::of(&Position::from_text(&game.start)?).to_string()).or_default().push(game);
        }
        let examples = by_pairing.into_par_iter().map(|(_, games)| examples::of_pairing(&games, arguments.foresight));
        for (index, game) in examples.collect::<Result<Vec<_>>>()?.into_iter().flatten().enumerate() {
            parts[usize::from(index % HELD_OUT == 0)].extend(game);
        }
    }
    Ok(parts)
}

fn loss(model: &Model, examples: &[Example]) -> f64 {
    examples.par_iter().map(|example| f64::from(model.loss(example))).sum::<f64>() / examples.len() as f64
}
