//! The functions that give one value.

use anyhow::{Context as _, Result, anyhow};
use chess::pgn::{Encoding, Reader};
use chess::{ErrorKind, Position, Rules};
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, ErrorCode, ffi};
use serde_json::json;

use super::export::{self, Form};
use super::import::{Counts, Importer};
use super::new_game::NewGame;
use super::schema;
use super::text::require_text;

type Function = fn(&Connection, &Context) -> Result<Value>;

pub fn register(db: &Connection) -> rusqlite::Result<()> {
    // A file that came from someone else must not run these from its own views and triggers.
    let direct = FunctionFlags::SQLITE_DIRECTONLY;
    let pure = FunctionFlags::SQLITE_DETERMINISTIC | FunctionFlags::SQLITE_INNOCUOUS;
    let functions: [(_, _, _, Function); 5] = [
        (c"chess_import", 1, direct, import),
        (c"chess_import", 2, direct, import),
        (c"chess_pgn", 1, direct, |db, call| Ok(pgn(db, call, Form::Utf8)?.map(String::from_utf8).transpose()?.into())),
        (c"chess_pgn_bytes", 1, direct, |db, call| Ok(pgn(db, call, Form::Original)?.into())),
        (c"chess_key", 1, pure, key),
    ];
    for (name, arguments, flags, function) in functions {
        db.create_scalar_function(name, arguments, flags | FunctionFlags::SQLITE_UTF8, move |call| {
            // SAFETY: the connection is used only during this call, on its thread.
            let db = unsafe { call.get_connection() }?;
            if call.get_raw(0) == ValueRef::Null { Ok(Value::Null) } else { function(&db, call).map_err(sql_error) }
        })?;
    }
    Ok(())
}

/// Keeps the code of an error that was SQLite's own, so that a host can tell a busy database or a full disk.
pub fn sql_error(error: anyhow::Error) -> rusqlite::Error {
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error) {
        // With a message, rusqlite would lose the code.
        Some(own) if own.code != ErrorCode::Unknown => rusqlite::Error::SqliteFailure(*own, None),
        _ => rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_ERROR), Some(format!("{error:#}"))),
    }
}

/// Reads a FEN, a FEEN or `startpos`. Chess960 needs no flag, since its positions are found under either rules.
pub fn read_position(text: &str) -> Result<Position> {
    match Position::from_text(text) {
        Err(error) if error.kind() == ErrorKind::AmbiguousCastling => {
            Position::from_fen_with_rules(text, Rules::Chess960)
        }
        position => position,
    }
    .context("bad position")
}

pub const UNUSABLE: &str = "cannot use this database";

fn key(_: &Connection, call: &Context) -> Result<Value> {
    Ok(read_position(&call.get::<String>(0)?)?.stable_key().cast_signed().into())
}

fn pgn(db: &Connection, call: &Context, form: Form) -> Result<Option<Vec<u8>>> {
    schema::check(db).context(UNUSABLE)?;
    export::pgn(db, call.get(0)?, form)
}

fn import(db: &Connection, call: &Context) -> Result<Value> {
    let text = call.get_raw(0).as_bytes().context("PGN is a text or a blob")?;
    require_text(text).context("cannot read the PGN")?;
    let label = if call.len() > 1 { call.get::<Option<String>>(1)? } else { None };
    let encoding = label.map(|label| label.parse()).transpose()?;
    db.execute_batch("SAVEPOINT chess_import").map_err(|error| anyhow!("call chess_import from a SELECT: {error}"))?;
    let imported = add_games(db, text, encoding).and_then(|report| {
        db.execute_batch("RELEASE chess_import")?;
        Ok(report.into())
    });
    if imported.is_err() {
        // SQLite has rolled back by itself after some errors, and then there is no savepoint.
        db.execute_batch("ROLLBACK TO chess_import; RELEASE chess_import").ok();
    }
    imported
}

fn add_games(db: &Connection, text: &[u8], encoding: Option<Encoding>) -> Result<String> {
    schema::create_or_check(db).context(UNUSABLE)?;
    let (mut importer, mut reader, mut errors) = (Importer::new(db)?, Reader::new(), Vec::new());
    reader.feed(text)?;
    reader.finish()?;
    while let Some(game) = reader.next_game() {
        match NewGame::read(game, &reader, encoding) {
            Ok(game) => importer.add(&game)?,
            Err(error) => errors.push(format!("{error:#}")),
        }
    }
    importer.update_index(true)?;
    let Counts { added, duplicates } = importer.counts;
    Ok(json!({"added": added, "duplicates": duplicates, "errors": errors}).to_string())
}
