//! Messages on stderr, and files that are replaced whole or not at all.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// How much of a file tells its kind.
const SAMPLE_BYTES: u64 = 1 << 16;
/// Links may form a loop. No system follows more than this many.
const MAX_LINKS: usize = 64;

/// Writes a line to stderr. Unlike `eprintln!` it does not panic when nobody listens, so the work goes on.
pub fn report(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Whether the reader of the output has left, as `head` does.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A kind of file that the program writes.
pub struct FileKind {
    /// With its article.
    pub name: &'static str,
    /// Whether a file that begins with these bytes is one.
    pub recognises: fn(&[u8]) -> bool,
}

/// Fails if [`replace_file`] would refuse what is at a path, and otherwise gives that file's metadata, if there is one.
pub fn check_replaceable(path: &Path, kind: &FileKind) -> Result<Option<Metadata>> {
    let old = match fs::metadata(path) {
        Ok(old) if is_stream(&old) => return Ok(Some(old)),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        ensure!(old.is_file(), "it is not a file");
        // A rename would replace even a file that the user may not write to.
        let (file, mut sample) = (File::options().read(true).write(true).open(path)?, Vec::new());
        file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let is_replaceable = sample.is_empty() || (kind.recognises)(&sample);
        ensure!(is_replaceable, "the file that is there is not {}: give another name, or delete it", kind.name);
    }
    Ok(old)
}

/// Writes a file, in the place of any that is empty or of the same kind. If it fails, the old file is as it was.
///
/// A symbolic link stays, and the file that it names is replaced. A pipe or a terminal is simply written to.
pub fn replace_file(path: &Path, bytes: &[u8], kind: &FileKind) -> Result<()> {
    let old = check_replaceable(path, kind)?;
    if old.as_ref().is_some_and(is_stream) {
        return Ok(fs::write(path, bytes)?);
    }
    let target = link_target(path);
    // It gets the permissions of any new file, where the library's own would be private.
    let create = |path: &Path| File::create_new(path);
    let mut new = tempfile::Builder::new().make_in(target.parent().unwrap_or(Path::new(".")), create)?;
    if let Some(old) = &old {
        copy_access(old, new.as_file())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

/// Whether the path is a name for the program's own output, as `/dev/stdout` is.
pub fn is_stdout(path: &Path) -> bool {
    link_target(path) == link_target(Path::new("/dev/stdout"))
}

/// Unlike `canonicalize`, it follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

#[cfg(unix)]
fn is_stream(metadata: &Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    metadata.file_type().is_fifo() || metadata.file_type().is_char_device()
}

#[cfg(not(unix))]
fn is_stream(metadata: &Metadata) -> bool {
    !metadata.is_file() && !metadata.is_dir()
}

fn copy_access(old: &Metadata, new: &File) -> io::Result<()> {
    // Only root may give a file away, and only a member may give it a group.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid()))).ok();
    }
    new.set_permissions(old.permissions())
}
