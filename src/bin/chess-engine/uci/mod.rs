//! UCI. This thread reads commands and answers those that cannot wait. Another obeys the rest, in order.

mod go;
mod options;
mod player;
mod signals;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};
use std::time::Instant;

use player::Player;
use signals::Signals;

const MAX_LINE_BYTES: u64 = 1 << 20;
const COMMANDS: [&str; 13] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
    "d",
    "eval",
];

struct Command {
    name: &'static str,
    arguments: String,
    received: Instant,
}

pub fn run(input: impl BufRead) -> anyhow::Result<ExitCode> {
    let signals = Signals::default();
    let (queue, commands) = mpsc::channel();
    let mut player = Player::new(&signals)?;
    thread::scope(|scope| {
        let worker = scope.spawn(move || commands.iter().for_each(|command| player.obey(&command)));
        let outcome = read_commands(input, &signals, queue, worker.thread());
        signals.end_input();
        worker.thread().unpark();
        outcome
    })?;
    Ok(ExitCode::SUCCESS)
}

fn read_commands(
    mut input: impl BufRead,
    signals: &Signals,
    queue: Sender<Command>,
    worker: &Thread,
) -> anyhow::Result<()> {
    while let Some(line) = read_line(&mut input)? {
        // The protocol asks that unknown words before a command be skipped.
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        match words.find_map(|word| COMMANDS.into_iter().find(|&name| name == word)) {
            None if line.trim().is_empty() => {}
            None => complain(format_args!("unknown command: {:.40}", line.trim())),
            Some("stop") => signals.stop(),
            Some("ponderhit") => signals.ponder_hit(),
            Some("isready") if signals.is_searching() => say("readyok"),
            Some("quit") => {
                signals.stop();
                break;
            }
            Some(name) => {
                if name == "go" {
                    signals.ask();
                }
                queue.send(Command {
                    name,
                    arguments: words.collect::<Vec<_>>().join(" "),
                    received: Instant::now(),
                })?;
            }
        }
        worker.unpark();
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        complain(format_args!("the line is longer than the limit of {MAX_LINE_BYTES} bytes"));
        input.skip_until(b'\n')?;
        line.clear();
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// A host that has stopped listening also closes the input, which ends the program.
fn say(line: impl std::fmt::Display) {
    io::stdout().lock().write_all(format!("{line}\n").as_bytes()).ok();
}

fn complain(cause: impl std::fmt::Display) {
    say(format_args!("info string error: {}", cause.to_string().replace(char::is_control, " ")));
}
