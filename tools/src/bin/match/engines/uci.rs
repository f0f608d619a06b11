//! An engine that speaks UCI.

use anyhow::{Result, ensure};
use chess::{Game, Rules, Side};

use super::process::Process;
use super::{Answer, Engine, Failure, SETUP_TIME, Turn};
use crate::contestant::Contestant;
use crate::record::{Score, Thought};

pub struct Uci {
    process: Process,
    contestant: Contestant,
    announced: Vec<String>,
    /// Options are sent only when they change, since some are slow to set.
    options: Vec<(String, String)>,
    chess960: bool,
}

impl Uci {
    pub fn launch(contestant: &Contestant) -> Result<Self> {
        let mut process = Process::spawn(contestant)?;
        let mut announced = Vec::new();
        process.send("uci")?;
        loop {
            let (line, _) = process.receive(SETUP_TIME)?;
            if line.trim() == "uciok" {
                return Ok(Self {
                    process,
                    contestant: contestant.clone(),
                    announced,
                    options: Vec::new(),
                    chess960: false,
                });
            }
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            announced.extend(option.map(|(name, _)| name.trim().to_owned()));
        }
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        let known = self.announced.iter().any(|known| known.eq_ignore_ascii_case(name));
        ensure!(known, "{} has no option {name:?}, only: {}", self.contestant.name, self.announced.join(", "));
        Ok(self.process.send(&format!("setoption name {name} value {value}"))?)
    }

    fn go_command(&self, turn: &Turn<'_>) -> String {
        let mut command = String::from("go");
        if let Some(own) = self.contestant.clock {
            for (side, letter) in [(Side::White, 'w'), (Side::Black, 'b')] {
                // Some engines need both clocks, so an opponent without one is shown with the engine's own at its start.
                let clock = turn.clocks[side].unwrap_or(own);
                let (remaining, increment) = (clock.remaining.as_millis().max(1), clock.increment.as_millis());
                command += &format!(" {letter}time {remaining} {letter}inc {increment}");
            }
        }
        for (limit, value) in &self.contestant.limits {
            command += &format!(" {limit} {value}");
        }
        command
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
        self.process.send("ucinewgame\nisready")?;
        while self.process.receive(SETUP_TIME)?.0.trim() != "readyok" {}
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Failure> {
        let fen = turn.referee.game().start().to_fen().map_err(Failure::crash)?;
        let moves = turn.referee.move_texts();
        let history = if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        self.process.send(&format!("position fen {fen}{history}\n{}", self.go_command(turn)))?;
        let mut thought = Thought::default();
        loop {
            let (line, time) = self.process.receive(turn.allowed)?;
            match line.split_whitespace().collect::<Vec<_>>().as_slice() {
                ["bestmove", rest @ ..] => {
                    return Ok(Answer { text: rest.first().copied().unwrap_or_default().to_owned(), time, thought });
                }
                ["info", words @ ..] => read_info(words, &mut thought),
                _ => {}
            }
        }
    }
}

fn read_info(words: &[&str], thought: &mut Thought) {
    let words = words.split(|&word| word == "string").next().unwrap_or(words);
    let after = |key: &str| words.windows(2).find(|pair| pair[0] == key).map(|pair| pair[1]);
    thought.nodes = after("nodes").and_then(|nodes| nodes.parse().ok()).or(thought.nodes);
    let score = |key, kind: fn(i32) -> Score| after(key).and_then(|value| value.parse().ok()).map(kind);
    let score = score("cp", Score::Centipawns).or(score("mate", Score::Mate));
    if score.is_some() && after("multipv").is_none_or(|line| line == "1") {
        thought.score = score;
        thought.depth = after("depth").and_then(|depth| depth.parse().ok()).or(thought.depth);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_line_gives_the_score() {
        let mut thought = Thought::default();
        for line in [
            "depth 7 seldepth 9 multipv 1 score mate -3 nodes 500 pv e2e4",
            "depth 8 multipv 2 score cp 10 nodes 700",
            "string score cp 99 nodes 1",
        ] {
            read_info(&line.split(' ').collect::<Vec<_>>(), &mut thought);
        }
        assert_eq!(thought, Thought { score: Some(Score::Mate(-3)), depth: Some(7), nodes: Some(700) });
    }
}
