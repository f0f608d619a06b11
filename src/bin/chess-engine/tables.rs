//! Maps the Syzygy tables in folders into memory.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use chess::endgames::Tablebase;
use memmap2::Mmap;

pub struct Opened {
    pub tablebase: Tablebase,
    /// Why each folder, or file that is named as a table, could not be used.
    pub skipped: Vec<String>,
}

/// The folders are separated as in `PATH`. Of two tables with one name, that in the earlier folder is used.
///
/// It fails only if none of the folders can be read.
pub fn open(folders: &str) -> anyhow::Result<Opened> {
    let mut opened = Opened { tablebase: Tablebase::new(), skipped: Vec::new() };
    // That is how UCI writes an empty text.
    let is_named = |folder: &PathBuf| !["", "<empty>"].iter().any(|nothing| folder.as_os_str() == *nothing);
    let folders: Vec<PathBuf> = std::env::split_paths(folders.trim()).filter(is_named).collect();
    let mut unread = 0;
    for folder in folders.iter().rev() {
        let paths = tables_in(folder).unwrap_or_else(|error| {
            opened.skipped.push(format!("cannot read the folder {folder:?}: {error}"));
            unread += 1;
            Vec::new()
        });
        for path in paths {
            if let Err(error) = map(&path, &mut opened.tablebase) {
                opened.skipped.push(format!("skipped {path:?}: {error}"));
            }
        }
    }
    anyhow::ensure!(folders.is_empty() || unread < folders.len(), opened.skipped.join("; "));
    Ok(opened)
}

fn tables_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|it| ["rtbw", "rtbz"].iter().any(|own| it.eq_ignore_ascii_case(own)))
    });
    paths.sort();
    Ok(paths)
}

fn map(path: &Path, tablebase: &mut Tablebase) -> anyhow::Result<()> {
    // Opening a pipe would wait for a writer.
    anyhow::ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    // SAFETY: nothing writes to a table that is in use, as the manual requires.
    let bytes = unsafe { Mmap::map(&File::open(path)?) }?;
    // Probes jump about, so reading ahead would only crowd the cache. The advice may be refused.
    #[cfg(unix)]
    let _ = bytes.advise(memmap2::Advice::Random);
    Ok(tablebase.add(&path.to_string_lossy(), bytes)?)
}
