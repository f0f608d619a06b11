use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chess-engine"));
        let mut child = command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, line: impl AsRef<[u8]>) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self
    }

    /// The lines up to the first that holds this text, which is the last of them.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.contains(text)) {
            let Some(line) = (&mut self.output).lines().next() else { panic!("no {text} after {lines:?}") };
            lines.push(line.unwrap());
        }
        lines
    }

    /// Closes the input, and gives the remaining lines and the exit code.
    pub fn finish(&mut self) -> (Vec<String>, i32) {
        self.child.stdin.take();
        ((&mut self.output).lines().map(Result::unwrap).collect(), self.child.wait().unwrap().code().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
