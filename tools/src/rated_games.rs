//! Rated games between people, from zstd-compressed tables with a game on each line.
//!
//! The columns are White's rating, Black's, the time control, the year, the result, `normal` or `time`, the moves in
//! SAN, and the mover's seconds after each move or `-`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use chess::bot::people::MAX_RATING;
use chess::pgn::Record;
use chess::{Clock, Game, Position, Strength};
use ruzstd::decoding::StreamingDecoder;

/// Lichess calls a game bullet if 40 moves have less time than this.
const BULLET_SECONDS: u32 = 180;
/// Or blitz, if they have less than this.
const BLITZ_SECONDS: u32 = 480;
const HURRIED_SECONDS: u32 = 30;
/// By White's half points.
const RESULTS: [&str; 3] = ["0-1", "1/2-1/2", "1-0"];

pub struct RatedGame {
    pub ratings: [u32; 2],
    /// If not, the ratings are the mean of its table's.
    pub has_own_ratings: bool,
    /// The seconds at the start, and the increment.
    pub control: Option<(u32, u32)>,
    /// White's half points.
    pub result: u32,
    pub ended_on_time: bool,
    /// The plies of the shortest game in its table.
    shortest_in_table: usize,
    moves: String,
    clocks: Vec<u32>,
}

/// Every game but those of bullet.
pub fn read(paths: &[PathBuf]) -> Result<Vec<RatedGame>> {
    let mut games = read_with_bullet(paths)?;
    games.retain(|game| game.seconds_for_forty_moves().is_none_or(|seconds| seconds >= BULLET_SECONDS));
    Ok(games)
}

pub fn read_with_bullet(paths: &[PathBuf]) -> Result<Vec<RatedGame>> {
    let mut games = Vec::new();
    for path in paths {
        let file = BufReader::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?);
        let text = StreamingDecoder::new(file).with_context(|| format!("{} is not zstd", path.display()))?;
        let first = games.len();
        for (line, number) in BufReader::new(text).lines().zip(1..) {
            games.push(RatedGame::parse(&line?).with_context(|| format!("{}:{number}", path.display()))?);
        }
        let shortest = games[first..].iter().map(RatedGame::plies).min().unwrap_or(0);
        games[first..].iter_mut().for_each(|game| game.shortest_in_table = shortest);
        if let Some(mean) = replace_false_ratings(&mut games[first..]) {
            eprintln!(
                "The ratings in {} do not foretell its results, so all count as their mean, {mean}.",
                path.display()
            );
        }
    }
    Ok(games)
}

/// If a table's ratings belong to other games than those beside them, gives every player their mean, and returns it.
/// With true ratings, a lead of 100 points or more wins about three games in four.
fn replace_false_ratings(games: &mut [RatedGame]) -> Option<u32> {
    let uneven = games.iter().filter(|game| game.ratings[0].abs_diff(game.ratings[1]) >= 100 && game.result != 1);
    let expected = uneven.clone().filter(|game| (game.ratings[0] > game.ratings[1]) == (game.result == 2)).count();
    let count = uneven.count();
    if count < 1000 || 100 * expected > 56 * count {
        return None;
    }
    let mean =
        (games.iter().flat_map(|game| game.ratings).map(u64::from).sum::<u64>() / (2 * games.len() as u64)) as u32;
    games.iter_mut().for_each(|game| (game.ratings, game.has_own_ratings) = ([mean; 2], false));
    Some(mean)
}

impl RatedGame {
    fn parse(line: &str) -> Result<Self> {
        let [white, black, control, _, result, ending, moves, clocks] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a game has eight columns");
        };
        Ok(Self {
            ratings: [white.parse()?, black.parse()?],
            has_own_ratings: true,
            control: control.split_once('+').and_then(|(start, more)| start.parse().ok().zip(more.parse().ok())),
            result: RESULTS.iter().position(|&text| text == result).context("no result")? as u32,
            ended_on_time: ending == "time",
            shortest_in_table: 0,
            moves: moves.to_owned(),
            clocks: clocks.split(' ').filter(|&text| text != "-").map(str::parse).collect::<Result<_, _>>()?,
        })
    }

    /// The library's opponent with the rating of the player of a ply.
    pub fn opponent(&self, ply: usize, seed: u64) -> Strength {
        Strength::rated(self.ratings[ply % 2].min(MAX_RATING)).with_seed(2 * seed + ply as u64 % 2)
    }

    pub fn plies(&self) -> usize {
        1 + self.moves.bytes().filter(|&byte| byte == b' ').count()
    }

    pub fn seconds_for_forty_moves(&self) -> Option<u32> {
        self.control.map(|(start, increment)| start + 40 * increment)
    }

    /// With its ratings, time control, clocks and result.
    pub fn to_record(&self) -> Result<Record> {
        let mut record = Record::from_game(&self.replay()?)?;
        record.set_tag("WhiteElo", self.ratings[0].to_string())?;
        record.set_tag("BlackElo", self.ratings[1].to_string())?;
        if let Some((start, increment)) = self.control {
            record.set_tag("TimeControl", format!("{start}+{increment}"))?;
        }
        if record.outcome().is_none() {
            record.set_tag("Result", RESULTS[self.result as usize])?;
        }
        let nodes = Vec::from_iter(record.main_line().map(|node| node.id()));
        for (node, &seconds) in nodes.into_iter().zip(&self.clocks) {
            record.set_clock(node, Duration::from_secs(seconds.into()))?;
        }
        Ok(record)
    }

    pub fn ends_in_mate(&self) -> bool {
        self.moves.ends_with('#')
    }

    /// Whether the game would be missing from its table, had it ended with the move of this ply. Some tables have no
    /// short games, and so show an early mate only where it was missed.
    pub fn had_to_go_on(&self, ply: usize) -> bool {
        ply + 1 < self.shortest_in_table
    }

    pub fn replay(&self) -> Result<Game> {
        self.replay_first(usize::MAX)
    }

    pub fn replay_first(&self, plies: usize) -> Result<Game> {
        let mut game = Game::new(Position::start());
        for text in self.moves.split(' ').take(plies) {
            game.play(game.position().parse_move(text)?)?;
        }
        Ok(game)
    }

    pub fn has_clocks(&self) -> bool {
        self.control.is_some() && !self.clocks.is_empty()
    }

    pub fn is_blitz(&self) -> bool {
        self.seconds_for_forty_moves().is_some_and(|seconds| seconds < BLITZ_SECONDS)
    }

    /// The mover's seconds before and after the move of a ply, if they are known.
    fn clock(&self, ply: usize) -> Option<(u32, u32)> {
        Some((*self.clocks.get(ply.checked_sub(2)?)?, *self.clocks.get(ply)?))
    }

    /// In an arena a player may give up half the time, and the increment with it.
    pub fn gave_up_half_the_time(&self, ply: usize) -> bool {
        self.clocks.get(ply % 2).zip(self.control).is_some_and(|(&first, (start, _))| first < start * 3 / 4)
    }

    /// The mover's clock before the move of a ply, and the whole seconds that the move took, if they are known.
    pub fn thought(&self, ply: usize) -> Option<(Clock, u32)> {
        let ((before, after), (_, increment)) = self.clock(ply).zip(self.control)?;
        let increment = if self.gave_up_half_the_time(ply) { 0 } else { increment };
        let [remaining_ms, increment_ms] = [before, increment].map(|seconds| 1000 * u64::from(seconds));
        let clock = Clock { remaining_ms: remaining_ms + 500, increment_ms, moves_to_go: 0 };
        // A clock that has gained more than the increment was given time by the opponent.
        Some((clock, (before + increment).checked_sub(after)?))
    }

    pub fn is_hurried(&self, ply: usize) -> bool {
        self.clock(ply).is_some_and(|(before, _)| before < HURRIED_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_are_replaced_only_if_they_say_nothing_of_the_results() {
        for (losses_in_four, mean) in [(1, None), (2, Some(1600))] {
            let result = |number| if number % 4 < losses_in_four { "0-1" } else { "1-0" };
            let row = |number| format!("1700\t1500\t300+0\t2013\t{}\tnormal\te4\t-", result(number));
            let mut games: Vec<_> = (0..1000).map(|number| RatedGame::parse(&row(number)).unwrap()).collect();
            assert_eq!(replace_false_ratings(&mut games), mean);
            assert_eq!((games[0].ratings[0], games[0].has_own_ratings), (mean.unwrap_or(1700), mean.is_none()));
        }
    }
}
