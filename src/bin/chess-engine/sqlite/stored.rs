//! Reading back the moves and the results of games.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use chess::records::PackedMoves;
use chess::{Position, Side};
use rusqlite::{CachedStatement, Connection, Row};

/// The start of a game that stores none. Setting it up takes as long as replaying an opening.
pub static START: LazyLock<Position> = LazyLock::new(Position::start);

/// A row that begins with the columns `id`, `start` and `moves`.
#[derive(Clone, Copy)]
pub struct StoredGame<'a>(pub &'a Row<'a>);

impl<'a> StoredGame<'a> {
    pub fn id(self) -> rusqlite::Result<i64> {
        self.0.get(0)
    }

    pub fn replay(self) -> Result<PackedMoves<'a>> {
        let start = self.0.get_ref(1)?.as_blob_or_null()?.map_or(Ok(*START), Position::from_packed)?;
        Ok(PackedMoves::new(start, self.0.get_ref(2)?.as_blob()?)?)
    }

    /// What the game adds to the explorer's counts, by the side to move. The row is from [`Games`].
    pub fn tallies(self) -> rusqlite::Result<[Tally; 2]> {
        let result = self.0.get_ref(3)?.as_bytes().unwrap_or_default();
        let [white_wins, draws, black_wins] = ["1-0", "1/2-1/2", "0-1"].map(|own| (own.as_bytes() == result).into());
        let ratings = [self.0.get_ref(4)?, self.0.get_ref(5)?].map(|rating| rating.as_i64().ok());
        Ok(Side::ALL.map(|side| {
            let (rated, rating_sum) = ratings[side].map_or((0, 0), |rating| (1, rating));
            Tally { games: 1, white_wins, draws, black_wins, rated, rating_sum }
        }))
    }
}

/// The games in which a move was played.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: i64,
    pub white_wins: i64,
    pub draws: i64,
    pub black_wins: i64,
    /// In how many the mover has a rating.
    pub rated: i64,
    pub rating_sum: i64,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.white_wins += other.white_wins;
        self.draws += other.draws;
        self.black_wins += other.black_wins;
        self.rated += other.rated;
        self.rating_sum = self.rating_sum.saturating_add(other.rating_sum);
    }
}

/// Reads games by their ids.
pub struct Games<'db>(CachedStatement<'db>);

impl<'db> Games<'db> {
    pub fn new(db: &'db Connection) -> rusqlite::Result<Self> {
        let select = "SELECT id, start, moves, result, white_elo, black_elo FROM main.games WHERE id BETWEEN ? AND ?";
        db.prepare_cached(select).map(Self)
    }

    pub fn visit(&mut self, ids: RangeInclusive<i64>, visit: &mut dyn FnMut(StoredGame) -> Result<()>) -> Result<()> {
        let mut rows = self.0.query([ids.start(), ids.end()])?;
        while let Some(row) = rows.next()? {
            let game = StoredGame(row);
            visit(game).with_context(|| format!("cannot read game {}", game.id().unwrap_or_default()))?;
        }
        Ok(())
    }
}
