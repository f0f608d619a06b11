//! A contestant that speaks UCI.

use std::process::Command;

use anyhow::{Context, Result};
use chess::{Game, Rules, Side};
use libchess_tools::uci::{Client, Info};

use super::{Answer, Engine, Failure, Turn};
use crate::contestant::Contestant;
use crate::record::Thought;

pub struct Uci {
    client: Client,
    contestant: Contestant,
    /// Options are sent only when they change, since some are slow to set.
    options: Vec<(String, String)>,
    chess960: bool,
}

impl Uci {
    pub fn launch(command: &mut Command, contestant: &Contestant) -> Result<Self> {
        Ok(Self {
            client: Client::start(command)?,
            contestant: contestant.clone(),
            options: Vec::new(),
            chess960: false,
        })
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        self.client.set_option(name, value).with_context(|| format!("cannot set up {}", self.contestant.name))
    }

    fn limits(&self, turn: &Turn<'_>) -> String {
        let mut limits = Vec::new();
        if let Some(own) = self.contestant.clock {
            for (side, letter) in [(Side::White, 'w'), (Side::Black, 'b')] {
                // Some engines need both clocks, so an opponent without one is shown with the engine's own at its start.
                let clock = turn.clocks[side].unwrap_or(own);
                let (remaining, increment) = (clock.remaining.as_millis().max(1), clock.increment.as_millis());
                limits.push(format!("{letter}time {remaining} {letter}inc {increment}"));
            }
        }
        for (limit, value) in &self.contestant.limits {
            limits.push(format!("{limit} {value}"));
        }
        limits.join(" ")
    }
}

impl Engine for Uci {
    fn new_game(&mut self, opening: &Game, seed: u32) -> Result<()> {
        let options = self.contestant.options(seed);
        for option in &options {
            if !self.options.contains(option) {
                self.set_option(&option.0, &option.1)?;
            }
        }
        self.options = options;
        let chess960 = opening.start().rules() == Rules::Chess960;
        if self.chess960 != chess960 {
            self.chess960 = chess960;
            self.set_option("UCI_Chess960", &chess960.to_string())?;
        }
        self.client.new_game()
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Failure> {
        let fen = turn.referee.game().start().to_fen().map_err(Failure::crash)?;
        let (moves, limits, mut thought) = (turn.referee.move_texts(), self.limits(turn), Thought::default());
        let (text, time) = self.client.search(fen, moves, limits, turn.allowed, |info| note(&info, &mut thought))?;
        Ok(Answer { text, time, thought })
    }
}

fn note(info: &Info<'_>, thought: &mut Thought) {
    thought.nodes = info.nodes.or(thought.nodes);
    if info.score.is_some() && info.multipv.is_none_or(|line| line == 1) {
        (thought.score, thought.depth) = (info.score, info.depth.or(thought.depth));
    }
}

#[cfg(test)]
mod tests {
    use libchess_tools::uci::{Reply, Score};

    use super::*;

    #[test]
    fn only_the_best_line_gives_the_score() {
        let mut thought = Thought::default();
        for line in [
            "info depth 7 seldepth 9 multipv 1 score mate -3 nodes 500 pv e2e4",
            "info depth 8 multipv 2 score cp 10 nodes 700",
            "info string score cp 99 nodes 1",
        ] {
            let Some(Reply::Info(info)) = Reply::parse(line) else { panic!("{line}") };
            note(&info, &mut thought);
        }
        assert_eq!(thought, Thought { score: Some(Score::Mate(-3)), depth: Some(7), nodes: Some(700) });
    }
}
