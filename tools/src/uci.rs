//! The tools' client of the Universal Chess Interface.

use std::fmt;
use std::io::{BufRead, BufReader, BufWriter, Seek, Write};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::process::{Process, SETUP_TIME, Silence};

/// What an engine can be told.
pub enum Request<'a> {
    SetOption {
        name: &'a str,
        value: String,
    },
    NewGame,
    /// `limits` are the words after `go`.
    Search {
        fen: String,
        moves: &'a [String],
        limits: String,
    },
}

impl fmt::Display for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetOption { name, value } => write!(f, "setoption name {name} value {value}"),
            Self::NewGame => f.write_str("ucinewgame"),
            Self::Search { fen, moves: [], limits } => write!(f, "position fen {fen}\ngo {limits}"),
            Self::Search { fen, moves, limits } => {
                write!(f, "position fen {fen} moves {}\ngo {limits}", moves.join(" "))
            }
        }
    }
}

/// From the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Score {
    Centipawns(i32),
    /// In moves; negative or 0 when the mover is mated.
    Mate(i32),
}

impl Score {
    /// A mate counts as the largest lead there is.
    pub fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(score) => score.max(-i32::MAX),
            Self::Mate(1..) => i32::MAX,
            Self::Mate(_) => -i32::MAX,
        }
    }
}

/// The fields of an `info` line that the tools use.
#[derive(Debug, Default, PartialEq)]
pub struct Info<'a> {
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    pub multipv: Option<u64>,
    pub score: Option<Score>,
    /// The moves of the principal variation, not yet checked.
    pub pv: Vec<&'a str>,
}

/// A line that an engine prints during a search.
#[derive(Debug, PartialEq)]
pub enum Reply<'a> {
    Info(Info<'a>),
    /// It ends the search. The move is not yet checked.
    BestMove(&'a str),
}

impl<'a> Reply<'a> {
    /// `None` for any other line.
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace().take_while(|&word| word != "string");
        match words.next()? {
            "bestmove" => return Some(Self::BestMove(words.next().unwrap_or_default())),
            "info" => {}
            _ => return None,
        }
        let mut info = Info::default();
        while let Some(key) = words.next() {
            match key {
                "depth" => info.depth = number(words.next()),
                "nodes" => info.nodes = number(words.next()),
                "multipv" => info.multipv = number(words.next()),
                "cp" => info.score = number(words.next()).map(Score::Centipawns),
                "mate" => info.score = number(words.next()).map(Score::Mate),
                // Other fields may follow the moves. No key has a digit as its second character.
                "pv" => {
                    info.pv = words
                        .clone()
                        .take_while(|word| word.as_bytes().get(1).is_some_and(u8::is_ascii_digit))
                        .collect()
                }
                _ => {}
            }
        }
        Some(Self::Info(info))
    }
}

fn number<T: std::str::FromStr>(word: Option<&str>) -> Option<T> {
    word?.parse().ok()
}

/// A running engine, which is asked one thing at a time.
pub struct Client {
    process: Process,
    options: Vec<String>,
}

impl Client {
    pub fn start(command: &mut Command) -> Result<Self> {
        let (mut process, mut options) = (Process::spawn(command)?, Vec::new());
        process.send("uci")?;
        loop {
            let (line, _) = process.receive(SETUP_TIME)?;
            if line.trim() == "uciok" {
                return Ok(Self { process, options });
            }
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            options.extend(option.map(|(name, _)| name.trim().to_owned()));
        }
    }

    /// Fails if the engine has not announced the option, since it would ignore it in silence.
    pub fn set_option(&mut self, name: &str, value: impl ToString) -> Result<()> {
        let is_known = self.options.iter().any(|known| known.eq_ignore_ascii_case(name));
        ensure!(is_known, "the engine has no option {name:?}, only: {}", self.options.join(", "));
        Ok(self.process.send(&Request::SetOption { name, value: value.to_string() }.to_string())?)
    }

    /// Makes the engine forget the last game, and waits until it is ready.
    pub fn new_game(&mut self) -> Result<()> {
        self.process.send(&format!("{}\nisready", Request::NewGame))?;
        while self.process.receive(SETUP_TIME)?.0.trim() != "readyok" {}
        Ok(())
    }

    /// Searches the position after `moves`, and returns the best move with the time that it took.
    pub fn search(
        &mut self,
        fen: String,
        moves: &[String],
        limits: String,
        allowed: Duration,
        mut on_info: impl FnMut(Info<'_>),
    ) -> Result<(String, Duration), Silence> {
        self.process.send(&Request::Search { fen, moves, limits }.to_string())?;
        loop {
            let (line, time) = self.process.receive(allowed)?;
            match Reply::parse(&line) {
                Some(Reply::BestMove(mv)) => return Ok((mv.to_owned(), time)),
                Some(Reply::Info(info)) => on_info(info),
                None => {}
            }
        }
    }
}

/// Runs an engine on many requests at once, and returns all that it printed.
///
/// They go through files, since for tiny searches a pipe would switch processes at every line. The engine must finish
/// each search before it takes the next request, as Stockfish does.
pub fn run_batch<'a>(command: &mut Command, requests: impl IntoIterator<Item = Request<'a>>) -> Result<impl BufRead> {
    let (mut input, mut output) = (BufWriter::new(tempfile::tempfile()?), tempfile::tempfile()?);
    for request in requests {
        writeln!(input, "{request}")?;
    }
    // A new game waits for the last search, which `quit` would stop.
    writeln!(input, "{}\nquit", Request::NewGame)?;
    let mut input = input.into_inner()?;
    input.rewind()?;
    let status = command.stdin(input).stdout(output.try_clone()?).status();
    let status = status.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    ensure!(status.success(), "the engine failed ({status})");
    output.rewind()?;
    Ok(BufReader::new(output))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fields_of_a_line_are_read_in_any_order_and_free_text_is_not() {
        let (score, pv) = (Some(Score::Mate(-3)), vec!["e2e4", "e7e8q"]);
        assert_eq!(
            Reply::parse("info depth 7 seldepth 9 multipv 2 pv e2e4 e7e8q score mate -3 nodes 500 string cp 1\r"),
            Some(Reply::Info(Info { depth: Some(7), nodes: Some(500), multipv: Some(2), score, pv }))
        );
        assert_eq!(Reply::parse("bestmove e2e4 ponder e7e5"), Some(Reply::BestMove("e2e4")));
        assert_eq!(Reply::parse("id name depth 3"), None);
    }
}
