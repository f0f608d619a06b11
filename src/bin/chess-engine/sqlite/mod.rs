//! The SQLite extension, as `docs/database.md` describes it.
//!
//! The crate in `bindings/sqlite` is built from this folder too, so nothing here may use the rest of the program.

mod explorer;
pub mod export;
pub mod functions;
pub mod import;
mod index;
pub mod new_game;
pub mod schema;
mod search;
mod stored;
mod tables;
pub mod tags;
pub mod text;

use rusqlite::Connection;

/// Adds the chess functions to a connection. It reads and writes nothing.
pub fn register(db: &Connection) -> rusqlite::Result<()> {
    functions::register(db)?;
    tables::register(db)
}
