//! Opening a database, and leaving any other file untouched.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::sqlite::{self, schema};

/// How long to wait for another program's transaction.
const PATIENCE: Duration = Duration::from_secs(60);

// From SQLite's file format.
const MAGIC: &[u8] = b"SQLite format 3\0";
const USER_VERSION_AT: usize = 60;
const APPLICATION_ID_AT: usize = 68;
const HEADER_LENGTH: usize = 100;

/// All that is read through the connection is one state of the database, whatever an import does meanwhile.
pub fn open_to_read(path: &Path) -> Result<Connection> {
    reader(path).with_context(|| format!("cannot read {}", path.display()))
}

/// It creates the database if there is no file, or an empty one.
pub fn open_to_write(path: &Path) -> Result<Connection> {
    writer(path).with_context(|| format!("cannot write to {}", path.display()))
}

fn reader(path: &Path) -> Result<Connection> {
    check_header(&header(path)?)?;
    // Only a connection that may write removes the log's two files when it closes.
    let mut db = connect(path, "mode=rw")?;
    let cannot_make_log = |error: anyhow::Error| {
        let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        matches!(code, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
    };
    if !log_of(path)?.exists() && (db.is_readonly("main")? || schema::check(&db).is_err_and(cannot_make_log)) {
        // The file or its folder is read-only. With no log there is no writer, and the file is the whole database.
        db = connect(path, "mode=ro&immutable=1")?;
    }
    db.execute_batch("PRAGMA query_only = ON; PRAGMA mmap_size = 2000000000; BEGIN")?;
    schema::check(&db)?;
    accept(db)
}

fn writer(path: &Path) -> Result<Connection> {
    match header(path) {
        Ok(header) if header.is_empty() => create(path)?,
        Err(error)
            if error.downcast_ref().is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::NotFound) =>
        {
            create(path)?
        }
        header => check_header(&header?)?,
    }
    let db = connect(path, "mode=rw")?;
    ensure!(!db.is_readonly("main")?, "it is read-only");
    // The tables are made before there is a log, so the file's own header says whose it is from the start.
    db.execute_batch("BEGIN IMMEDIATE")?;
    schema::create_or_check(&db)?;
    // With a log, readers go on during an import. The cache has room for the index of two million games' digests.
    db.execute_batch("COMMIT; PRAGMA journal_mode = WAL; PRAGMA cache_size = -48000")?;
    accept(db)
}

/// SQLite would not say why it cannot make a file.
fn create(path: &Path) -> Result<()> {
    let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    ensure!(!is_pgn, "it is named as PGN: give the database first, and then the files");
    File::options().append(true).create(true).open(path)?;
    Ok(())
}

/// SQLite is shown no file until this has passed, since it would roll back a journal or move a log into the file.
fn check_header(header: &[u8]) -> Result<()> {
    let Some(header) = header.first_chunk::<HEADER_LENGTH>().filter(|header| header.starts_with(MAGIC)) else {
        bail!(schema::NOT_OURS)
    };
    let number = |at: usize| i32::from_be_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]]);
    schema::check_header(number(APPLICATION_ID_AT), number(USER_VERSION_AT))
}

fn header(path: &Path) -> Result<Vec<u8>> {
    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    let mut header = Vec::new();
    File::open(path)?.take(HEADER_LENGTH as u64).read_to_end(&mut header)?;
    Ok(header)
}

fn log_of(path: &Path) -> Result<PathBuf> {
    let mut log = path.canonicalize()?.into_os_string();
    log.push("-wal");
    Ok(log.into())
}

fn connect(path: &Path, options: &str) -> Result<Connection> {
    // As a whole path in a URI, a name such as `:memory:` or `file:x` is a name like any other.
    let path = std::path::absolute(path)?;
    let uri = format!("file:{}?{options}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC));
    let db = Connection::open_with_flags(uri, OpenFlags::default())?;
    db.busy_timeout(PATIENCE)?;
    // A later version may show only in the log, which is then not ours to move into the file.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(db)
}

fn accept(db: Connection) -> Result<Connection> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    sqlite::register(&db)?;
    Ok(db)
}
