//! A stored game as PGN.

use anyhow::{Context, Result};
use chess::Position;
use chess::pgn::{Movetext, Record};
use rusqlite::{Connection, Row};

use super::stored::{START, StoredGame};
use super::tags::{self, Tag, Values};

/// The form of a game that came in an encoding other than UTF-8.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Original,
    Utf8,
}

// The places of the columns below.
const ORIGINAL: usize = 3;
const MOVETEXT: usize = 4;
const OBJECT: usize = 5;
const ORDER: usize = 6;
const FIRST_TAG: usize = 7;

/// The game with this id, if there is one, as [`chess::pgn::Record::to_text`] wrote it.
pub fn pgn(db: &Connection, id: i64, form: Form) -> Result<Option<Vec<u8>>> {
    let mut select = db.prepare_cached(
        "SELECT id, start, moves, originals.pgn, notes.movetext, tags, tag_order, event, site, date, round, white,
            black, result, CAST(white_elo AS TEXT), CAST(black_elo AS TEXT), time_control, termination, eco, opening
        FROM main.games LEFT JOIN main.notes ON notes.game = id LEFT JOIN main.originals ON originals.game = id
        WHERE id = ?",
    )?;
    let mut rows = select.query([id])?;
    rows.next()?.map(|row| write(db, row, form)).transpose().with_context(|| format!("cannot read game {id}"))
}

fn write(db: &Connection, row: &Row, form: Form) -> Result<Vec<u8>> {
    if let Some(original) = row.get_ref(ORIGINAL)?.as_blob_or_null()?.filter(|_| form == Form::Original) {
        return Ok(original.into());
    }
    let mut values = Values::default();
    for (column, value) in values.iter_mut().enumerate() {
        *value = row.get_ref(FIRST_TAG + column)?.as_str_or_null()?.map(Into::into);
    }
    let members = row.get_ref(OBJECT)?.as_str_or_null()?.map_or(Ok(Vec::new()), |object| members(db, object))?;
    let mut tags = tags::join(&values, &members, row.get_ref(ORDER)?.as_str_or_null()?.unwrap_or_default());
    let replay = StoredGame(row).replay()?;
    let start = *replay.position();
    describe_start(&mut tags, start)?;
    let tags = Vec::from_iter(tags.iter().map(|(name, value)| (*name, value.as_bytes())));
    if let Some(movetext) = row.get_ref(MOVETEXT)?.as_bytes_or_null()? {
        return Ok(Movetext::Annotated(movetext).to_text(&tags)?);
    }
    Ok(Movetext::Line(start, &replay.collect::<chess::Result<Vec<_>>>()?).to_text(&tags)?)
}

/// Whatever an update has done to the tags that give the start and the rules, they must fit the moves. Those that do
/// keep their place and spelling.
fn describe_start(tags: &mut Vec<Tag>, start: Position) -> Result<()> {
    const NAMES: [&str; 6] = ["Variant", "SetUp", "FEN", "FEEN", "StartHalfmoveClock", "StartPlies"];
    let is_of_start = |name: &str| NAMES.iter().any(|own| own.eq_ignore_ascii_case(name));
    if start == *START && !tags.iter().any(|(name, _)| is_of_start(name)) {
        return Ok(());
    }
    let mut record = Record::new(start)?;
    for (name, value) in tags.iter().filter(|(name, _)| is_of_start(name)) {
        // A record refuses a tag that describes another start.
        record.set_tag(name, value.as_bytes()).ok();
    }
    for name in NAMES {
        let value = record.tag(name).map(|value| String::from_utf8_lossy(value).into_owned().into());
        match (tags.iter().position(|(own, _)| own.eq_ignore_ascii_case(name)), value) {
            (Some(place), Some(value)) => tags[place].1 = value,
            (Some(place), None) => drop(tags.remove(place)),
            (None, value) => tags.extend(value.map(|value| (name, value))),
        }
    }
    Ok(())
}

/// Unlike `serde_json`'s map, SQLite keeps their order.
fn members(db: &Connection, object: &str) -> rusqlite::Result<Vec<(String, String)>> {
    let mut select = db.prepare_cached("SELECT key, CAST(value AS TEXT) FROM json_each(?) WHERE value IS NOT NULL")?;
    select.query_map([object], |row| row.try_into())?.collect()
}
