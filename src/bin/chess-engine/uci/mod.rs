//! UCI. This thread reads commands and answers those that cannot wait. Another obeys the rest, in order.

mod go;
mod numbers;
mod options;
mod player;
mod position;
mod queue;
mod replies;
mod signals;

use std::io::{self, BufRead, Read};
use std::process::ExitCode;
use std::thread::{self, Thread};
use std::time::Instant;

use anyhow::anyhow;
use player::Player;
use queue::{Command, Queue};
use replies::{complain, say};
use signals::{Ready, Signals};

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

pub fn run(input: impl BufRead) -> anyhow::Result<ExitCode> {
    let signals = Signals::default();
    let (queue, turns) = queue::new();
    let mut player = Player::new(&signals)?;
    thread::scope(|scope| {
        let worker = scope.spawn(move || turns.serve(|command| player.obey(command)));
        let outcome = read_commands(input, &signals, queue, worker.thread());
        signals.end_input();
        worker.thread().unpark();
        outcome
    })?;
    replies::require_written()?;
    Ok(ExitCode::SUCCESS)
}

fn read_commands(mut input: impl BufRead, signals: &Signals, mut queue: Queue, worker: &Thread) -> anyhow::Result<()> {
    while let Some(Line { text, is_cut }) = read_line(&mut input)? {
        let too_long = || anyhow!("the line is longer than the limit of {MAX_LINE_BYTES} bytes");
        // The protocol asks that unknown words before a command be skipped.
        // The rest is kept as it is, since a folder's name may have two spaces in a row.
        let mut words = text.trim_start_matches('\u{feff}').split_inclusive(char::is_whitespace);
        match words.find_map(|word| COMMANDS.into_iter().find(|&name| name == word.trim_end())) {
            None if is_cut => complain(too_long()),
            None if text.trim().is_empty() => {}
            None => complain(format_args!("unknown command: {:.40}", text.trim())),
            Some("stop") => signals.stop(),
            Some("ponderhit") => signals.ponder_hit(),
            Some(name @ "isready") => match signals.receive_isready() {
                Ready::Now => say("readyok"),
                Ready::WhenSearchBegins => {}
                Ready::AfterQueuedCommands => {
                    queue.push(Command { name, arguments: Ok(String::new()), received: Instant::now() })?
                }
            },
            Some("quit") => {
                signals.stop();
                break;
            }
            Some(name) => {
                if name == "go" {
                    signals.receive_go();
                }
                let arguments = if is_cut { Err(too_long()) } else { Ok(words.collect()) };
                queue.push(Command { name, arguments, received: Instant::now() })?;
            }
        }
        let is_full = queue.is_full();
        signals.set_queue_full(is_full);
        worker.unpark();
        if is_full {
            queue.wait_for_room()?;
            signals.set_queue_full(false);
        }
    }
    Ok(())
}

struct Line {
    text: String,
    /// Whether the line went on past the limit.
    is_cut: bool,
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let length = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    let is_cut = length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| Line { text: String::from_utf8_lossy(&bytes).into_owned(), is_cut }))
}
