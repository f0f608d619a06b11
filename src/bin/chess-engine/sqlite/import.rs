//! Adding games.

use std::borrow::Cow;

use anyhow::{Context, Result};
use chess::pgn::{Encoding, Reader, Record};
use chess::records::Openings;
use chess::{Move, Position};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Statement, params};
use twox_hash::XxHash3_64;

use super::index::{self, BLOCK_GAMES};
use super::tags::{self, ECO, OPENING, Tag};

/// An opening is looked for in this many plies. The longest line of the built-in list has 18.
const OPENING_PLIES: usize = 24;
/// Fewer games than this are searched sooner than their block is indexed again.
const WORTH_INDEXING: i64 = 200;

/// How many games have been added, and how many were there already.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub added: u64,
    pub duplicates: u64,
}

/// Adds games within its caller's transactions. After an error the caller rolls back.
pub struct Importer<'db> {
    db: &'db Connection,
    insert: Statement<'db>,
    pub counts: Counts,
}

/// A game that is ready to be stored.
pub struct NewGame {
    record: Record,
    moves: Vec<u8>,
    movetext: Option<Vec<u8>>,
    /// The whole game, if some of its bytes are not UTF-8.
    original: Option<Vec<u8>>,
}

impl NewGame {
    /// Takes what the reader has just given. The encoding stands in for the one that was detected.
    pub fn read(game: chess::Result<Record>, reader: &Reader, encoding: Option<Encoding>) -> Result<Self> {
        let mut record = game?;
        if let Some(encoding) = encoding {
            record.set_encoding(encoding);
        }
        Self::of(record).with_context(|| format!("game {}, line {}", reader.game_number(), reader.line()))
    }

    fn of(record: Record) -> chess::Result<Self> {
        let (moves, movetext) = (record.pack_moves()?, record.annotated_movetext()?);
        let is_utf8 = |text: &[u8]| text.is_ascii() || str::from_utf8(text).is_ok();
        let is_utf8 = record.tags().map(|(_, value)| value).chain(movetext.as_deref()).all(is_utf8);
        let original = (!is_utf8).then(|| record.to_text()).transpose()?;
        Ok(Self { record, moves, movetext, original })
    }

    fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        str::from_utf8(bytes).map_or_else(|_| self.record.decode(bytes).to_string().into(), Cow::Borrowed)
    }

    /// A hash of all that export writes, but for the order of the tags. It is of the bytes, since the encoding that is
    /// detected depends on the rest of the file.
    fn digest(&self) -> i64 {
        let tags = self.record.tags().filter_map(|(name, value)| {
            let name = XxHash3_64::oneshot(tags::exported_name(name, value)?.as_bytes());
            Some(XxHash3_64::oneshot_with_seed(name, value))
        });
        let parts = [&self.moves[..], self.movetext.as_deref().unwrap_or_default()].map(XxHash3_64::oneshot);
        let words = [tags.fold(0, u64::wrapping_add), parts[0], parts[1]].map(u64::to_le_bytes);
        XxHash3_64::oneshot(words.as_flattened()).cast_signed()
    }
}

impl<'db> Importer<'db> {
    pub fn new(db: &'db Connection) -> Result<Self> {
        let insert = db.prepare(
            "INSERT OR IGNORE INTO main.games (event, site, date, round, white, black, result, white_elo, black_elo,
                time_control, eco, opening, tags, start, moves, rules, plies, digest)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        Ok(Self { db, insert, counts: Counts::default() })
    }

    pub fn add(&mut self, game: &NewGame) -> Result<()> {
        let digest_parameter = self.bind(game)?;
        let mut digest = game.digest();
        loop {
            self.insert.raw_bind_parameter(digest_parameter, digest)?;
            if self.insert.raw_execute()? > 0 {
                self.counts.added += 1;
                return self.add_texts(game);
            }
            let mut moves = self.db.prepare_cached("SELECT moves = ? FROM main.games WHERE digest = ?")?;
            if moves.query_row(params![game.moves, digest], |row| row.get(0))? {
                self.counts.duplicates += 1;
                return Ok(());
            }
            // Another game has the same hash by chance.
            digest = digest.wrapping_add(1);
        }
    }

    /// Binds all but the digest, and gives the number of its parameter.
    fn bind(&mut self, game: &NewGame) -> Result<usize> {
        let root = game.record.root();
        let line =
            || std::iter::successors(Some(root), |node| node.next().filter(|it| it.played() != Some(Move::NONE)));
        let tags: Vec<Tag> = game.record.tags().map(|(name, value)| (name, game.decode(value))).collect();
        let (mut values, object) = tags::split(&tags)?;
        if (values[ECO].is_none() || values[OPENING].is_none())
            && let Some(opening) =
                Openings::built_in().of_line(&mut line().take(OPENING_PLIES + 1).map(|it| it.position()))
        {
            values[ECO].get_or_insert(opening.eco.into());
            values[OPENING].get_or_insert(opening.name.into());
        }
        let start = (*root.position() != Position::start()).then(|| root.position().pack());
        let rules = root.position().rules().to_string();
        let others = [
            object.as_deref().map_or(ValueRef::Null, ValueRef::Text),
            start.as_deref().map_or(ValueRef::Null, ValueRef::Blob),
            ValueRef::Blob(&game.moves),
            rules.as_str().into(),
            ValueRef::Integer(line().skip(1).count() as i64),
        ];
        let mut parameter = 1;
        for value in values.iter().map(|value| value.as_deref().into()).chain(others) {
            self.insert.raw_bind_parameter(parameter, value)?;
            parameter += 1;
        }
        Ok(parameter)
    }

    fn add_texts(&self, game: &NewGame) -> Result<()> {
        let id = self.db.last_insert_rowid();
        if let Some(movetext) = &game.movetext {
            let mut insert = self.db.prepare_cached("INSERT INTO main.notes VALUES (?, ?)")?;
            insert.execute(params![id, game.decode(movetext)])?;
        }
        if let Some(original) = &game.original {
            self.db.prepare_cached("INSERT INTO main.originals VALUES (?, ?)")?.execute(params![id, original])?;
        }
        Ok(())
    }

    /// Indexes the games that have been added or changed. Until the last call, a block that is not full is left.
    pub fn update_index(&self, is_last: bool) -> Result<()> {
        let newest: i64 = self.db.query_row("SELECT ifnull(max(id), 0) FROM main.games", [], |row| row.get(0))?;
        let mut next = index::block_from(self.db, 0)?;
        while let Some(block) = next {
            let is_full = block.number < newest / BLOCK_GAMES;
            let unindexed = block.unindexed();
            let mut count = self.db.prepare_cached("SELECT count(*) FROM main.games WHERE id BETWEEN ? AND ?")?;
            let count: i64 = count.query_row([unindexed.start(), unindexed.end()], |row| row.get(0))?;
            if is_full && count > 0 || is_last && count >= WORTH_INDEXING {
                index::build(self.db, block)?;
            }
            next = index::block_from(self.db, block.number + 1)?;
        }
        Ok(())
    }
}
