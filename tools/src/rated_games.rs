//! Rated games between people, from zstd-compressed tables with a game on each line.
//!
//! The columns are White's rating, Black's, the time control, the year, the result, `normal` or `time`, the moves in
//! SAN, and the mover's seconds after each move or `-`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use chess::bot::people::MAX_RATING;
use chess::{Clock, Game, Position, Strength};
use ruzstd::decoding::StreamingDecoder;

/// Lichess calls a game bullet if 40 moves have less time than this.
const BULLET_SECONDS: u32 = 180;
const HURRIED_SECONDS: u32 = 30;

pub struct RatedGame {
    pub ratings: [u32; 2],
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
    }
    games.retain(|game| game.control.is_none_or(|(start, increment)| start + 40 * increment >= BULLET_SECONDS));
    Ok(games)
}

impl RatedGame {
    fn parse(line: &str) -> Result<Self> {
        let [white, black, control, _, result, ending, moves, clocks] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a game has eight columns");
        };
        Ok(Self {
            ratings: [white.parse()?, black.parse()?],
            control: control.split_once('+').and_then(|(start, more)| start.parse().ok().zip(more.parse().ok())),
            result: ["0-1", "1/2-1/2", "1-0"].iter().position(|&text| text == result).context("no result")? as u32,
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

    /// The mover's seconds before and after the move of a ply, if they are known.
    fn clock(&self, ply: usize) -> Option<(u32, u32)> {
        Some((*self.clocks.get(ply.checked_sub(2)?)?, *self.clocks.get(ply)?))
    }

    /// The mover's clock before the move of a ply, and the whole seconds that the move took, if they are known.
    pub fn thought(&self, ply: usize) -> Option<(Clock, u32)> {
        let ((before, after), (start, increment)) = self.clock(ply).zip(self.control)?;
        // In an arena a player may give up half the time, and the increment with it.
        let increment = if self.clocks[ply % 2] < start * 3 / 4 { 0 } else { increment };
        let [remaining_ms, increment_ms] = [before, increment].map(|seconds| 1000 * u64::from(seconds));
        let clock = Clock { remaining_ms: remaining_ms + 500, increment_ms, moves_to_go: 0 };
        // A clock that has gained more than the increment was given time by the opponent.
        Some((clock, (before + increment).checked_sub(after)?))
    }

    pub fn is_hurried(&self, ply: usize) -> bool {
        self.clock(ply).is_some_and(|(before, _)| before < HURRIED_SECONDS)
    }
}
