//! A UCI engine that is asked about one position after another.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use chess::Position;

pub struct Oracle {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Oracle {
    pub fn start(program: &Path) -> Result<Self> {
        let process = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| format!("cannot start {}", program.display()))?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        writeln!(input, "uci\nsetoption name Hash value 1\nsetoption name MultiPV value 1")?;
        Ok(Self { process, input, output: BufReader::new(output) })
    }

    /// What `read` makes of each line that a search prints before its move.
    pub fn search<T>(&mut self, position: &Position, depth: u32, read: impl Fn(&str) -> Option<T>) -> Result<Vec<T>> {
        // A running clock would shrink the scores.
        let fen = position.with_counters(0, 0)?.to_fen()?;
        self.input.write_all(format!("position fen {fen}\ngo depth {depth}\n").as_bytes())?;
        let (mut found, mut text) = (Vec::new(), String::new());
        loop {
            text.clear();
            ensure!(self.output.read_line(&mut text)? > 0, "the engine has stopped");
            if text.starts_with("bestmove") {
                return Ok(found);
            }
            found.extend(read(&text));
        }
    }
}

impl Drop for Oracle {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

/// The number after `score cp` or `score mate` in a line of `info`.
pub fn score(info: &str, unit: &str) -> Option<i32> {
    info.split_once(" score ")?.1.strip_prefix(unit)?.split_ascii_whitespace().next()?.parse().ok()
}
