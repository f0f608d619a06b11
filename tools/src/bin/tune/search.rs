//! The `search` command.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use chess::bot::Hooks;
use chess::internals::search as constants;
use chess::{Engine, Game, Limits, Outcome, Position, Side, Strength};
use libchess_tools::journal::Journal;
use libchess_tools::{openings, workers};
use serde::{Deserialize, Serialize};

use crate::spsa::Spsa;

const HASH_KB: u32 = 2048;
/// A game is won when both sides have seen this lead for two moves each.
const WINNING_LEAD: i32 = 350;
/// After `DRAWN_PLIES`, it is drawn when both have seen no more than this for four moves each.
const DRAWN_LEAD: i32 = 12;
const DRAWN_PLIES: usize = 50;

#[derive(clap::Args, Serialize)]
pub struct Arguments {
    /// The file of results, which is continued if it exists
    #[serde(skip)]
    output: PathBuf,
    /// A FEN, an EPD record or a FEEN on each line
    #[arg(long)]
    openings: PathBuf,
    /// Stop when this many pairs of games have been played
    #[arg(long, default_value_t = 5000)]
    #[serde(skip)]
    pairs: u64,
    /// The positions to search for each move
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Decides the openings, and which way each constant is moved
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Pairs played at once
    #[arg(long, default_value = "1")]
    #[serde(skip)]
    concurrency: NonZeroUsize,
}

#[derive(Serialize, Deserialize)]
struct Trial {
    index: u64,
    net_wins: i32,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut spsa = Spsa::new(constants::ALL);
    ensure!(constants::set(&spsa.values()), "the constants are fixed in this build: use RUSTFLAGS='--cfg tuning'");
    let starts = openings::read(&arguments.openings)?;
    let origin: Vec<_> = constants::ALL.iter().map(|constant| (constant.name, constant.value, constant.step)).collect();
    let (mut journal, earlier) = Journal::open::<Trial>(&arguments.output, &(arguments, origin))?;
    let rng = |index| openings::rng_for(arguments.seed, index);
    earlier.iter().for_each(|trial| spsa.learn(&rng(trial.index), trial.net_wins));

    let done: HashSet<u64> = earlier.iter().map(|trial| trial.index).collect();
    let tasks: Vec<u64> = (0..arguments.pairs).filter(|index| !done.contains(index)).collect();
    let (progress, shared) = (workers::progress_bar(tasks.len() as u64)?, Mutex::new(spsa));
    let spsa = || shared.lock().expect("no worker panics");
    let work = |(): &mut (), index| {
        let [first, second] = spsa().rivals(&rng(index));
        let start = starts[rng(!index).usize(..starts.len())];
        let net_wins =
            play(start, [&first, &second], arguments.nodes)? - play(start, [&second, &first], arguments.nodes)?;
        Ok(Trial { index, net_wins })
    };
    workers::run(&tasks, arguments.concurrency, work, |trial| {
        progress.inc(1);
        spsa().learn(&rng(trial.index), trial.net_wins);
        journal.append(&trial).map(ControlFlow::Continue)
    })?;
    for (constant, value) in constants::ALL.iter().zip(spsa().values()) {
        println!("{} = {value} ~ {};", constant.name, constant.step);
    }
    Ok(())
}

/// Plays a game with White's and Black's constants, and gives 1, 0 or -1 from White's side.
fn play(start: Position, values: [&[i32]; 2], nodes: u64) -> Result<i32> {
    let (mut game, mut engines) = (Game::new(start), [Engine::new(HASH_KB)?, Engine::new(HASH_KB)?]);
    let mut leads = Vec::new();
    loop {
        match game.outcome() {
            Some(Outcome::Win(side)) => return Ok(sign(side)),
            Some(Outcome::Draw) => return Ok(0),
            None => {}
        }
        let mover = game.position().side_to_move();
        constants::set(values[mover as usize]);
        let choice =
            engines[mover as usize].search(&game, &Strength::default(), &Limits::nodes(nodes), Hooks::default())?;
        leads.push(sign(mover) * choice.score_cp);
        if let Some(result) = adjudicate(&leads) {
            return Ok(result);
        }
        game.play(choice.mv)?;
    }
}

fn sign(side: Side) -> i32 {
    if side == Side::White { 1 } else { -1 }
}

/// The result on which both sides agree, from White's lead after each ply.
fn adjudicate(leads: &[i32]) -> Option<i32> {
    let last = leads.last_chunk::<4>()?;
    let winner = [1, -1].into_iter().find(|sign| last.iter().all(|lead| sign * lead >= WINNING_LEAD));
    let is_drawn = leads.len() >= DRAWN_PLIES && leads.iter().rev().take(8).all(|lead| lead.abs() <= DRAWN_LEAD);
    winner.or(is_drawn.then_some(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_ends_early_only_when_both_sides_agree() {
        assert_eq!(adjudicate(&[0, 400, 500, 400, 500]), Some(1));
        assert_eq!(adjudicate(&[-400; 4]), Some(-1));
        assert_eq!(adjudicate(&[400, 0, 400, 0, 400, 0]), None);
        assert_eq!(adjudicate(&[0; 20]), None);
        assert_eq!(adjudicate(&[0; 60]), Some(0));
    }
}
