//! The commands that wait their turn, of which there may be only so many.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::Result;

const MAX_COMMANDS: usize = 1 << 16;
const MAX_BYTES: usize = 16 << 20;

pub struct Command {
    pub name: &'static str,
    /// The words after the name, or why the line was refused.
    pub arguments: Result<String>,
    pub received: Instant,
}

impl Command {
    fn bytes(&self) -> usize {
        self.arguments.as_ref().map_or(0, String::len)
    }
}

/// The reading thread's end.
pub struct Queue {
    commands: Sender<Command>,
    /// The bytes of each command that has been obeyed.
    obeyed: Receiver<usize>,
    count: usize,
    bytes: usize,
}

/// The obeying thread's end.
pub struct Turns {
    commands: Receiver<Command>,
    obeyed: Sender<usize>,
}

pub fn new() -> (Queue, Turns) {
    let (send_command, receive_command) = mpsc::channel();
    let (send_obeyed, receive_obeyed) = mpsc::channel();
    let queue = Queue { commands: send_command, obeyed: receive_obeyed, count: 0, bytes: 0 };
    (queue, Turns { commands: receive_command, obeyed: send_obeyed })
}

impl Queue {
    pub fn push(&mut self, command: Command) -> Result<()> {
        self.count += 1;
        self.bytes += command.bytes();
        Ok(self.commands.send(command)?)
    }

    pub fn is_full(&mut self) -> bool {
        while let Ok(bytes) = self.obeyed.try_recv() {
            self.forget(bytes);
        }
        self.count > MAX_COMMANDS || self.bytes > MAX_BYTES
    }

    pub fn wait_for_room(&mut self) -> Result<()> {
        while self.is_full() {
            self.forget(self.obeyed.recv()?);
        }
        Ok(())
    }

    fn forget(&mut self, bytes: usize) {
        self.count -= 1;
        self.bytes -= bytes;
    }
}

impl Turns {
    /// Obeys each command in order, until the queue is dropped.
    pub fn serve(self, mut obey: impl FnMut(Command)) {
        for command in self.commands {
            let bytes = command.bytes();
            obey(command);
            self.obeyed.send(bytes).ok();
        }
    }
}

pub fn limit() -> String {
    format!("{MAX_COMMANDS} commands or {} MiB", MAX_BYTES >> 20)
}
