//! `chess-engine db search`, `export` and `explore`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use chess::{Position, Rules};
use rusqlite::{Connection, Statement};

use super::file;
use super::filters::{self, Filters, Selection};
use crate::input::play_all;
use crate::output::report;
use crate::sqlite::export::{self, Form};
use crate::sqlite::functions::read_position;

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
    /// A FEN, a FEEN or `startpos`
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// Moves to play from it, in any notation
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    filters: Filters,
}

pub fn export(arguments: Export) -> Result<ExitCode> {
    print_games(&arguments, &Filters::default().select(None))
}

pub fn search(Search { games, position, moves, filters, count }: Search) -> Result<ExitCode> {
    let position = position.map(|start| position_after(&start, &moves)).transpose()?;
    let selection = filters.select(position.as_ref().map(text_of).transpose()?);
    if !count {
        return print_games(&games, &selection);
    }
    let db = file::open_to_read(&games.database)?;
    let mut select = prepare(&db, &format!("SELECT count(*) FROM {}", selection.sql), &selection)?;
    let count: Option<i64> = select.raw_query().next()?.map(|row| row.get(0)).transpose()?;
    writeln!(io::stdout(), "{}", count.unwrap_or(0))?;
    Ok(ExitCode::SUCCESS)
}

fn print_games(Export { database, utf8 }: &Export, selection: &Selection) -> Result<ExitCode> {
    let (db, form) = (file::open_to_read(database)?, if *utf8 { Form::Utf8 } else { Form::Original });
    let mut select = prepare(&db, &format!("SELECT id FROM {} ORDER BY {}", selection.sql, selection.id), selection)?;
    let (mut rows, mut out) = (select.raw_query(), BufWriter::new(io::stdout().lock()));
    let mut status = ExitCode::SUCCESS;
    while let Some(row) = rows.next()? {
        match export::pgn(&db, row.get(0)?, form) {
            Ok(text) => out.write_all(&text.unwrap_or_default())?,
            Err(error) => {
                report(format_args!("error: {error:#}"));
                status = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

pub fn explore(Explore { database, position, moves, filters }: Explore) -> Result<()> {
    let position = position_after(&position, &moves)?;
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

fn position_after(start: &str, moves: &[String]) -> Result<Position> {
    let start = read_position(start).map_err(|error| match start.contains('/') {
        true => error,
        false => anyhow!("{start:?} is no FEN, FEEN or startpos. Moves come after one, as in: startpos e4 e5"),
    })?;
    Ok(*play_all(start, moves.iter().map(String::as_str))?.position())
}

/// Text that reads back as the position, with no flag for its rules.
fn text_of(position: &Position) -> chess::Result<String> {
    if position.rules() == Rules::Chess960 { position.to_shredder_fen() } else { Ok(position.to_string()) }
}

fn prepare<'db>(db: &'db Connection, sql: &str, selection: &Selection) -> rusqlite::Result<Statement<'db>> {
    filters::register(db)?;
    let mut statement = db.prepare(sql)?;
    selection.values.iter().try_for_each(|(name, value)| statement.raw_bind_parameter(*name, value))?;
    Ok(statement)
}
