//! An SQLite extension that stores chess games, and finds them by position or material. `docs/database.md` is its manual.
//!
//! ```
//! let db = rusqlite::Connection::open_in_memory()?;
//! chess_sqlite::register(&db)?;
//! db.query_row("SELECT chess_import(?)", ["1. e4 e5 1-0"], |_| Ok(()))?;
//! let san: String = db.query_row("SELECT san FROM chess_explore('startpos')", [], |row| row.get(0))?;
//! assert_eq!(san, "e4");
//! # Ok::<(), rusqlite::Error>(())
//! ```

#![warn(missing_docs)]

// The program has the same code. It cannot depend on this crate, which depends on the program's own package.
#[path = "../../../src/bin/chess-engine/sqlite/mod.rs"]
mod sqlite;

use std::ffi::{c_char, c_int};

use rusqlite::{Connection, ffi};
pub use sqlite::register;

/// Registers the extension on a connection. SQLite finds this name by that of the library's file.
///
/// # Safety
///
/// `db` is an open connection. In the loadable build the other two are what SQLite gives an extension. Otherwise they
/// are not used, and may be NULL.
#[unsafe(no_mangle)]
#[cfg_attr(not(feature = "loadable"), expect(unused_variables))]
pub unsafe extern "C" fn sqlite3_chesssqlite_init(
    db: *mut ffi::sqlite3,
    message: *mut *mut c_char,
    api: *mut ffi::sqlite3_api_routines,
) -> c_int {
    #[cfg(feature = "loadable")]
    // SAFETY: these are SQLite's own arguments, and the closure only registers.
    return unsafe { Connection::extension_init2(db, message, api, |db| register(&db).map(|()| false)) };
    #[cfg(not(feature = "loadable"))]
    // SAFETY: the connection is open, and this handle does not close it.
    match unsafe { Connection::from_handle(db) }.and_then(|db| register(&db)) {
        Ok(()) => ffi::SQLITE_OK,
        Err(error) => error.sqlite_error().map_or(ffi::SQLITE_ERROR, |error| error.extended_code),
    }
}
