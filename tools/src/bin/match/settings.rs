//! The command line, and the conditions of play that follow from it.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess::{Game, Position, Rules};
use clap::{Parser, ValueEnum};
use fastrand::Rng;
use libchess_tools::openings;
use libchess_tools::pairing::Pairing;
use serde::Serialize;

use crate::contestant::{self, Contestant, Protocol};
use crate::statistics::Sprt;

/// Plays a match in pairs of games with the seats swapped. The same command resumes it.
#[derive(Parser)]
#[command(name = "match", after_help = contestant::HELP)]
pub struct Arguments {
    /// The engine from whose side all figures are given
    #[arg(long, required = true, num_args = 1.., value_name = "SETTING")]
    engine: Vec<String>,
    /// Its opponent
    #[arg(long, required = true, num_args = 1.., value_name = "SETTING")]
    opponent: Vec<String>,
    /// Settings for both, which an engine's own override
    #[arg(long, num_args = 1.., value_name = "SETTING")]
    both: Vec<String>,
    /// The folder for pairs.jsonl and summary.txt
    #[arg(long, value_name = "FOLDER")]
    pub output: PathBuf,
    /// The number of games, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    pub games: u64,
    /// The number of games played at once
    #[arg(long, default_value = "1")]
    pub concurrency: NonZeroUsize,
    /// Stop when one of two Elo differences is accepted, with 5% errors of each kind
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Start from these positions, in a seeded order: a FEN, EPD record or FEEN on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Play Sanki, taking these pairings in turn: `all`, or a list such as WJ,JW,CC
    #[arg(long, conflicts_with = "openings")]
    pairings: Option<String>,
    /// Random plies before the engines take over [default: 4, or 0 with --openings]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(..=200))]
    random_plies: Option<u32>,
    /// Decides the openings, the random mover's moves and {seed}
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// End a game when both engines give one side this lead for 3 moves each
    #[arg(long, value_name = "CENTIPAWNS", value_parser = clap::value_parser!(i32).range(1..))]
    adjudicate_win: Option<i32>,
    /// From ply 80, draw a game when both engines' scores are within this for 8 moves each
    #[arg(long, value_name = "CENTIPAWNS", value_parser = clap::value_parser!(i32).range(0..))]
    adjudicate_draw: Option<i32>,
    /// Whose rules judge moves and endings
    #[arg(long, default_value = "library")]
    referee: Authority,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ValueEnum)]
pub enum Authority {
    /// This library
    Library,
    /// The crate sashite-sanki-engine, for Sanki
    Reference,
}

/// All that must stay the same when a match is resumed.
#[derive(Serialize)]
pub struct Settings {
    /// The engine, then its opponent.
    pub contestants: [Contestant; 2],
    pub adjudicate_win: Option<i32>,
    pub adjudicate_draw: Option<i32>,
    pub referee: Authority,
    random_plies: u32,
    seed: u64,
    /// Stands for `starts` in the journal.
    starts_digest: u64,
    #[serde(skip)]
    starts: Vec<Position>,
}

impl Settings {
    pub fn new(arguments: &Arguments) -> Result<Self> {
        let contestant = |own| Contestant::new(&arguments.both, own);
        let mut contestants = [contestant(&arguments.engine)?, contestant(&arguments.opponent)?];
        if contestants[0].name == contestants[1].name {
            contestants[1].name.push_str(" (opponent)");
        }
        let starts = starts(arguments)?;
        let sanki = starts.iter().filter(|start| start.rules() == Rules::Sanki).count();
        ensure!(sanki == 0 || sanki == starts.len(), "the openings mix chess and Sanki");
        ensure!(sanki > 0 || arguments.referee == Authority::Library, "the reference judges Sanki: give --pairings");
        for Contestant { name, protocol, .. } in &contestants {
            ensure!(sanki == 0 || *protocol != Protocol::Uci, "{name} needs protocol=sei to play Sanki");
            ensure!(sanki > 0 || *protocol != Protocol::Sei, "{name} speaks SEI, which is for Sanki: give --pairings");
        }
        Ok(Self {
            contestants,
            adjudicate_win: arguments.adjudicate_win,
            adjudicate_draw: arguments.adjudicate_draw,
            referee: arguments.referee,
            random_plies: arguments.random_plies.unwrap_or(if arguments.openings.is_some() { 0 } else { 4 }),
            seed: arguments.seed,
            starts_digest: starts.iter().fold(0, |digest, start| digest.rotate_left(1).wrapping_add(start.key())),
            starts,
        })
    }

    /// The opening of a pair of games, and random numbers for the rest of them.
    pub fn opening(&self, pair: u64) -> Result<(Game, Rng)> {
        let mut rng = openings::rng_for(self.seed, pair);
        let start = self.starts[(pair % self.starts.len() as u64) as usize];
        Ok((openings::random(start, self.random_plies, &mut rng)?, rng))
    }
}

fn starts(arguments: &Arguments) -> Result<Vec<Position>> {
    match (&arguments.openings, arguments.pairings.as_deref()) {
        (Some(path), _) => {
            let mut starts = openings::read(path)?;
            Rng::with_seed(arguments.seed).shuffle(&mut starts);
            Ok(starts)
        }
        (_, Some(list)) => Ok(Pairing::list(list)?.into_iter().map(Pairing::start).collect()),
        _ => Ok(vec![Position::start()]),
    }
}
