//! Rated games between people, from zstd-compressed tables with a game on each line.
//!
//! The columns are White's rating, Black's, the time control, the year, the result, `normal` or `time`, the moves in
//! SAN, and the mover's seconds after each move or `-`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use chess::{Game, Position};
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
    moves: String,
    clocks: Vec<u32>,
}

/// Every game but those of bullet.
pub fn read(paths: &[PathBuf]) -> Result<Vec<RatedGame>> {
    let mut games = Vec::new();
    for path in paths {
        let file = BufReader::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?);
        let text = StreamingDecoder::new(file).with_context(|| format!("{} is not zstd", path.display()))?;
        for (line, number) in BufReader::new(text).lines().zip(1..) {
            games.push(RatedGame::parse(&line?).with_context(|| format!("{}:{number}", path.display()))?);
        }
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
            moves: moves.to_owned(),
            clocks: clocks.split(' ').filter(|&text| text != "-").map(str::parse).collect::<Result<_, _>>()?,
        })
    }

    pub fn replay(&self) -> Result<Game> {
        let mut game = Game::new(Position::start());
        for text in self.moves.split(' ') {
            game.play(game.position().parse_move(text)?)?;
        }
        Ok(game)
    }

    /// The mover's seconds before and after the move of a ply, if they are known.
    pub fn clock(&self, ply: usize) -> Option<(u32, u32)> {
        Some((*self.clocks.get(ply.checked_sub(2)?)?, *self.clocks.get(ply)?))
    }

    pub fn is_hurried(&self, ply: usize) -> bool {
        self.clock(ply).is_some_and(|(before, _)| before < HURRIED_SECONDS)
    }
}
