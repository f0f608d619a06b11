//! A child process that is asked and answers in lines.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// How long an engine may take over anything but a move.
pub const SETUP_TIME: Duration = Duration::from_secs(30);

/// Why a process gave no answer.
#[derive(Debug)]
pub enum Silence {
    /// None came within this time.
    TimedOut(Duration),
    /// It ended, with this exit status.
    Ended(String),
}

impl fmt::Display for Silence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut(allowed) => write!(f, "no answer within {} ms", allowed.as_millis()),
            Self::Ended(status) => write!(f, "the engine ended ({status})"),
        }
    }
}

impl std::error::Error for Silence {}

pub struct Process {
    child: Child,
    /// Each line with the time it came, so that the time this program takes is charged to nobody.
    lines: Receiver<(String, Instant)>,
    asked: Instant,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no pipe from the engine")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            let mut lines = output.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send((String::from_utf8_lossy(&line).into_owned(), Instant::now())))
        });
        Ok(Self { child, lines, asked: Instant::now() })
    }

    /// Sends a line, and starts the time.
    pub fn send(&mut self, line: &str) -> Result<(), Silence> {
        self.asked = Instant::now();
        let sent = self.child.stdin.as_mut().map(|input| input.write_all(format!("{line}\n").as_bytes()));
        if matches!(sent, Some(Ok(()))) { Ok(()) } else { Err(self.death()) }
    }

    /// The next line and how long after the last request it came, unless that is more than `allowed`.
    pub fn receive(&mut self, allowed: Duration) -> Result<(String, Duration), Silence> {
        match self.lines.recv_timeout(allowed.saturating_sub(self.asked.elapsed())) {
            Ok((line, when)) if when - self.asked <= allowed => Ok((line, when - self.asked)),
            Err(RecvTimeoutError::Disconnected) => Err(self.death()),
            _ => Err(Silence::TimedOut(allowed)),
        }
    }

    fn death(&mut self) -> Silence {
        // Killing a process that has already exited leaves its status as it was.
        match self.child.kill().and_then(|()| self.child.wait()) {
            Ok(status) => Silence::Ended(status.to_string()),
            Err(error) => Silence::Ended(error.to_string()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.death();
    }
}
