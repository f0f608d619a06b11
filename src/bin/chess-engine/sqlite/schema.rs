//! Telling our databases from others, and making a new one.

use anyhow::{Result, ensure};
use rusqlite::Connection;

// As in `schema.sql`.
const APPLICATION_ID: i32 = 0x4C43_6873;
const VERSION: i32 = 1;

pub const NOT_OURS: &str = "it is not a libchess database";

/// Refuses a database with these two numbers in its header, unless this release can use it.
pub fn check_header(application_id: i32, version: i32) -> Result<()> {
    ensure!(application_id == APPLICATION_ID && version > 0, NOT_OURS);
    ensure!(version <= VERSION, "its version is {version}, and this libchess reads {VERSION}: upgrade libchess");
    Ok(())
}

pub fn check(db: &Connection) -> Result<()> {
    let (application_id, version) = header(db)?;
    ensure!(
        version != 0 || !is_empty(db)?,
        "it is empty: import games first, or make its tables with chess_import('')"
    );
    check_header(application_id, version)
}

/// Makes the tables if the database has nothing in it, and otherwise checks it. The caller has begun a transaction.
pub fn create_or_check(db: &Connection) -> Result<()> {
    if is_empty(db)? {
        db.execute_batch(include_str!("schema.sql"))?;
    }
    check(db)
}

fn is_empty(db: &Connection) -> rusqlite::Result<bool> {
    Ok(header(db)? == (0, 0) && !db.prepare("SELECT 1 FROM main.sqlite_master")?.exists([])?)
}

fn header(db: &Connection) -> rusqlite::Result<(i32, i32)> {
    let number = |pragma| db.query_row(pragma, [], |row| row.get(0));
    Ok((number("PRAGMA main.application_id")?, number("PRAGMA main.user_version")?))
}
