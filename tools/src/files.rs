//! Writing files that a long job goes on from.

use std::path::Path;

use anyhow::{Context, Result};

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("new");
    std::fs::write(&draft, bytes).with_context(|| format!("cannot write {}", draft.display()))?;
    Ok(std::fs::rename(draft, path)?)
}
