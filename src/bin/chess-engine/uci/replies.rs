//! The lines that the engine writes.

use std::io::{self, Write};
use std::sync::OnceLock;

/// The first failure to write, such as that of a full disk.
static LOST_OUTPUT: OnceLock<io::Error> = OnceLock::new();

/// A host that has stopped listening also closes the input, which ends the program.
pub fn say(line: impl std::fmt::Display) {
    if let Err(error) = io::stdout().lock().write_all(format!("{line}\n").as_bytes())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        LOST_OUTPUT.get_or_init(|| error);
    }
}

pub fn note(text: impl std::fmt::Display) {
    say(format_args!("info string {}", text.to_string().replace(char::is_control, " ")));
}

pub fn complain(cause: impl std::fmt::Display) {
    note(format_args!("error: {cause}"));
}

pub fn skip(word: &str) {
    note(format_args!("skipped the unknown word {word:.40}"));
}

/// Fails if a line was lost while the host still listened.
pub fn require_written() -> anyhow::Result<()> {
    LOST_OUTPUT.get().map_or(Ok(()), |error| Err(anyhow::anyhow!("cannot write the output: {error}")))
}
