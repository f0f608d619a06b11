//! One player's games in a PGN file, and that player's rating.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use chess::bot::people::{MAX_RATING, MIN_RATING, Rater};
use chess::pgn::Record;
use chess::{Position, Rules, Side};

use crate::names::{is_named, is_same};
use crate::output::report;
use crate::pgn_file::PgnFile;
use crate::sqlite::text::require_whole;

/// How many names an error offers in place of one that is not there.
const OFFERED_NAMES: usize = 5;
/// More games than this hardly improve a rating that is estimated from moves.
const RATED_GAMES: usize = 30;

pub struct OwnGame {
    /// Its place in the file, from 1.
    pub number: u32,
    pub side: Side,
    pub record: Record,
}

fn tag(record: &Record, name: &str) -> String {
    record.decode(record.tag(name).unwrap_or_default()).to_string().trim().to_owned()
}

fn players(record: &Record) -> [String; 2] {
    ["White", "Black"].map(|name| tag(record, name))
}

/// The side that a player has in a game, if any.
pub fn side_of(record: &Record, player: &str) -> Option<Side> {
    let players = players(record);
    Side::ALL.into_iter().find(|&side| is_same(&players[side], player))
}

/// Whether it is standard chess from the usual start.
fn is_standard(record: &Record) -> bool {
    let start = record.root().position();
    start.rules() == Rules::Fide && start.key() == Position::start().key()
}

/// The whole name of the player whose name was typed, and the games of standard chess in which that player made a move.
/// There is at least one.
pub fn read(file: &PgnFile, typed: &str) -> Result<(String, Vec<OwnGame>)> {
    ensure!(!typed.trim().is_empty(), "the player's name is empty");
    let (mut records, mut names, mut number) = (Vec::new(), BTreeMap::new(), 0);
    file.read_ahead(|record, reader| {
        number += 1;
        let whole = require_whole(record, reader);
        let Ok(record) = whole.inspect_err(|error| report(format_args!("warning: {error}. It is left out"))) else {
            return Ok(());
        };
        let players = players(&record);
        if players.iter().any(|name| is_named(name, typed)) {
            records.push((number, record));
        }
        players.into_iter().for_each(|name| *names.entry(name).or_insert(0) += 1);
        Ok(())
    })?;
    let player = whole_name(typed, names)?;
    let own = |(number, record)| Some(OwnGame { number, side: side_of(&record, &player)?, record });
    let mut games = Vec::from_iter(records.into_iter().filter_map(own));

    let variants = games.extract_if(.., |game| !is_standard(&game.record)).count();
    ensure!(!games.is_empty(), "no game of {player:?} is standard chess from the usual start, which a report needs");
    let unplayed = games.extract_if(.., |game| game.record.main_line().nth(game.side as usize).is_none()).count();
    ensure!(!games.is_empty(), "no game has a move by {player:?}");
    note_left_out("games that are not standard chess from the usual start", variants);
    note_left_out("games in which the player made no move", unplayed);
    Ok((player, games))
}

pub fn note_left_out(games: &str, count: usize) {
    if count > 0 {
        report(format_args!("note: {games} are left out: {count}"));
    }
}

/// A report is on one person, so a part of a name will do only if it fits no other. A whole name goes before any part.
fn whole_name(typed: &str, games_by_name: BTreeMap<String, u32>) -> Result<String> {
    let mut names = Vec::from_iter(games_by_name.keys().filter(|name| is_named(name, typed)));
    let is_whole = names.iter().any(|name| is_same(name, typed));
    names.retain(|name| !is_whole || is_same(name, typed));
    names.sort_by_key(|&name| Reverse(games_by_name[name]));
    let Some(&first) = names.first() else { return Err(no_such_player(typed, games_by_name)) };
    let is_one_player = names.iter().all(|name| names.iter().all(|other| is_same(name, other)));
    ensure!(is_one_player, "{typed:?} fits several players, such as {}: give the whole name", offer(names));
    if !is_whole {
        report(format_args!("note: the player is {first:?}"));
    }
    Ok(first.clone())
}

fn offer<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    Vec::from_iter(names.into_iter().take(OFFERED_NAMES).map(|name| format!("{name:?}"))).join(", ")
}

/// It offers the names that contain the wanted one, and then those with the most games.
fn no_such_player(player: &str, games_by_name: BTreeMap<String, u32>) -> anyhow::Error {
    let wanted = player.trim().to_lowercase();
    let mut names = Vec::from_iter(games_by_name.into_iter().filter(|(name, _)| !["", "?"].contains(&name.as_str())));
    names.sort_by_cached_key(|(name, games)| Reverse((name.to_lowercase().contains(&wanted), *games)));
    let offered = offer(names.iter().map(|(name, _)| name));
    match offered.as_str() {
        "" => anyhow!("no game has a player named {player:?}: the file names no players"),
        _ => anyhow!("no game has a player named {player:?}. The file's players include {offered}"),
    }
}

/// The player's rating on Lichess's scale. Tags from elsewhere are on other scales, so there the moves decide.
pub fn rating(games: &[OwnGame]) -> Result<u32> {
    let on_lichess = games.iter().filter(|game| tag(&game.record, "Site").contains("lichess.org"));
    let tagged: Vec<u16> =
        on_lichess.filter_map(|game| tag(&game.record, ["WhiteElo", "BlackElo"][game.side]).parse().ok()).collect();
    if !tagged.is_empty() {
        let mean = tagged.iter().copied().map(usize::from).sum::<usize>() / tagged.len();
        return Ok((mean as u32).clamp(MIN_RATING, MAX_RATING));
    }
    let mut rater = Rater::new();
    for game in games.iter().step_by(games.len().div_ceil(RATED_GAMES)) {
        rater.add_game(&game.record.to_analysis_game(game.record.last().id())?, game.side)?;
    }
    let rating = ((rater.estimate().rating + 25) / 50 * 50).clamp(MIN_RATING, MAX_RATING);
    report(format_args!("note: the moves suggest a rating of about {rating}. If you know it, give --rating"));
    Ok(rating)
}
