//! The index of positions. It only saves time: a game that it does not cover is replayed.
//!
//! Games are indexed in blocks of ids. A block's [`GameFilter`]s are stored turned on their side, with a row for each
//! bit that lists the games which have it, so a search reads only the dozen rows of its own bits. A block also has the
//! explorer's counts for its commonest positions.

use std::ops::RangeInclusive;

use anyhow::Result;
use chess::records::GameFilter;
use chess::{Move, Side};
use rusqlite::{Connection, OptionalExtension, params};

use super::stored::{Games, Tally};

/// As in `schema.sql`. Two rows of this many bits fill a page of the file.
pub const BLOCK_GAMES: i64 = 16_000;
const ROW_BYTES: usize = BLOCK_GAMES as usize / 8;
/// The explorer replays the games of a position that has fewer in a block.
const COMMON_GAMES: usize = 24;
/// This bounds the memory. It is four times what usual games have, and a block with more gets no counts.
const MAX_VISITS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Block {
    pub number: i64,
    /// The index covers the games up to this one.
    pub last_game: Option<i64>,
}

impl Block {
    pub fn first_id(self) -> i64 {
        self.number * BLOCK_GAMES
    }

    pub fn unindexed(self) -> RangeInclusive<i64> {
        self.last_game.map_or(self.first_id(), |last| last + 1)..=self.first_id() + BLOCK_GAMES - 1
    }

    fn row_id(self, bit: usize) -> i64 {
        self.number * GameFilter::BITS as i64 + bit as i64
    }
}

/// The first block from this number on that has a game.
pub fn block_from(db: &Connection, number: i64) -> rusqlite::Result<Option<Block>> {
    let mut select = db.prepare_cached(
        "SELECT id / ?1, (SELECT last_game FROM main.index_blocks WHERE block = id / ?1)
        FROM main.games WHERE id >= ?1 * ?2 ORDER BY id LIMIT 1",
    )?;
    select.query_row([BLOCK_GAMES, number], |row| Ok(Block { number: row.get(0)?, last_game: row.get(1)? })).optional()
}

/// The indexed games of a block whose filters have all of these bits, in order.
pub fn candidates(db: &Connection, block: Block, wanted: &GameFilter) -> Result<Vec<i64>> {
    if block.last_game.is_none() {
        return Ok(Vec::new());
    }
    let mut select = db.prepare_cached("SELECT games FROM main.index_bits WHERE id = ?")?;
    let mut games = vec![u8::MAX; ROW_BYTES];
    for bit in wanted.bits() {
        select.query_row([block.row_id(bit)], |row| {
            let with_bit = row.get_ref(0)?.as_blob()?;
            games.truncate(with_bit.len());
            games.iter_mut().zip(with_bit).for_each(|(games, with_bit)| *games &= with_bit);
            Ok(())
        })?;
    }
    let bytes = (block.first_id()..).step_by(8).zip(games).filter(|&(_, byte)| byte != 0);
    Ok(bytes.flat_map(|(id, byte)| (0..8).filter(move |bit| byte >> bit & 1 != 0).map(move |bit| id + bit)).collect())
}

/// The counts of a position's moves in the indexed games of a block. There are none unless it is common there.
pub fn counted_moves(db: &Connection, block: Block, key: u64) -> Result<Vec<(Move, Tally)>> {
    let mut select = db.prepare_cached(
        "SELECT move, games, white_wins, draws, black_wins, rated, rating_sum
        FROM main.index_moves WHERE block = ? AND position = ?",
    )?;
    let moves = select.query_and_then([block.number, key.cast_signed()], |row| {
        let (games, white_wins, draws, black_wins) = (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
        let tally = Tally { games, white_wins, draws, black_wins, rated: row.get(5)?, rating_sum: row.get(6)? };
        Ok((row.get_ref(0)?.as_str()?.parse()?, tally))
    })?;
    moves.collect()
}

/// A game's passing through an opening position.
struct Visit {
    key: u64,
    /// The game's place among those that were read.
    game: u16,
    side: Side,
    /// [`Move::NONE`] at the end of the game.
    played: Move,
}

/// Indexes all the games of a block, in place of what it had.
pub fn build(db: &Connection, block: Block) -> Result<()> {
    let block = Block { last_game: None, ..block };
    let (mut rows, mut last_game) = (vec![[0_u8; ROW_BYTES]; GameFilter::BITS], block.first_id());
    let (mut visits, mut tallies) = (Vec::new(), Vec::new());
    Games::new(db)?.visit(block.unindexed(), &mut |game| {
        let (mut replay, mut filter) = (game.replay()?, GameFilter::default());
        loop {
            let position = replay.position();
            let opening = filter.add_for_key(position).map(|key| (key, position.side_to_move()));
            let played = replay.next().transpose()?;
            if let Some((key, side)) = opening.filter(|_| visits.len() < MAX_VISITS) {
                visits.push(Visit { key, game: tallies.len() as u16, side, played: played.unwrap_or(Move::NONE) });
            }
            if played.is_none() {
                break;
            }
        }
        last_game = game.id()?;
        let place = (last_game - block.first_id()) as usize;
        filter.bits().for_each(|bit| rows[bit][place / 8] |= 1 << (place % 8));
        tallies.push(game.tallies()?);
        Ok(())
    })?;

    db.execute("DELETE FROM main.index_blocks WHERE block = ?", [block.number])?;
    db.execute("INSERT INTO main.index_blocks VALUES (?, ?)", [block.number, last_game])?;
    let mut insert = db.prepare("INSERT INTO main.index_bits VALUES (?, ?)")?;
    let length = (last_game - block.first_id()) as usize / 8 + 1;
    for (bit, row) in rows.iter().enumerate() {
        insert.execute(params![block.row_id(bit), &row[..length]])?;
    }
    if visits.len() < MAX_VISITS { store_counts(db, block, visits, &tallies) } else { Ok(()) }
}

fn store_counts(db: &Connection, block: Block, mut visits: Vec<Visit>, tallies: &[[Tally; 2]]) -> Result<()> {
    // The sort is stable, so a game counts by its first visit.
    visits.sort_by_key(|visit| visit.key.cast_signed());
    visits.dedup_by_key(|visit| (visit.key, visit.game));
    let mut insert = db.prepare("INSERT INTO main.index_moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for visits in visits.chunk_by(|one, other| one.key == other.key).filter(|visits| visits.len() >= COMMON_GAMES) {
        let mut moves = Moves::default();
        visits.iter().for_each(|visit| moves.add(visit.played, tallies[usize::from(visit.game)][visit.side]));
        for (mv, Tally { games, white_wins, draws, black_wins, rated, rating_sum }) in moves.0 {
            let (key, mv) = (visits[0].key.cast_signed(), mv.to_string());
            insert.execute(params![block.number, key, mv, games, white_wins, draws, black_wins, rated, rating_sum])?;
        }
    }
    Ok(())
}

/// A position's moves, each once.
#[derive(Default)]
pub struct Moves(pub Vec<(Move, Tally)>);

impl Moves {
    pub fn add(&mut self, mv: Move, tally: Tally) {
        match self.0.iter_mut().find(|(own, _)| *own == mv) {
            Some((_, sum)) => *sum += tally,
            None => self.0.push((mv, tally)),
        }
    }
}
