//! The players, behind one interface.

mod sei;
mod uci;

use std::fmt;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use chess::Game;
use fastrand::Rng;
use libchess_tools::process::Silence;

use crate::contestant::{Clock, Contestant, Protocol};
use crate::record::{Fault, Thought};
use crate::referee::Referee;

pub trait Engine {
    /// Sets the options, and forgets the last game.
    fn new_game(&mut self, opening: &Game, seed: u32) -> Result<()>;

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Failure>;
}

pub struct Turn<'a> {
    pub referee: &'a Referee,
    /// By side.
    pub clocks: [Option<Clock>; 2],
    /// An answer that takes longer loses.
    pub allowed: Duration,
}

pub struct Answer {
    /// The move, not yet checked.
    pub text: String,
    pub time: Duration,
    pub thought: Thought,
}

#[derive(Debug)]
pub struct Failure {
    pub fault: Fault,
    pub detail: String,
}

impl Failure {
    fn crash(detail: impl fmt::Display) -> Self {
        Self { fault: Fault::Crash, detail: detail.to_string() }
    }
}

impl From<Silence> for Failure {
    fn from(silence: Silence) -> Self {
        let fault = if matches!(silence, Silence::TimedOut(_)) { Fault::Time } else { Fault::Crash };
        Self { fault, detail: silence.to_string() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

impl std::error::Error for Failure {}

pub fn launch(contestant: &Contestant) -> Result<Box<dyn Engine>> {
    let mut command = Command::new(&contestant.command);
    command.args(&contestant.arguments);
    let engine: Result<Box<dyn Engine>> = match contestant.protocol {
        Protocol::Uci => uci::Uci::launch(&mut command, contestant).map(|engine| Box::new(engine) as _),
        Protocol::Sei => sei::Sei::launch(&mut command, contestant).map(|engine| Box::new(engine) as _),
        Protocol::Random => Ok(Box::new(RandomMover(Rng::with_seed(0)))),
    };
    engine.with_context(|| format!("cannot start {}", contestant.command))
}

struct RandomMover(Rng);

impl Engine for RandomMover {
    fn new_game(&mut self, _opening: &Game, seed: u32) -> Result<()> {
        self.0.seed(seed.into());
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Failure> {
        let moves = turn.referee.game().position().legal_moves();
        let text = turn.referee.text_of(moves[self.0.usize(..moves.len())]).map_err(Failure::crash)?;
        Ok(Answer { text, time: Duration::ZERO, thought: Thought::default() })
    }
}
