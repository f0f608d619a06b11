//! One side of a match: a program, its options and its limits.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

pub const HELP: &str = "\
Settings:
  cmd=PROGRAM        the engine; each arg=WORD adds an argument
  protocol=uci|sei   uci unless given
  random             the built-in random mover, in place of a program
  name=NAME          for the report and the PGN
  option.NAME=VALUE  an option of the engine; {seed} in VALUE becomes a number that differs in each game
  tc=BASE+INCREMENT  a clock, in seconds
  margin=MS          how far the clock may be overstepped without losing (0)
  movetime=MS  nodes=N  depth=N   limits for each move
  elo=N              SEI's strength
  patience=SECONDS   with no clock, how long past movetime an answer is awaited (60)";

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub enum Protocol {
    #[default]
    Uci,
    Sei,
    Random,
}

#[derive(Clone, Copy, Serialize)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
}

#[derive(Clone, Default, Serialize)]
pub struct Contestant {
    pub name: String,
    pub protocol: Protocol,
    pub command: String,
    pub arguments: Vec<String>,
    options: BTreeMap<String, String>,
    pub clock: Option<Clock>,
    margin: Duration,
    /// Under the names that both protocols use.
    pub limits: BTreeMap<String, u32>,
    pub elo: Option<u32>,
    #[serde(skip)]
    patience: Duration,
}

impl Contestant {
    pub fn new(shared: &[String], own: &[String]) -> Result<Self> {
        let mut contestant = Self { patience: Duration::from_secs(60), ..Self::default() };
        for setting in shared.iter().chain(own) {
            contestant.set(setting).with_context(|| format!("bad setting {setting:?}"))?;
        }
        let Self { name, protocol, command, clock, limits, elo, .. } = &mut contestant;
        if *protocol == Protocol::Random {
            *command = "random".to_owned();
        }
        let program = Path::new(command).file_name().context("an engine needs cmd=PROGRAM, or the word random")?;
        if name.is_empty() {
            *name = program.to_string_lossy().into_owned();
        }
        let limited = clock.is_some() || !limits.is_empty();
        ensure!(limited || *protocol == Protocol::Random, "{name} needs tc, movetime, nodes or depth");
        ensure!(elo.is_none() || *protocol != Protocol::Uci, "elo is for SEI: give {name} option.UCI_Elo");
        Ok(contestant)
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        match setting.split_once('=') {
            None if setting == "random" => self.protocol = Protocol::Random,
            Some(("protocol", "uci")) => self.protocol = Protocol::Uci,
            Some(("protocol", "sei")) => self.protocol = Protocol::Sei,
            Some(("cmd", command)) => self.command = command.to_owned(),
            Some(("arg", argument)) => self.arguments.push(argument.to_owned()),
            Some(("name", name)) => self.name = name.to_owned(),
            Some(("elo", elo)) => self.elo = Some(elo.parse()?),
            Some(("margin", time)) => self.margin = Duration::from_millis(time.parse::<u32>()?.into()),
            Some(("patience", time)) => self.patience = seconds(time)?,
            Some(("tc", control)) => {
                let (base, increment) = control.split_once('+').unwrap_or((control, "0"));
                self.clock = Some(Clock { remaining: seconds(base)?, increment: seconds(increment)? });
            }
            Some((limit @ ("movetime" | "nodes" | "depth"), value)) => {
                self.limits.insert(limit.to_owned(), value.parse::<std::num::NonZeroU32>()?.get());
            }
            Some((key, value)) if key.starts_with("option.") => {
                self.options.insert(key["option.".len()..].to_owned(), value.to_owned());
            }
            _ => bail!("--help lists the settings"),
        }
        Ok(())
    }

    /// The options for the game that has this seed.
    pub fn options(&self, seed: u32) -> Vec<(String, String)> {
        self.options.iter().map(|(name, value)| (name.clone(), value.replace("{seed}", &seed.to_string()))).collect()
    }

    /// How long a move may take with this much on the clock.
    pub fn allowed(&self, clock: Option<Clock>) -> Duration {
        let movetime = Duration::from_millis(self.limits.get("movetime").copied().unwrap_or(0).into());
        clock.map_or(movetime + self.patience, |clock| clock.remaining + self.margin)
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!((0.0..=1e6).contains(&seconds), "a time is from 0 to 1,000,000 seconds");
    Ok(Duration::from_secs_f64(seconds))
}
