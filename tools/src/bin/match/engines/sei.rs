//! An engine that speaks the Sashité Engine Interface.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use chess::Game;
use libchess_tools::process::{Process, SETUP_TIME};
use libchess_tools::uci::Score;
use serde_json::{Map, Value, json};

use super::{Answer, Engine, Failure, Turn};
use crate::contestant::{Clock, Contestant};
use crate::record::Thought;

const RULES: &str = "sashite.sanki.kernel/1";

pub struct Sei {
    process: Process,
    contestant: Contestant,
    hello: Value,
    last_id: u64,
    fresh: bool,
}

impl Sei {
    pub fn launch(command: &mut Command, contestant: &Contestant) -> Result<Self> {
        let process = Process::spawn(command)?;
        let mut engine = Self { process, contestant: contestant.clone(), hello: Value::Null, last_id: 0, fresh: true };
        engine.hello = engine.ask(json!({"op": "hello", "versions": [1]}), SETUP_TIME, |_| {})?.0;
        ensure!(engine.hello["version"] == 1 && engine.hello["rules"][RULES].is_object(), "it lacks SEI 1 or {RULES}");
        let has_strength = engine.hello["features"]["strength"].is_object();
        ensure!(contestant.elo.is_none() || has_strength, "it lacks the strength feature, which elo needs");
        Ok(engine)
    }

    /// Sends a request, shows each of its events to `watch`, and returns its `done` with the time taken.
    fn ask(
        &mut self,
        mut request: Value,
        allowed: Duration,
        mut watch: impl FnMut(&Value),
    ) -> Result<(Value, Duration), Failure> {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        self.process.send(&request.to_string())?;
        loop {
            let (line, time) = self.process.receive(allowed)?;
            let event: Value = serde_json::from_str(&line).unwrap_or_default();
            if event["re"] != self.last_id || event["ev"] == "error" {
                return Err(Failure::crash(format_args!("{} answered {}", self.contestant.name, line.trim())));
            }
            watch(&event);
            if event["ev"] == "done" {
                return Ok((event, time));
            }
        }
    }

    fn search_request(&self, turn: &Turn<'_>) -> chess::Result<Value> {
        let game = turn.referee.game();
        let (position, moves) = (game.start().to_feen()?, turn.referee.move_texts());
        let mut request = json!({"op": "search", "rules": RULES, "position": position, "moves": moves});
        request["fresh"] = self.fresh.into();
        let side = game.position().side_to_move();
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let fields =
            |clock: Clock| json!({"remaining": milliseconds(clock.remaining), "inc": milliseconds(clock.increment)});
        if let Some(own) = turn.clocks[side] {
            request["clock"]["own"] = fields(own);
            request["clock"]["own"]["deadline"] = milliseconds(own.remaining).into();
            if let Some(theirs) = turn.clocks[!side] {
                request["clock"]["opp"] = fields(theirs);
            }
        }
        if !self.contestant.limits.is_empty() {
            request["limits"] = json!(self.contestant.limits);
        }
        if let Some(elo) = self.contestant.elo {
            request["strength"]["elo"] = elo.into();
        }
        Ok(request)
    }
}

impl Engine for Sei {
    fn new_game(&mut self, _opening: &Game, seed: u32) -> Result<()> {
        let mut options = Map::new();
        for (name, text) in self.contestant.options(seed) {
            let value = match self.hello["options"][&name]["type"].as_str() {
                Some("bool" | "int") => serde_json::from_str(&text).with_context(|| format!("bad value for {name}"))?,
                _ => text.into(),
            };
            options.insert(name, value);
        }
        self.fresh = true;
        self.ask(json!({"op": "configure", "options": options}), SETUP_TIME, |_| {})?;
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Failure> {
        let request = self.search_request(turn).map_err(Failure::crash)?;
        self.fresh = false;
        let mut thought = Thought::default();
        let (done, time) = self.ask(request, turn.allowed, |event| read_event(event, &mut thought))?;
        Ok(Answer { text: done["best"].as_str().unwrap_or("null").to_owned(), time, thought })
    }
}

fn read_event(event: &Value, thought: &mut Thought) {
    let number = |key| i32::try_from(event["variations"][0]["score"][key].as_i64()?).ok();
    // SEI counts a mate in plies.
    let mate = number("mate").map(|plies| Score::Mate(plies / 2 + plies % 2));
    thought.score = mate.or(number("cp").map(Score::Centipawns)).or(thought.score);
    thought.depth = event["depth"].as_u64().or(thought.depth);
    thought.nodes = event["nodes"].as_u64().or(thought.nodes);
}
