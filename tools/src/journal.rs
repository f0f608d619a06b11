//! The output of a long job, from which the job can be resumed.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A file of JSON lines: the job's settings, then an entry for each finished piece of work.
pub struct Journal(File);

impl Journal {
    /// Starts a journal, or reopens one that has the same settings and returns its entries.
    ///
    /// A last line that an interruption cut short is dropped.
    pub fn open<T: DeserializeOwned>(path: &Path, settings: &impl Serialize) -> Result<(Self, Vec<T>)> {
        let name = path.display();
        let file = File::options().read(true).append(true).create(true).open(path);
        let mut journal = Self(file.with_context(|| format!("cannot open {name}"))?);
        journal.0.try_lock().with_context(|| format!("another process is writing {name}"))?;
        let mut bytes = Vec::new();
        journal.0.read_to_end(&mut bytes)?;
        if bytes.is_empty() {
            journal.append(settings)?;
            return Ok((journal, Vec::new()));
        }
        let (whole, wanted) = (whole_lines(&bytes), serde_json::to_string(settings)? + "\n");
        ensure!(whole.starts_with(wanted.as_bytes()), "{name} was made with other settings: see its first line");
        let entries = entries(path, whole)?;
        journal.0.set_len(whole.len() as u64)?;
        Ok((journal, entries))
    }

    /// The entries of a journal, whatever its settings.
    pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        entries(path, whole_lines(&bytes))
    }

    pub fn append(&mut self, entry: &impl Serialize) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?)
    }
}

fn whole_lines(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}

fn entries<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<Vec<T>> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(1..).skip(1);
    lines
        .map(|(line, number)| serde_json::from_slice(line).with_context(|| format!("{}:{number}", path.display())))
        .collect()
}
