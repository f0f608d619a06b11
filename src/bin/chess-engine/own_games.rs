//! One player's games in a PGN file, and that player's rating.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use chess::bot::people::{MAX_RATING, MIN_RATING, Rater};
use chess::pgn::Record;
use chess::{Position, Rules, Side};

use crate::output::report;
use crate::pgn_file::PgnFile;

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

/// The side that a player has in a game, if any. The case of the name is ignored.
pub fn side_of(record: &Record, player: &str) -> Option<Side> {
    let (players, wanted) = (players(record), player.trim().to_lowercase());
    Side::ALL.into_iter().find(|&side| players[side].to_lowercase() == wanted)
}

/// Whether it is standard chess from the usual start.
fn is_standard(record: &Record) -> bool {
    let start = record.root().position();
    start.rules() == Rules::Fide && start.key() == Position::start().key()
}

/// The games of standard chess that a player has in a file. There is at least one.
pub fn read(file: &PgnFile, player: &str) -> Result<Vec<OwnGame>> {
    ensure!(!player.trim().is_empty(), "the player's name is empty");
    let (mut games, mut names, mut number, mut variants) = (Vec::new(), BTreeMap::new(), 0, 0);
    file.read_ahead(|record, _| {
        number += 1;
        let Ok(record) = record.inspect_err(|error| report(format_args!("warning: {error}. It is left out"))) else {
            return Ok(());
        };
        match side_of(&record, player) {
            Some(side) if is_standard(&record) => games.push(OwnGame { number, side, record }),
            Some(_) => variants += 1,
            None if games.is_empty() => {
                players(&record).into_iter().for_each(|name| *names.entry(name).or_insert(0) += 1)
            }
            None => {}
        }
        Ok(())
    })?;
    if games.is_empty() && variants == 0 {
        return Err(no_such_player(player, names));
    }
    ensure!(!games.is_empty(), "no game of {player:?} is standard chess from the usual start, which a report needs");
    if variants > 0 {
        report(format_args!("note: games that are not standard chess from the usual start are left out: {variants}"));
    }
    Ok(games)
}

/// It offers the names that contain the wanted one, and then those with the most games.
fn no_such_player(player: &str, games_by_name: BTreeMap<String, u32>) -> anyhow::Error {
    let wanted = player.trim().to_lowercase();
    let mut names = Vec::from_iter(games_by_name.into_iter().filter(|(name, _)| !["", "?"].contains(&name.as_str())));
    names.sort_by_cached_key(|(name, games)| Reverse((name.to_lowercase().contains(&wanted), *games)));
    let offered = Vec::from_iter(names.iter().take(OFFERED_NAMES).map(|(name, _)| format!("{name:?}"))).join(", ");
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
