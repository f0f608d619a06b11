//! The flags that choose games, as a condition in SQL. What the user typed is only ever a bound value.

use chess::Side;
use chess::records::Material;
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::Value;

use crate::names::is_named;
use crate::sqlite::tags::iso_date;

#[derive(clap::Args, Default)]
pub struct Filters {
    /// Only this player's games: the surname, with or without the rest of the name, in any case and order
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those with the player on this side: white or black
    #[arg(long, requires = "player")]
    side: Option<Side>,
    /// Only games in which both players are rated at least this
    #[arg(long, value_name = "RATING")]
    min_rating: Option<u16>,
    /// Only games in which both players are rated at most this
    #[arg(long, value_name = "RATING")]
    max_rating: Option<u16>,
    /// Only games of this year, month or day, or later: 2024, 2024-05 or 2024-05-31
    #[arg(long, value_name = "DATE", value_parser = read_date)]
    since: Option<String>,
    /// Only games of this year, month or day, or earlier
    #[arg(long, value_name = "DATE", value_parser = read_date)]
    until: Option<String>,
    /// Only this opening: the start of its code, such as B9, or a part of its name
    #[arg(long)]
    opening: Option<String>,
    /// Only games that had this material at some time, White's first, such as KRPvKR
    #[arg(long, value_parser = |text: &str| text.parse::<Material>().map(|_| text.to_owned()))]
    material: Option<String>,
}

fn read_date(text: &str) -> Result<String, &'static str> {
    let parts = |date: &str| date.split(['.', '-', '/']).count();
    iso_date(text).filter(|date| parts(date) == parts(text)).ok_or("a date is like 2024, 2024-05 or 2024-05-31")
}

/// What follows `FROM` in a query on `games`, with the values of its parameters.
pub struct Selection {
    pub sql: String,
    pub values: Vec<(&'static str, Value)>,
    /// A column with the games' ids, by which they come in order with no sorting.
    pub id: &'static str,
    pub is_filtered: bool,
}

impl Filters {
    /// With a position, the table `found` has the move that was played in it.
    pub fn select(self, position: Option<String>) -> Selection {
        let by_player = match self.side {
            Some(Side::White) => "is_named(white, :player)",
            Some(Side::Black) => "is_named(black, :player)",
            None => "(is_named(white, :player) OR is_named(black, :player))",
        };
        let by_opening = match self.opening.as_deref().is_some_and(is_eco) {
            true => "eco LIKE :opening || '%'",
            false => "instr(lower(opening), lower(:opening))",
        };
        // Few games are one player's, so it is quicker to replay those than to find all of a common position.
        let (tables, id) = match (&position, &self.player) {
            (None, _) => ("games", "id"),
            (Some(_), Some(_)) => ("games CROSS JOIN chess_search(:position) AS found ON found.game = id", "id"),
            (Some(_), None) => ("chess_search(:position) AS found CROSS JOIN games ON id = found.game", "found.game"),
        };
        let filters: [(_, Value, &str); 7] = [
            (":player", self.player.into(), by_player),
            (":min_rating", self.min_rating.into(), "min(white_elo, black_elo) >= :min_rating"),
            (":max_rating", self.max_rating.into(), "max(white_elo, black_elo) <= :max_rating"),
            (":since", self.since.into(), "date >= :since"),
            (":until", self.until.into(), "substr(date, 1, length(:until)) <= :until"),
            (":opening", self.opening.into(), by_opening),
            (":material", self.material.into(), "+id IN (SELECT game FROM chess_search_material(:material))"),
        ];
        let mut selection = Selection { sql: tables.into(), values: Vec::new(), id, is_filtered: false };
        selection.values.extend(position.map(|position| (":position", position.into())));
        for (name, value, condition) in filters.into_iter().filter(|(_, value, _)| *value != Value::Null) {
            selection.sql.extend([if selection.is_filtered { " AND " } else { " WHERE " }, condition]);
            selection.values.push((name, value));
            selection.is_filtered = true;
        }
        selection
    }
}

/// Gives a connection the function that a [`Selection`] calls. SQLite's own know the cases of ASCII letters only.
pub fn register(db: &Connection) -> rusqlite::Result<()> {
    db.create_scalar_function("is_named", 2, FunctionFlags::SQLITE_UTF8, |call| {
        let [name, typed] = [0, 1].map(|argument| call.get_raw(argument).as_str().unwrap_or_default());
        Ok(is_named(name, typed))
    })
}

fn is_eco(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'E' | b'a'..=b'e', digits @ ..] if digits.iter().all(u8::is_ascii_digit))
}
