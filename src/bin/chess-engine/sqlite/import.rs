//! Adding games.

use anyhow::Result;
use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, Statement, ffi, params};

use super::index::{self, BLOCK_GAMES};
use super::new_game::NewGame;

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

impl<'db> Importer<'db> {
    pub fn new(db: &'db Connection) -> Result<Self> {
        // `OR IGNORE` would use up an id for each duplicate.
        let insert = db.prepare(
            "INSERT OR FAIL INTO main.games (digest, plies, moves, start, rules, tag_order, tags, event, site, date,
                round, white, black, result, white_elo, black_elo, time_control, termination, eco, opening)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        Ok(Self { db, insert, counts: Counts::default() })
    }

    pub fn add(&mut self, game: &NewGame) -> Result<()> {
        for (parameter, value) in (2..).zip(game.values()) {
            self.insert.raw_bind_parameter(parameter, ToSqlOutput::Borrowed(value))?;
        }
        let mut digest = game.digest;
        loop {
            self.insert.raw_bind_parameter(1, digest)?;
            match self.insert.raw_execute() {
                Ok(_) => {
                    self.counts.added += 1;
                    return self.add_texts(game);
                }
                Err(error) if error.sqlite_extended_error_code() == Some(ffi::SQLITE_CONSTRAINT_UNIQUE) => {}
                Err(error) => return Err(error.into()),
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

    fn add_texts(&self, game: &NewGame) -> Result<()> {
        let id = self.db.last_insert_rowid();
        if let Some(movetext) = &game.movetext {
            let mut insert = self.db.prepare_cached("INSERT INTO main.notes VALUES (?, ?)")?;
            insert.execute(params![id, movetext])?;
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
            let (is_full, unindexed) = (block.number < newest / BLOCK_GAMES, block.unindexed());
            let mut select =
                self.db.prepare_cached("SELECT 1 FROM main.games WHERE id BETWEEN ? AND ? LIMIT 1 OFFSET ?")?;
            let allowed = if is_full { 0 } else { WORTH_INDEXING - 1 };
            if (is_full || is_last) && select.exists([*unindexed.start(), *unindexed.end(), allowed])? {
                index::build(self.db, block)?;
            }
            next = index::block_from(self.db, block.number + 1)?;
        }
        Ok(())
    }
}
