//! `chess-engine db search`, `export` and `explore`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use chess::{Position, Rules};
use rusqlite::{Connection, Statement};

use super::file;
use super::filters::{Filters, Selection};
use crate::input::{GameArguments, play_all, position_argument};
use crate::sqlite::export::{self, Form};

#[derive(clap::Args)]
pub struct Export {
    /// The SQLite file
    #[arg(value_name = "DB")]
    database: PathBuf,
    /// Write every game in UTF-8, and not in the bytes that it came in
    #[arg(long)]
    utf8: bool,
}

#[derive(clap::Args)]
pub struct Search {
    #[command(flatten)]
    games: Export,
    /// A FEN, a FEEN or `startpos`
    #[arg(allow_hyphen_values = true)]
    position: Option<String>,
    /// Moves to play from it, in any notation
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Read the position under Chess960 rules
    #[arg(long)]
    chess960: bool,
    #[command(flatten)]
    filters: Filters,
    /// Print only how many games there are
    #[arg(long)]
    count: bool,
}

#[derive(clap::Args)]
pub struct Explore {
    /// The SQLite file
    #[arg(value_name = "DB")]
    database: PathBuf,
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    filters: Filters,
}

pub fn export(arguments: Export) -> Result<()> {
    print_games(&arguments, &Filters::default().select(None))
}

pub fn search(Search { games, position, moves, chess960, filters, count }: Search) -> Result<()> {
    let start = position.map(|text| position_argument(&text, chess960)).transpose()?;
    let game = start.map(|start| play_all(start, moves.iter().map(String::as_str))).transpose()?;
    let selection = filters.select(game.map(|game| text_of(game.position())).transpose()?);
    if !count {
        return print_games(&games, &selection);
    }
    let db = file::open_to_read(&games.database)?;
    let mut select = prepare(&db, &format!("SELECT count(*) FROM {}", selection.sql), &selection)?;
    let count: Option<i64> = select.raw_query().next()?.map(|row| row.get(0)).transpose()?;
    Ok(writeln!(io::stdout(), "{}", count.unwrap_or(0))?)
}

fn print_games(Export { database, utf8 }: &Export, selection: &Selection) -> Result<()> {
    let (db, form) = (file::open_to_read(database)?, if *utf8 { Form::Utf8 } else { Form::Original });
    let mut select = prepare(&db, &format!("SELECT id FROM {} ORDER BY {}", selection.sql, selection.id), selection)?;
    let (mut rows, mut out) = (select.raw_query(), BufWriter::new(io::stdout().lock()));
    while let Some(row) = rows.next()? {
        out.write_all(&export::pgn(&db, row.get(0)?, form)?.unwrap_or_default())?;
    }
    Ok(out.flush()?)
}

pub fn explore(Explore { database, game, filters }: Explore) -> Result<()> {
    let position = *game.game()?.position();
    let selection = filters.select(Some(text_of(&position)?));
    let sql = match selection.is_filtered {
        false => "SELECT san, games, white_wins, draws, black_wins, rating FROM chess_explore(:position)".into(),
        true => format!(
            "SELECT san, count(*), sum(result IS '1-0'), sum(result IS '1/2-1/2'), sum(result IS '0-1'), avg({})
            FROM {} GROUP BY san ORDER BY count(*) DESC, san",
            ["white_elo", "black_elo"][position.side_to_move()],
            selection.sql,
        ),
    };
    let db = file::open_to_read(&database)?;
    let mut select = prepare(&db, &sql, &selection)?;
    let (mut rows, mut out) = (select.raw_query(), BufWriter::new(io::stdout().lock()));
    writeln!(out, "move        games    white    draws    black   rating")?;
    while let Some(row) = rows.next()? {
        let (san, games, white, draws, black, rating): (Option<String>, i64, i64, i64, i64, Option<f64>) =
            row.try_into()?;
        let (san, rating) = (san.unwrap_or("(end)".into()), rating.map_or("-".into(), |mean| format!("{mean:.0}")));
        writeln!(out, "{san:<8} {games:>8} {white:>8} {draws:>8} {black:>8} {rating:>8}")?;
    }
    Ok(out.flush()?)
}

/// Text that reads back as the position, with no flag for its rules.
fn text_of(position: &Position) -> chess::Result<String> {
    if position.rules() == Rules::Chess960 { position.to_shredder_fen() } else { Ok(position.to_string()) }
}

fn prepare<'db>(db: &'db Connection, sql: &str, selection: &Selection) -> rusqlite::Result<Statement<'db>> {
    let mut statement = db.prepare(sql)?;
    selection.values.iter().try_for_each(|(name, value)| statement.raw_bind_parameter(*name, value))?;
    Ok(statement)
}
